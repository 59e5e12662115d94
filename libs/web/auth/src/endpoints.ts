import { clientOf } from '@pavilion/api-client';
import { type accountRoutes, CHALLENGE_HEADER, type CodeSent } from '@pavilion/contract/accounts';

const { get, post } = clientOf<typeof accountRoutes>();

/** Another provider may answer with nothing, or with a message of its own. */
const CODE_SENT = {
  quiet: false,
  transform: (sent?: CodeSent): Partial<CodeSent> & { message?: string } => sent ?? {},
};

export const ownAddressQuery = get('/ip');
export const logIn = post('/login');
export const sendOtp = post('/sendOtpToMobile', CODE_SENT);
export const verifyMobile = post('/mobileVerification');
export const register = post('/register');
export const numberStatus = post('/register/status');
export const forgotPassword = post('/forgot-password', CODE_SENT);
export const resetPassword = post('/reset-password');
export const resetStatus = post('/reset-password/status');

/**
 * For a call that belongs to a sent code. The id stands in for the cookie, which another domain never gets,
 * and the language is that of the text message.
 */
export const challengeHeaders = (id?: string, language?: string): Record<string, string | undefined> => ({
  [CHALLENGE_HEADER]: id,
  'Accept-Language': language,
});

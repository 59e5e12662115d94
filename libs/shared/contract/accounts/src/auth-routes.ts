import { defineRoutes, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { PLAYER_TYPE_ID } from './constants';
import { AGENT_CODE_MAX, SOURCE_MAX } from './rules';
import { formText, signedInSchema } from './shapes';

const MAX_TYPED_DIGITS = 64;

/** A phone number, calling code or one-time code, which scripts also send as a JSON number. */
const digits = z
  .union([z.string().max(MAX_TYPED_DIGITS), z.number().int().nonnegative()])
  .nullish()
  .transform((value) => String(value ?? '').trim());

const optionalLine = (maxLength: number): z.ZodType<string | null | undefined> =>
  z.union([textLine(maxLength), z.literal('')]).nullish();

const mobile = { mobile: digits, country_code: digits };

const loginSchema = z.object({
  username: formText,
  password: formText,
  code: digits.describe('With two-factor sign-in: the authenticator code, or a recovery code'),
});
export type Login = z.infer<typeof loginSchema>;

const registrationSchema = z.object({
  name: formText.describe('Up to 16 characters, counted as they are seen'),
  username: formText.describe('4 to 15 letters, digits and spaces'),
  email: formText.describe('Required when IS_EMAIL is set, and by the newer form'),
  password: formText.describe('8 to 20 characters'),
  confirmPassword: z.string().optional(),
  agent_code: formText,
  source: optionalLine(SOURCE_MAX),
  typeId: z.literal([PLAYER_TYPE_ID, String(PLAYER_TYPE_ID)]).optional(),
  ip: z.unknown().optional().describe('Accepted, and never trusted'),
  ...mobile,
});
export type Registration = z.infer<typeof registrationSchema>;

const codeSentSchema = z.object({
  /** `terminal` is a server with no SMS provider. `none` is a brand that asks for no code. */
  delivery: z.enum(['sms', 'terminal', 'none']),
  challengeId: z.string().optional(),
});
export type CodeSent = z.infer<typeof codeSentSchema>;

const numberStatusSchema = z.object({
  /** `unverified`: this browser has not proved the number, on a brand that asks for a code. */
  status: z.enum(['unverified', 'free', 'taken']),
});
export type NumberStatus = z.infer<typeof numberStatusSchema>['status'];

const visitorPost = { method: 'POST', access: 'visitor', feature: 'auth' } as const;

export const authRoutes = defineRoutes({
  login: {
    ...visitorPost,
    path: '/login',
    summary: 'Sign in with a username and password',
    rate: 'sign-in',
    body: loginSchema,
    data: signedInSchema,
  },
  demoLogin: {
    ...visitorPost,
    path: '/login/demo',
    inPreview: true,
    summary: 'Sign in as a fresh guest with play money',
    data: signedInSchema,
  },
  sendOtp: {
    ...visitorPost,
    path: '/sendOtpToMobile',
    inAllowedCountry: true,
    summary: 'Check a number for registration, and text it a code if the brand asks for one',
    body: z.object(mobile),
    data: codeSentSchema,
  },
  verifyMobile: {
    ...visitorPost,
    path: '/mobileVerification',
    summary: 'Prove a number with the code that this browser asked for',
    body: z.object({ ...mobile, otp: digits }),
    data: z.object({ verified: z.literal(true) }),
  },
  register: {
    ...visitorPost,
    path: '/register',
    inAllowedCountry: true,
    summary: 'Open an account and sign in',
    body: registrationSchema,
    data: signedInSchema,
  },
  numberStatus: {
    ...visitorPost,
    path: '/register/status',
    summary: 'Whether a number that this browser is registering is proved, and has an account by now',
    body: z.object(mobile),
    data: numberStatusSchema,
  },
  forgotPassword: {
    ...visitorPost,
    path: '/forgot-password',
    summary: 'Text a reset code. The reply is the same for a number with no account',
    rate: 'sign-in',
    body: z.object({ phone: digits, countryCode: digits }),
    data: codeSentSchema,
  },
  resetPassword: {
    ...visitorPost,
    path: '/reset-password',
    summary: 'Set a new password with the code that this browser asked for, and end every session',
    rate: 'sign-in',
    body: z.object({ otp: digits, password: formText }),
    data: z.object({ username: z.string() }),
  },
  resetStatus: {
    ...visitorPost,
    path: '/reset-password/status',
    summary: "Whose password this browser's code has reset. Null if it has reset none",
    data: z.object({ username: z.string().nullable() }),
  },
  pageVisit: {
    ...visitorPost,
    path: '/page/visit',
    summary: 'Count a visit from a link, once a day for each visitor and code',
    body: z.object({ agent_code: optionalLine(AGENT_CODE_MAX), source: optionalLine(SOURCE_MAX) }).nullish(),
    data: z.object({ counted: z.boolean() }),
  },
  ipLookup: {
    method: 'GET',
    path: '/ip',
    summary: "The caller's address, as the server sees it",
    access: 'visitor',
    data: z.object({ ip: z.string() }),
  },
  signOut: {
    method: 'POST',
    path: '/signout',
    summary: 'End this session',
    rate: 'protective',
    access: 'player',
    duringMaintenance: true,
    data: z.object({ signedOut: z.literal(true) }),
  },
});

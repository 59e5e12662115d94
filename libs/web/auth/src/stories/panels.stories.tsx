import type { Brand } from '@pavilion/app-kit';
import type { Login } from '@pavilion/contract/accounts';
import { type ApiHandlers, failure, type Scenario, testBrand, testSession } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { forgetFlow, type PendingNumber, registeringNumber, resettingNumber } from '../flow/tab-memory';
import { authFeature } from '..';
import { TryDemoButton } from '../landing/try-demo-button';
import { AuthPanels } from '../panels/auth-panels';

const CODE_SENT = { delivery: 'sms', challengeId: 'sample' } as const;

const ifRightCode =
  (reply: object): ApiHandlers[string] =>
  ({ body }) =>
    (body as { otp: string }).otp === '123456' ? reply : failure('OTP_WRONG', { triesLeft: 4 });

const API: ApiHandlers = {
  'GET /ip': { ip: '203.0.113.7' },
  'POST /login': testSession,
  'POST /login/demo': testSession,
  'POST /register': testSession,
  'POST /register/status': { status: 'unverified' },
  'POST /reset-password/status': { username: null },
  'POST /page/visit': { counted: true },
  'POST /sendOtpToMobile': CODE_SENT,
  'POST /forgot-password': CODE_SENT,
  'POST /mobileVerification': ifRightCode({ verified: true }),
  'POST /reset-password': ifRightCode({ username: testSession.user.username }),
};

/** Every flow can be followed to its end. Any password logs in, and the code is 123456. */
const meta: Meta = { title: 'Auth/Panels', component: AuthPanels, parameters: { layout: 'fullscreen' } };
export default meta;

interface Situation extends Pick<Scenario, 'api'> {
  registration?: Partial<Brand['registration']>;
  pending?: Partial<PendingNumber>;
}

function story(route: string, { registration, pending, api }: Situation = {}): StoryObj {
  const pavilion: Scenario = {
    features: [authFeature],
    wholeSite: true,
    route,
    api: { ...API, ...api },
    brand: {
      phoneCountries: registration?.form === 'newer' ? 'international' : 'india',
      registration: { ...testBrand.registration, ...registration },
    },
    setUp() {
      forgetFlow();
      const number = {
        mobile: '9876543210',
        country_code: '91',
        sentAt: Date.now(),
        ...CODE_SENT,
        ...pending,
      };
      if (pending) (route === '/reset-password' ? resettingNumber : registeringNumber).write(number);
    },
  };
  return { parameters: { pavilion } };
}

export const LogIn = story('/sign-in');
export const LogInRefused = story('/sign-in', {
  api: { 'POST /login': () => failure('INVALID_CREDENTIALS') },
});
export const LogInWithTwoFactor = story('/sign-in', {
  api: { 'POST /login': ({ body }) => ((body as Login).code ? testSession : failure('TWO_FACTOR_REQUIRED')) },
});
export const MobileNumber = story('/mobile-number');
export const MobileNumberNewer = story('/mobile-number', {
  registration: { mobilePanel: 'newer', otpRequired: false },
});
export const MobileNumberTaken = story('/mobile-number', {
  registration: { mobilePanel: 'newer', otpRequired: false },
  api: { 'POST /sendOtpToMobile': () => failure('PHONE_TAKEN') },
});
export const Verify = story('/verify-number', { pending: {} });
export const VerifyWithNoSmsProvider = story('/verify-number', { pending: { delivery: 'terminal' } });
export const Register = story('/register?ref=FRIEND25');
export const RegisterVerified = story('/register', { pending: { verifiedAt: Date.now() } });
export const RegisterNewer = story('/register', { registration: { form: 'newer' } });
export const ForgotPassword = story('/forgot-password');
export const ResetPassword = story('/reset-password', { pending: {} });
export const ResetWhileBlocked = story('/reset-password', {
  pending: { wasTried: true },
  api: { 'POST /reset-password/status': () => failure('PLAYER_BLOCKED') },
});

export const TryTheDemo: StoryObj = {
  render: () => <TryDemoButton />,
  parameters: { layout: 'centered', pavilion: { features: [authFeature], api: API } satisfies Scenario },
};

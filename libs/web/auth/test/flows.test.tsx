import { defineFeature } from '@pavilion/app-kit';
import { memoryStorage } from '@pavilion/session';
import { failure, never, testSession } from '@pavilion/testing-web';
import { screen, waitFor } from '@testing-library/react';
import { authFeature } from '../src';
import { registeringNumber } from '../src/flow/tab-memory';
import {
  button,
  CODE_SENT,
  DETAILS,
  field,
  fill,
  NUMBER,
  openPanel,
  panel,
  titled,
  withRegistration,
} from './panels';

const pages = defineFeature({
  id: 'content',
  routes: ['/terms', '/contactus'].map((path) => ({ path, access: 'common', load: never })),
} as never);

beforeEach(() => sessionStorage.clear());

it('registers through number, code and form, with the code and source of a link', async () => {
  const { user, api, store, address } = await openPanel('/mobile-number?ref=FRIEND25&source=poster');
  await fill({ 'Mobile number': '098765 43210' });
  await user.click(button('Next'));
  await titled('Verify!');
  await screen.findByText('OTP sent on your mobile');
  expect(api.calls('POST /sendOtpToMobile')[0]?.body).toEqual(NUMBER);
  expect(sessionStorage.getItem('mobile_details')).not.toContain(NUMBER.mobile);
  expect(panel().getByText(/printed in the server’s terminal/)).toBeVisible();

  await user.type(field('Enter OTP'), '123456{Enter}');
  await titled('Welcome to Sample');
  expect(api.calls('POST /mobileVerification')[0]).toMatchObject({
    body: { ...NUMBER, otp: '123456' },
    headers: { 'X-Challenge-Id': 'challenge-1' },
  });
  expect(panel().getByText('Verified')).toBeVisible();
  expect(panel().queryByText('SEND OTP')).toBeNull();

  await fill(DETAILS);
  await user.click(button('SUBMIT'));
  await screen.findByText('Registration Success');
  expect(api.calls('POST /register')[0]?.body).toEqual({
    ...NUMBER,
    name: 'Asha Rao',
    username: 'asha',
    password: 'Corr3ct!horse',
    agent_code: 'FRIEND25',
    typeId: 3,
    source: 'poster',
    ip: '203.0.113.7',
  });
  expect(api.calls('GET /ip')[0]?.query).toEqual({ format: 'json' });
  expect(api.calls('POST /page/visit').map(({ body }) => body)).toEqual([
    { agent_code: 'FRIEND25', source: 'poster' },
  ]);
  expect(store.getState().app).toMatchObject({ activeAuthModal: null });
  expect(store.getState().app.authModalConfig).toEqual({});
  expect(sessionStorage).toHaveLength(0);
  await waitFor(() => expect(address()).toBe('/home'));
});

it('skips the code where none is required', async () => {
  const brand = withRegistration({ mobilePanel: 'newer', otpRequired: false });
  const { user } = await openPanel('/mobile-number', { brand });
  await user.type(field('Mobile number'), '9876543210{Enter}');
  await screen.findByText('Phone number registered successfully');
  await titled('Welcome to Sample');
  expect(field('Mobile number').value).toContain('98765');
  expect(button('SUBMIT')).toBeEnabled();
});

it('says at the first step that a number has an account, where no code is required', async () => {
  const { user, api } = await openPanel('/mobile-number', {
    brand: withRegistration({ mobilePanel: 'newer', otpRequired: false }),
    api: { 'POST /sendOtpToMobile': failure('PHONE_TAKEN') },
  });
  await user.type(field('Mobile number'), '९८७६५४३२१०{Enter}');
  await waitFor(() => expect(field('Mobile number')).toHaveAccessibleDescription(/already has an account/));
  expect(api.calls('POST /sendOtpToMobile')[0]?.body).toEqual(NUMBER);
  expect(registeringNumber.read()).toBeUndefined();
  await user.click(panel().getByRole('link', { name: 'Forgot password?' }));
  await titled('Forgot password');
  expect(field('Mobile number').value).toContain('98765');
});

it.each(['classic', 'newer'] as const)(
  'the %s form states the age limit, and links to the terms',
  async (form) => {
    await openPanel('/register', { features: [authFeature, pages], brand: withRegistration({ form }) });
    expect(panel().getByText(/You must be 18 or over/)).toBeVisible();
    const link = panel().getByRole('link', { name: /Read the terms/ });
    expect(link).toHaveAttribute('href', expect.stringMatching(/^\/terms/));
    expect(link).toHaveAttribute('target', '_blank');
  },
);

it('points a blocked player to support at a reset', async () => {
  const { user } = await openPanel('/reset-password', {
    features: [authFeature, pages],
    api: { 'POST /reset-password': failure('PLAYER_BLOCKED') },
  });
  await fill({ OTP: '123456', 'New password': 'another one' });
  await user.click(button('SUBMIT'));
  await panel().findByText('This account is blocked. Please contact support.');
  expect(panel().getByRole('link', { name: 'Contact support' })).toHaveAttribute(
    'href',
    expect.stringMatching(/^\/contactus/),
  );
});

it('keeps SUBMIT disabled until the number in the newer form is verified', async () => {
  const { user, api } = await openPanel('/register', {
    brand: withRegistration({ form: 'newer' }),
    api: { 'POST /mobileVerification': failure('OTP_WRONG', { triesLeft: 4 }) },
  });
  await fill({ 'Mobile number': '06 12 34 56 78' });
  await user.click(button('SEND OTP'));
  await user.type(await panel().findByLabelText('OTP'), '000000{Enter}');
  await panel().findByText('Wrong OTP. Tries left: 4.');
  expect(button('SUBMIT')).toBeDisabled();

  api.on({ 'POST /mobileVerification': { verified: true } });
  await user.click(button('VERIFY'));
  await waitFor(() => expect(button('SUBMIT')).toBeEnabled());
  expect(button('SUBMIT')).toHaveFocus();
  await user.click(button('Change'));
  expect(button('SUBMIT')).toBeDisabled();
});

it('loses only the password on a reload', async () => {
  const storage = memoryStorage();
  registeringNumber.write({ ...NUMBER, sentAt: Date.now(), verifiedAt: Date.now() });
  const before = await openPanel('/register?ref=LINKED', { storage });
  await waitFor(() => expect(field('Agent/referral code')).toHaveValue('LINKED'));
  await fill({ ...DETAILS, 'Agent/referral code': 'TYPED' });
  before.unmount();
  expect(atob(sessionStorage.getItem('auth_draft')!)).not.toContain('horse');

  await openPanel('/register?ref=LINKED', { storage });
  const labels = ['Full name', 'Username', 'Agent/referral code', 'Password'];
  expect(labels.map((label) => field(label).value)).toEqual(['Asha Rao', 'asha', 'TYPED', '']);
  expect(panel().getByText('Verified')).toBeVisible();
});

it('offers another code only after the countdown', async () => {
  registeringNumber.write({ ...NUMBER, sentAt: Date.now() - 30_000 });
  const { user, api } = await openPanel('/verify-number', { api: { 'POST /mobileVerification': never } });
  await user.click(button('Send again'));
  await waitFor(() => expect(button(/^Send again in \d+ s$/)).toBeDisabled());
  expect(api.calls('POST /sendOtpToMobile')).toHaveLength(1);
  await user.type(field('Enter OTP'), '123456{Enter}');
  await waitFor(() => button('SUBMITTING'));
});

it('asks for the number when there is none to verify, or what is stored is damaged', async () => {
  sessionStorage.setItem('mobile_details', '%%%');
  const { address } = await openPanel('/verify-number');
  await titled('Welcome!');
  await waitFor(() => expect(address()).toBe('/mobile-number'));
});

it('goes from forgot password to reset to login', async () => {
  const { user, api } = await openPanel('/forgot-password', {
    api: { 'POST /forgot-password': CODE_SENT, 'POST /reset-password': { username: 'asha' } },
  });
  await user.type(field('Mobile number'), '9876543210{Enter}');
  await screen.findByText('Request created');
  await titled('Reset password');
  await fill({ OTP: '123456', 'New password': 'another one' });
  await user.click(button('SUBMIT'));
  await screen.findByText('Password reset success');
  await titled('Log In');
  expect(field('Username')).toHaveValue('asha');
  expect(api.calls('POST /forgot-password')[0]?.body).toEqual({ phone: '9876543210', countryCode: '91' });
  expect(api.calls('POST /reset-password')[0]?.body).toEqual({ otp: '123456', password: 'another one' });
});

it('logs in, with a second factor when the server asks for one', async () => {
  const { user, api, store } = await openPanel('/sign-in', {
    api: { 'POST /login': failure('INVALID_CREDENTIALS') },
  });
  await fill({ Username: ' asha ', Password: 'secret' });
  await user.click(button('Log In'));
  await screen.findByText('Wrong username or password.');
  expect(api.calls('POST /login')[0]?.body).toEqual({ username: 'asha', password: 'secret' });

  api.on({ 'POST /login': ({ body }: any) => (body.code ? testSession : failure('TWO_FACTOR_REQUIRED')) });
  await user.click(button('Log In'));
  await user.type(await panel().findByLabelText('Two-factor code'), '654321{Enter}');
  await screen.findByText('Login Success');
  expect(store.getState().auth.token).toBe(testSession.token);
});

it('shows Loading.. while logging in, hides a demo that is not offered, and closes', async () => {
  const { user, address } = await openPanel('/sign-in', {
    api: { 'POST /login': never, 'GET /app/demo': { hasDemoUsers: false } },
  });
  await fill({ Username: 'asha', Password: 'secret' });
  await user.click(button('Log In'));
  await waitFor(() => button('Loading..'));
  expect(screen.queryByText(/demo/i)).toBeNull();
  await user.click(button('Close'));
  await waitFor(() => expect(address()).toBe('/'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('sends another provider none of our extra calls or headers', async () => {
  registeringNumber.write({ ...NUMBER, challengeId: 'ours', sentAt: Date.now(), verifiedAt: Date.now() });
  const { user, api } = await openPanel('/register', { isProviderMode: true });
  await fill(DETAILS);
  await user.click(button('SUBMIT'));
  await screen.findByText('Registration Success');
  expect(api.calls('POST /register')[0]?.headers).toEqual({ 'Content-Type': 'application/json' });
  expect(api.calls('GET /ip')).toEqual([]);
});

it.each([
  ['play', 1],
  ['real', 0],
] as const)('with %s money, %i button offers sample data', async (moneyMode, count) => {
  await openPanel('/register', { brand: { ...withRegistration({ form: 'newer' }), moneyMode } });
  expect(panel().queryAllByRole('button', { name: 'Fill with sample data' })).toHaveLength(count);
  expect(field('Full name')).toHaveFocus();
});

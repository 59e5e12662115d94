import { failure, never, testSession } from '@pavilion/testing-web';
import { screen, waitFor } from '@testing-library/react';
import { registeringNumber, resettingNumber } from '../src/flow/tab-memory';
import { button, CODE_SENT, DETAILS, field, fill, NUMBER, openPanel, panel, titled } from './panels';

const SENT = { ...NUMBER, challengeId: CODE_SENT.challengeId, sentAt: Date.now() };
const lost = () => Promise.reject(new TypeError('Failed to fetch'));

beforeEach(() => sessionStorage.clear());

describe('a registration', () => {
  async function submit(api: object) {
    registeringNumber.write({ ...SENT, verifiedAt: Date.now() });
    const site = await openPanel('/register', { api: { ...api } });
    await fill(DETAILS);
    await site.user.click(button('SUBMIT'));
    return site;
  }

  it('that is repeated once the connection is back signs in to the account that it opened', async () => {
    const { user, api, store } = await submit({ 'POST /register': lost, 'POST /login': lost });
    await screen.findByText(/connection/i);
    api.on({ 'POST /register': failure('PHONE_TAKEN'), 'POST /login': testSession });
    await user.click(button('SUBMIT'));
    await screen.findByText('Registration Success');
    expect(store.getState().auth.token).toBe(testSession.token);
    expect(sessionStorage).toHaveLength(0);
  });

  it('that is refused the first time tries no login, and shows the ways in', async () => {
    const { api } = await submit({ 'POST /register': failure('PHONE_TAKEN') });
    await panel().findByText(/already has an account/);
    expect(panel().getByRole('link', { name: 'Forgot password?' })).toBeVisible();
    expect(api.calls('POST /login')).toEqual([]);
  });

  it('that never arrived leaves its form after a reload', async () => {
    const before = await submit({ 'POST /register': never });
    await waitFor(() => expect(before.api.calls('POST /register')).toHaveLength(1));
    before.unmount();
    const { api } = await openPanel('/register', { api: { 'POST /register/status': { status: 'free' } } });
    await waitFor(() => expect(api.calls('POST /register/status')).toHaveLength(1));
    await waitFor(() => expect(field('Full name')).toHaveValue('Asha Rao'));
  });
});

describe('a code that has verified the number', () => {
  it.each([
    ['its reply is lost', lost],
    ['it is sent again', failure('OTP_EXPIRED')],
  ])('leads on when %s', async (_name, reply) => {
    registeringNumber.write(SENT);
    const api = { 'POST /mobileVerification': reply, 'POST /register/status': { status: 'free' } };
    const { user } = await openPanel('/verify-number', { api });
    await user.type(field('Enter OTP'), '123456{Enter}');
    await titled('Welcome to Sample');
    expect(panel().getByText('Verified')).toBeVisible();
  });

  it('says after a reload that the number has an account', async () => {
    registeringNumber.write(SENT);
    const before = await openPanel('/verify-number', { api: { 'POST /mobileVerification': never } });
    await before.user.type(field('Enter OTP'), '123456{Enter}');
    await waitFor(() => button('SUBMITTING'));
    before.unmount();
    await openPanel('/verify-number', { api: { 'POST /register/status': { status: 'taken' } } });
    await panel().findByText(/already has an account/);
  });
});

it('a repeated reset says that the earlier password holds', async () => {
  resettingNumber.write(SENT);
  const { user, api } = await openPanel('/reset-password', {
    api: { 'POST /reset-password': lost, 'POST /reset-password/status': lost },
  });
  await fill({ OTP: '123456', 'New password': 'the first one' });
  await user.click(button('SUBMIT'));
  await panel().findByText(/connection/i);
  api.on({
    'POST /reset-password': failure('OTP_EXPIRED'),
    'POST /reset-password/status': { username: 'asha' },
  });
  await fill({ 'New password': 'the second one' });
  await user.click(button('SUBMIT'));
  await screen.findByText(/Your earlier try did reset your password/);
  await titled('Log In');
  expect(field('Username')).toHaveValue('asha');
});

it('a demo login whose reply is lost says so, and works when pressed again', async () => {
  const { user, api, store } = await openPanel('/sign-in', {
    api: { 'GET /app/demo': { hasDemoUsers: true }, 'POST /login/demo': lost },
  });
  await user.click(await panel().findByRole('button', { name: 'Login with Demo Id' }));
  await screen.findByText(/connection/i);
  expect(store.getState().auth.isAuth).toBe(false);
  api.on({ 'POST /login/demo': testSession });
  await user.click(button('Login with Demo Id'));
  await screen.findByText('Login Success');
});

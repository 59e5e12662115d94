import { readFileSync } from 'node:fs';
import { screen, waitFor } from '@testing-library/react';
import { registerSchema } from '../src/register/schema';
import { button, field, fill, openPanel, panel, withRegistration } from './panels';

// The server is held to the same table.
const BOUNDARIES: Record<'classic' | 'newer', [string, string, string | null][]> = JSON.parse(
  readFileSync('libs/shared/contract/accounts/test/boundaries.json', 'utf8'),
);
const LABELS: Record<string, string> = {
  name: 'Full name',
  username: 'Username',
  email: 'Email',
  password: 'Password',
  confirmPassword: 'Confirm password',
  agent_code: 'Agent/referral code',
};

const messageOf = (label: string) =>
  document.getElementById(field(label).getAttribute('aria-describedby') ?? '')?.textContent ?? null;

beforeEach(() => sessionStorage.clear());

it.each(['classic', 'newer'] as const)(
  'the %s form judges each boundary value as it is typed',
  async (form) => {
    await openPanel('/register', { brand: withRegistration({ form }) });
    for (const [name, value, message] of BOUNDARIES[form]) {
      const label = LABELS[name]!;
      await fill({ Password: 'Corr3ct!horse', [label]: 'x' });
      await fill({ [label]: value });
      await waitFor(() => expect([name, value, messageOf(label)]).toEqual([name, value, message]));
    }
  },
);

it('keys the errors name, userName, email, password and confirmPassword', async () => {
  const schema = registerSchema({ emailRequired: true, strongPassword: false }, () => ({
    phone: { countryCode: '', national: '' },
  }));
  const { inner } = await schema.validate({}, { abortEarly: false }).catch((error) => error);
  expect(inner.map(({ path }: { path: string }) => path).sort()).toEqual([
    'confirmPassword',
    'email',
    'name',
    'password',
    'userName',
  ]);
});

it.each([
  [false, 0],
  [true, 1],
])('the classic form follows IS_EMAIL %s from the server', async (IS_EMAIL, fields) => {
  const details = { BRAND_STATUS: 'live', OTP: 1, IS_EMAIL };
  const brand = withRegistration({ emailRequired: !IS_EMAIL, otpRequired: true });
  const { user } = await openPanel('/register', { brand, api: { 'GET /getAppDetails': details } });
  await waitFor(() => expect(button('SUBMIT')).toBeEnabled());
  await user.click(button('SUBMIT'));
  await panel().findByText('Please enter mobile number');
  expect(panel().queryAllByText('Email cannot be empty')).toHaveLength(fields);
  await waitFor(() => expect(field('Full name')).toHaveFocus());
});

it('login names each empty field, and sends nothing', async () => {
  const { user, api } = await openPanel('/sign-in');
  await fill({ Username: '  ' });
  await user.click(button('Log In'));
  await waitFor(() => expect(messageOf('Username')).toBe('Username cannot be empty'));
  expect(messageOf('Password')).toBe('Password cannot be empty');
  expect(api.calls('POST /login')).toEqual([]);
});

it('Next needs twelve digits in an India-only field', async () => {
  const { user } = await openPanel('/mobile-number');
  await user.type(field('Mobile number'), '987654321');
  expect(button('Next')).toBeDisabled();
  await user.keyboard('0');
  expect(button('Next')).toBeEnabled();
  await user.keyboard('7');
  expect(field('Mobile number').value.replace(/\D/g, '')).toBe('919876543210');
});

it('an international field starts in France, and refuses an excluded country', async () => {
  await openPanel('/register', { brand: withRegistration({ form: 'newer' }) });
  expect(button('Country: France')).toBeVisible();
  await fill({ 'Mobile number': '+1 202 555 0142' });
  expect(messageOf('Mobile number')).toBe('Numbers from this country are not accepted.');
  expect(button('SEND OTP')).toBeDisabled();
  await fill({ 'Mobile number': '+34 612 34 56 78' });
  expect(button('SEND OTP')).toBeEnabled();
});

it.each(['', '98765'])('forgot password asks for a number when given "%s"', async (number) => {
  const { user } = await openPanel('/forgot-password');
  await fill({ 'Mobile number': number });
  await user.click(button('Submit'));
  await waitFor(() => expect(messageOf('Mobile number')).toBe('Please enter mobile number'));
});

it.each([{ OTP: '123456' }, { 'New password': 'long enough' }])(
  'reset wants more than %j',
  async (values) => {
    const { user, api } = await openPanel('/reset-password');
    await fill(values as Record<string, string>);
    await user.click(button('SUBMIT'));
    expect(await screen.findByText('All fields are mandatory')).toBeVisible();
    expect(api.calls('POST /reset-password')).toEqual([]);
  },
);

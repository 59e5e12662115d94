import { failure, renderView, type Scenario, testProfile } from '@pavilion/testing-web';
import { act, screen, waitFor } from '@testing-library/react';
import { accountFeature } from '../src';
import { describeDevice } from '../src/cards/describe-device';
import { ProfilePage } from '../src/profile-page';

const openProfile = (scenario: Scenario = {}) =>
  renderView(<ProfilePage />, {
    features: [accountFeature],
    signedIn: true,
    ...scenario,
    api: {
      'GET /profile/devices': [],
      'POST /profile/preferences': ({ body }: any) => ({ ...testProfile.preferences, ...body }),
      ...scenario.api,
    },
  });

const button = (name: string) => screen.getByRole('button', { name });
const cardTitles = () => screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);

it('checks a password change, and blames the old password without signing out', async () => {
  const { user, store } = await openProfile({ api: { 'POST /update-password': failure('WRONG_PASSWORD') } });
  await user.type(screen.getByLabelText('New password'), 'sevench{Enter}');
  for (const [label, message] of [
    ['Old password', 'Password cannot be empty'],
    ['New password', 'Password must be 8 to 20 characters.'],
    ['Confirm password', 'Confirm password cannot be empty'],
  ] as const) {
    expect(screen.getByLabelText(label)).toBeRequired();
    await waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));
  }

  await user.keyboard('r');
  await user.type(screen.getByLabelText('Old password'), 'guess');
  await user.type(screen.getByLabelText('Confirm password'), 'sevenchr{Enter}');
  await waitFor(() =>
    expect(screen.getByLabelText('Old password')).toHaveAccessibleDescription(
      'This is not your current password.',
    ),
  );
  expect(store.getState().auth.isAuth).toBe(true);
});

const lost = () => Promise.reject(new Error('offline'));

it('learns from the profile whether a password change whose reply was lost went through', async () => {
  const { user, api } = await openProfile({ api: { 'POST /update-password': lost } });
  await user.type(screen.getByLabelText('Old password'), 'old');
  await user.type(screen.getByLabelText('New password'), 'N3w!horse');
  await user.type(screen.getByLabelText('Confirm password'), 'N3w!horse{Enter}');
  await screen.findByText(/your password may have changed/);

  api.on({ 'GET /profile': { ...testProfile, passwordChangedAt: '2026-03-01T10:00:00Z' } });
  act(() => void dispatchEvent(new Event('online')));
  await screen.findByText('Password changed');
  expect(screen.queryByText(/may have changed/)).toBeNull();
  expect(screen.getByText(/Last changed/)).toBeVisible();
  expect(screen.getByLabelText('Old password')).toHaveValue('');
});

describe('two-factor sign-in', () => {
  const ON = { ...testProfile, twoFactor: { recoveryCodesLeft: 10 } };

  async function atTheCode() {
    const setup = { secret: 'ABCDEFGH', uri: 'otpauth://totp/a?secret=ABCDEFGH' };
    const site = await openProfile({ api: { 'POST /profile/two-factor/start': setup } });
    await site.user.click(button('Set up'));
    await site.user.type(screen.getByLabelText('Your password'), 'secret{Enter}');
    await screen.findByLabelText('Code from the app');
    site.api.on({ 'GET /profile': ON, 'POST /profile/two-factor/confirm': lost });
    return site;
  }

  it('offers new recovery codes when the reply that brought them was lost', async () => {
    const { user } = await atTheCode();
    await user.type(screen.getByLabelText('Code from the app'), '123456{Enter}');
    await screen.findByLabelText('Code from the app, or a recovery code');
    expect(screen.getByText(/recovery codes did not arrive/)).toBeVisible();
    expect(screen.getByText('On')).toBeVisible();
  });

  it('drops a set-up that another tab has finished', async () => {
    const { socket } = await atTheCode();
    act(() => socket.push('session_refresh', {}));
    await screen.findByText('Recovery codes left: 10');
    expect(screen.queryByLabelText('Code from the app')).toBeNull();
  });
});

it('follows the devices, and takes one that is gone already as signed out', async () => {
  const when = '2026-03-01T10:00:00Z';
  const device = { id: 7, userAgent: '', address: '203.0.113.7', signedInAt: when, lastSeenAt: when };
  const { user, api, socket } = await openProfile();
  api.on({ 'GET /profile/devices': [device] });
  act(() => socket.push('devices_changed', {}));
  await screen.findByText(device.address);

  api.on({ 'GET /profile/devices': [], 'POST /profile/devices/:id/signout': failure('NOT_FOUND') });
  await user.click(button('Sign out'));
  await screen.findByText('Signed out');
  await waitFor(() => expect(screen.queryByText(device.address)).toBeNull());
});

it('reads stake buttons as people type them, and names one that it cannot read', async () => {
  const { user, store, api } = await openProfile();
  await user.clear(screen.getByLabelText('Stake button 1'));
  await user.type(screen.getByLabelText('Stake button 5'), '12,5');
  await user.type(screen.getByLabelText('Stake button 6'), '1.000{Enter}');
  await screen.findByText(/“1.000” could be thousands or decimals/);
  expect(api.calls('POST /profile/preferences')).toEqual([]);

  await user.clear(screen.getByLabelText('Stake button 6'));
  await user.type(screen.getByLabelText('Stake button 6'), '1 000');
  await user.click(button('Save stake buttons'));
  await waitFor(() =>
    expect(store.getState().auth.userProfile?.preferences?.stakeButtons).toEqual([50, 100, 500, 12.5, 1000]),
  );
});

it('saves the odds format at once, and goes back when the server refuses', async () => {
  const { user, api, store } = await openProfile();
  await user.click(screen.getByLabelText('American'));
  await waitFor(() => expect(store.getState().auth.userProfile?.preferences?.oddsFormat).toBe('american'));

  api.on({ 'POST /profile/preferences': failure('TRY_AGAIN') });
  await user.click(screen.getByLabelText('Fractional'));
  await screen.findByText(/We are busy/);
  await waitFor(() => expect(screen.getByLabelText('American')).toBeChecked());
});

it('shows only details and the password change against another provider', async () => {
  const { api } = await openProfile({ isProviderMode: true });
  expect(cardTitles()).toEqual(['Asha Rao', 'Password']);
  expect(api.calls('GET /profile/devices')).toEqual([]);
});

it('invites a demo user to register', async () => {
  const { user, store } = await openProfile({ signedIn: { isDemo: true } });
  expect(cardTitles()).toEqual(['Demo account', 'Betting', 'Get your own account', 'Your data']);
  await user.click(button('End the demo and register'));
  await waitFor(() => expect(store.getState().app.activeAuthModal).toBe('mobileNumber'));
  expect(store.getState().auth.isAuth).toBe(false);
});

it.each([
  ['Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0', 'Edge', 'Windows', false],
  ['Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile Safari/537.36', 'Chrome', 'Android', true],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1',
    'Safari',
    'iPhone',
    true,
  ],
  ['curl/8.5', undefined, undefined, false],
])('names the device behind %s', (userAgent, browser, system, isHandheld) => {
  expect(describeDevice(userAgent)).toEqual({ browser, system, isHandheld });
});

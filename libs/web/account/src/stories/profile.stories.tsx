import type { Device, Preferences, Profile } from '@pavilion/contract/accounts';
import { type ApiHandlers, failure, never, type Scenario, testProfile } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { accountFeature } from '..';
import { ProfilePage } from '../profile-page';

const MEMBER: Partial<Profile> = {
  email: 'asha@example.com',
  mobile: '+33639980142',
  isMobileVerified: true,
  createdAt: '2025-03-14T09:00:00Z',
};

const DEVICES: Device[] = ['Windows Chrome', 'iPhone Mobile Safari', 'Android Firefox'].map(
  (userAgent, at) => ({
    id: at + 1,
    userAgent,
    address: `203.0.113.${10 + at}`,
    signedInAt: '2025-06-01T09:00:00Z',
    lastSeenAt: `2025-06-2${9 - at}T14:30:00Z`,
    isCurrent: at === 0,
  }),
);

const recoveryCodes = [...'abcdefghjk'].map((letter) => `${letter}m4x-7qr${letter}-w9${letter}2`);
const SECRET = 'KRUGS4ZANFZSAYJAONQW24DMMUQGWZLZ';

/** Keeps what is changed, so that the forms can be tried. */
function mockAccount(differences: Partial<Profile>): ApiHandlers {
  const profile = { ...testProfile, ...differences };
  let devices = DEVICES;
  const setTwoFactor = (twoFactor: Profile['twoFactor']) => (): object => {
    profile.twoFactor = twoFactor;
    return { recoveryCodes };
  };
  return {
    'GET /profile': () => profile,
    'GET /profile/data': () => ({ profile, devices }),
    'GET /profile/devices': () => devices,
    'POST /profile/devices/signout': () => (devices = devices.slice(0, 1)),
    'POST /profile/devices/:id/signout': ({ params }) =>
      (devices = devices.filter(({ id }) => id !== Number(params.id))),
    'POST /profile/preferences': ({ body }) =>
      (profile.preferences = { ...profile.preferences, ...(body as Preferences) }),
    'POST /update-password': { endedSessions: 0 },
    'POST /profile/two-factor/start': { secret: SECRET, uri: `otpauth://totp/asha?secret=${SECRET}` },
    'POST /profile/two-factor/confirm': setTwoFactor({ recoveryCodesLeft: recoveryCodes.length }),
    'POST /profile/two-factor/recovery-codes': setTwoFactor({ recoveryCodesLeft: recoveryCodes.length }),
    'POST /profile/two-factor/stop': setTwoFactor(undefined),
  };
}

export default {
  title: 'Account/Profile',
  component: ProfilePage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

function story(player: Partial<Profile>, { api: overrides, ...scenario }: Scenario = {}): StoryObj {
  const pavilion: Scenario = {
    features: [accountFeature],
    wholeSite: true,
    route: '/profile',
    signedIn: player,
    setUp: ({ api }) => api.on({ ...mockAccount(player), ...overrides }),
    ...scenario,
  };
  return { parameters: { pavilion } };
}

export const Member = story(MEMBER);
export const TwoFactorOn = story({ ...MEMBER, twoFactor: { recoveryCodesLeft: 8 } });
export const SettingUpTwoFactor: StoryObj = {
  ...Member,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Set up' }, { timeout: 10_000 }));
    await userEvent.type(await canvas.findByLabelText('Your password'), 'secret{Enter}');
    await canvas.findByLabelText('Code from the app');
  },
  globals: { locale: 'en' },
};
export const Demo = story({ username: 'demo-5f3a91c2', isDemo: true });
export const DevicesLoading = story(MEMBER, { api: { 'GET /profile/devices': never } });
export const DevicesFailed = story(MEMBER, { api: { 'GET /profile/devices': () => failure('INTERNAL') } });
export const AnotherProvider = story({}, { isProviderMode: true });

import { closingKey, defineRoutes, laterSignOut, rowId } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { deviceSchema, formText, preferencesSchema, profileSchema } from './shapes';

const twoFactorSetupSchema = z.object({ secret: z.string(), uri: z.string() });
export type TwoFactorSetup = z.infer<typeof twoFactorSetupSchema>;

const code = z.string().max(64);
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
const ended = z.object({ endedSessions: z.number() });

const playerGet = { method: 'GET', access: 'player', feature: 'account' } as const;
const playerPost = { ...playerGet, method: 'POST' } as const;

export const profileRoutes = defineRoutes({
  profile: {
    method: 'GET',
    path: '/profile',
    summary: 'The player and their wallet',
    access: 'player',
    data: profileSchema,
  },
  closeRequest: {
    ...closingKey,
    method: 'POST',
    path: '/requests/close',
    access: 'player',
    duringMaintenance: true,
  },
  updatePassword: {
    ...playerPost,
    path: '/update-password',
    summary: 'Change the password, and end every other session',
    rate: 'protective',
    body: z.object({ oldPassword: formText, newPassword: formText, confirmPassword: z.string().optional() }),
    data: ended,
  },
  updatePreferences: {
    ...playerPost,
    path: '/profile/preferences',
    summary: 'Change the stake buttons, the odds format or both',
    body: preferencesSchema.partial(),
    data: preferencesSchema,
  },
  devices: {
    ...playerGet,
    path: '/profile/devices',
    summary: "The player's sessions, this one first",
    data: z.array(deviceSchema),
  },
  signOutLater: {
    ...laterSignOut,
    path: '/signout/later',
    inPreview: true,
    access: 'visitor',
    duringMaintenance: true,
  },
  signOutDevice: {
    ...playerPost,
    path: '/profile/devices/:id/signout',
    summary: "End one of the player's sessions",
    rate: 'protective',
    params: z.object({ id: rowId }),
    data: ended,
  },
  signOutOtherDevices: {
    ...playerPost,
    path: '/profile/devices/signout',
    summary: 'End every session but this one',
    rate: 'protective',
    data: ended,
  },
  startTwoFactor: {
    ...playerPost,
    path: '/profile/two-factor/start',
    summary: 'Make a secret for an authenticator app. It has no effect until it is confirmed',
    body: z.object({ password: formText }),
    data: twoFactorSetupSchema,
  },
  confirmTwoFactor: {
    ...playerPost,
    path: '/profile/two-factor/confirm',
    summary: 'Turn two-factor sign-in on, and end every other session. The recovery codes are shown only now',
    body: z.object({ code }),
    data: recoveryCodes,
  },
  renewRecoveryCodes: {
    ...playerPost,
    path: '/profile/two-factor/recovery-codes',
    summary: 'Replace the recovery codes',
    body: z.object({ password: formText, code }),
    data: recoveryCodes,
  },
  stopTwoFactor: {
    ...playerPost,
    path: '/profile/two-factor/stop',
    summary: 'Turn two-factor sign-in off',
    body: z.object({ password: formText, code }),
    data: z.object({ stopped: z.literal(true) }),
  },
  personalData: {
    ...playerGet,
    path: '/profile/data',
    summary: 'What is kept about the player, by subject',
    data: z.record(z.string(), z.unknown()),
  },
});

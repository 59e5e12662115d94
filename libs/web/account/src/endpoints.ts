import { clientOf, repeated } from '@pavilion/api-client';
import type { accountRoutes } from '@pavilion/contract/accounts';

const { get, post, invalidate } = clientOf<typeof accountRoutes, 'Devices'>('Devices');
const ENDS_SESSIONS = { invalidates: ['Devices'] } as const;

export const devicesQuery = get('/profile/devices', { provides: ['Devices'] });
export const devicesChanged = invalidate('Devices');
export const personalDataQuery = get('/profile/data');
export const signOutDevice = repeated(post('/profile/devices/:id/signout', ENDS_SESSIONS));
export const signOutOtherDevices = repeated(post('/profile/devices/signout', ENDS_SESSIONS));
export const updatePassword = post('/update-password', ENDS_SESSIONS);
export const updatePreferences = post('/profile/preferences', { quiet: false });
export const startTwoFactor = post('/profile/two-factor/start');
export const confirmTwoFactor = post('/profile/two-factor/confirm', ENDS_SESSIONS);
export const renewRecoveryCodes = post('/profile/two-factor/recovery-codes');
export const stopTwoFactor = post('/profile/two-factor/stop');

import { failure } from '@pavilion/testing-web';
import { consoleStory } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Signing in' };

const secret = 'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP';
const api = { 'POST /admin/me/two-factor/start': { secret, uri: `otpauth://totp/admin?secret=${secret}` } };

export const SignIn = consoleStory(area, { staff: null });
export const TwoFactorRequired = consoleStory(area, { api, staff: { isTwoFactorRequired: true } });
export const Full = consoleStory(area, { api, staff: { hasTwoFactor: true, recoveryCodesLeft: 8 } });
export const Empty = consoleStory(area, { api });
export const Failed = consoleStory(area, { api: { 'GET /admin/me': () => failure('INTERNAL') } });

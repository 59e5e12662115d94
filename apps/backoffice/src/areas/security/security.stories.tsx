import { failure } from '@pavilion/testing-web';
import type { ReactElement } from 'react';
import { consoleStory } from '../../../test/console-story';
import { NewRecoveryCodes } from '../../frame/recovery-codes';
import { area } from './index';

export default { title: 'Back office/Signing in' };

const secret = 'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP';
const codes = [...'0123456789'].map((digit) => `7k2${digit}-m549-epbf-pw2v`);
const api = { 'POST /admin/me/two-factor/start': { secret, uri: `otpauth://totp/admin?secret=${secret}` } };

export const SignIn = consoleStory(area, { staff: null });
export const TwoFactorRequired = consoleStory(area, { api, staff: { isTwoFactorRequired: true } });
export const Full = consoleStory(area, { api, staff: { hasTwoFactor: true, recoveryCodesLeft: 8 } });
export const NoRecoveryCodes = consoleStory(area, { api, staff: { hasTwoFactor: true } });
export const NewCodes = {
  render: (): ReactElement => <NewRecoveryCodes username="admin" codes={codes} onSaved={() => undefined} />,
};
export const Empty = consoleStory(area, { api });
export const Failed = consoleStory(area, { api: { 'GET /admin/me': () => failure('INTERNAL') } });

import { failure, never, type Scenario } from '@pavilion/testing-web';
import type { StoryObj } from '@storybook/react-vite';
import {
  kycStandIn,
  cashierAt,
  HELD,
  KYC_LOCK,
  SEPA,
  STATUS,
  TRANSFER,
  withLimitLeft,
  withSepa,
} from '../test/mock-cashier';
import { walletFeature } from './index';
import { CashierPage } from './views';

export default { title: 'Wallet/Cashier', component: CashierPage, parameters: { layout: 'fullscreen' } };

const at = (route: string, scenario?: Scenario): StoryObj => ({
  parameters: { pavilion: cashierAt(route, scenario) },
});

export const Wallet = at('/cashier');
export const Gateways = at('/gatewaylist');
export const Deposit = at('/deposit/m_paytm');
export const NearTheLimit = at('/deposit/m_binance_tron', {
  api: { 'GET /cashier/status': withLimitLeft(750) },
});
export const HostedCheckout = at('/deposit/fastpayme');
export const OwnMethod = at(`/deposit/${SEPA.code}`, { api: withSepa() });
export const OwnMethodToPay = at(`/deposit/${SEPA.code}`, { api: withSepa(TRANSFER) });
export const NoWayToPay = at('/gatewaylist', { api: { 'GET /gateways': [] } });
export const DepositHistory = at('/deposit/list');
export const Withdraw = at('/withdraw');
export const WithdrawLocked = at('/withdraw', {
  features: [walletFeature, kycStandIn],
  api: { 'GET /cashier/status': { ...STATUS, locks: { withdrawal: KYC_LOCK } } },
});
export const WithdrawalOnHold = at('/withdrawlist', {
  features: [walletFeature, kycStandIn],
  api: { 'GET /cashier/status': HELD },
});
export const Statement = at('/account-statement');
export const Loading = at('/account-statement', { api: { 'GET /getAccountstatement/:from/:to': never } });
export const Failed = at('/withdrawlist', { api: { 'GET /withdrawRequest/get': failure('TRY_AGAIN') } });
export const DemoUser = at('/gatewaylist', { signedIn: { isDemo: true } });

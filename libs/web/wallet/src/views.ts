// One chunk, since a player who opens the cashier moves between its pages.
export { DepositPage } from './deposit/deposit-page';
export { GatewayListPage } from './deposit/gateway-list-page';
export { DepositListPage, WithdrawListPage } from './history/history-page';
export { CashierPage } from './overview/cashier-page';
export { StatementPage } from './statement/statement-page';
export { WithdrawPage } from './withdraw/withdraw-page';

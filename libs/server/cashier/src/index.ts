export { auditCashier } from './audit';
export { createCashier } from './cashier';
export { BINANCE_PAY_URL } from './checkout/binance-client';
export { binancePay } from './checkout/binance-pay';
export type { CashierPorts } from './context';
export { cashierMigrations } from './migrations';
export { paymentSubject } from './requests/payment-subject';

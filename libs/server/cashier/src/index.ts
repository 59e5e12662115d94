export { auditCashier } from './audit';
export { type Cashier, createCashier } from './cashier';
export { BINANCE_PAY_URL } from './checkout/binance-client';
export { binancePay } from './checkout/binance-pay';
export type { CheckoutProvider } from './checkout/provider';
export { cashierMigrations } from './migrations';

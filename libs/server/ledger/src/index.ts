export * from './audit';
export { booksOf } from './audit-views';
export { type Account, cashOf, clearing, type Entry, house, type Posting } from './entries';
export * from './ledger';
export type { LockedWallets } from './locked-wallets';
export * from './lock-waits';
export * from './migrations';
export * from './settled-wagers';
export * from './wager-totals';
export {
  balanceOf,
  type Denomination,
  toWalletState,
  type Wallet,
  type WalletOwner,
  walletsOf,
} from './wallet';
export * from './statement';

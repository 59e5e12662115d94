export * from './audit';
export { type Account, cashOf, clearing, type Entry, house, type Posting } from './entries';
export * from './ledger';
export type { LockedWallets } from './locked-wallets';
export * from './lock-waits';
export * from './migrations';
export * from './settled-wagers';
export { balanceOf, type Denomination, toWalletState, type Wallet, type WalletOwner } from './wallet';
export * from './statement';

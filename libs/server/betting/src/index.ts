export * from './audit';
export { exchangeHistory, sportOfMatch } from './bets/history';
export * from './betting';
export * from './end-waits';
export * from './live/serve-exchange';
export * from './migrations';
export { bettingStakes } from './stakes/counted-stakes';
export { exchangeBetSubject } from './bets/bet-subject';

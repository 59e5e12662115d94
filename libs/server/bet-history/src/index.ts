export * from './bet-history';

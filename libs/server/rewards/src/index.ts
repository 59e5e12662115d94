export * from './bonuses';
export * from './referrals';
export { hedgeMigrations } from './hedges/migrations';
export type { MatchProducts } from './hedges/net-of-hedges';

export { auditBonuses } from './audit';
export { type Bonuses, createBonuses } from './bonuses';
export type { BonusContext, BonusPlayer } from './context';
export { bonusCostsOf } from './costs';
export { bonusMigrations } from './migrations';

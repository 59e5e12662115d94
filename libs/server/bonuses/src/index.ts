export { auditBonuses } from './audit';
export { createBonuses } from './bonuses';
export type { BonusContext } from './context';
export { bonusCostsOf } from './costs';
export { bonusMigrations } from './migrations';

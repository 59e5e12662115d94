export { referralMigrations } from './migrations';
export { createReferrals, type Referrals } from './referrals';

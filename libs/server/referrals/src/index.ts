export { referralMigrations } from './migrations';
export { createReferrals } from './referrals';

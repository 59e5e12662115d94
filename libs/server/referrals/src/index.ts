export type { ReferralPorts } from './context';
export { referralMigrations } from './migrations';
export { createReferrals } from './referrals';

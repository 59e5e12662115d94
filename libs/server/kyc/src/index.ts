export { createKyc } from './kyc';
export { kycMigrations } from './migrations';
export { SAMPLE_USERNAME, type SamplePlayers } from './sample-players';

export { casinoAuditors } from './audit';
export { createCasino } from './casino';
export { casinoMigrations } from './migrations';
export { sealCasinoSecrets } from './secrets/seal';
export { roundSubject } from './rounds/round-subject';

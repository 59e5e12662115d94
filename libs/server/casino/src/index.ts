export { casinoAuditors } from './audit';
export { createCasino } from './casino';
export { casinoMigrations } from './migrations';
export { sealCasinoSecrets } from './secrets/seal';

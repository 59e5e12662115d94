export { casinoAuditors } from './audit';
export { type Casino, createCasino } from './casino';
export { casinoMigrations } from './migrations';
export { sealCasinoSecrets } from './secrets/seal';

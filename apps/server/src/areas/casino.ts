import { casinoAuditors, casinoMigrations, createCasino, sealCasinoSecrets } from '@pavilion/casino-service';
import { defineArea } from './area';

export const casinoArea = defineArea({
  settings: {},
  migrations: casinoMigrations,
  auditors: casinoAuditors,
  sealPlainSecrets: sealCasinoSecrets,
  wire: (core) => createCasino(core),
});

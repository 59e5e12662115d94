import { casinoAuditors, casinoMigrations, createCasino, sealCasinoSecrets } from '@pavilion/casino-service';
import type { Providers } from '@pavilion/providers-service';
import { defineArea } from './area';

export const casinoArea = defineArea({
  migrations: casinoMigrations,
  auditors: casinoAuditors,
  sealPlainSecrets: sealCasinoSecrets,
  wire: (core, _settings, others: () => { providers: Pick<Providers, 'hiddenGames'> }) =>
    createCasino({ ...core, hiddenGames: (request) => others().providers.hiddenGames(request) }),
});

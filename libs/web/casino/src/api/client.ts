import { clientOf } from '@pavilion/api-client';
import type { casinoRoutes } from '@pavilion/contract/casino';

export const casino = clientOf<typeof casinoRoutes, 'CasinoRounds' | 'CasinoLatestRound' | 'CasinoSeeds'>(
  'CasinoRounds',
  'CasinoLatestRound',
  'CasinoSeeds',
);

import { clientOf } from '@pavilion/api-client';
import type { casinoRoutes } from '@pavilion/contract/casino';

export const casino = clientOf<typeof casinoRoutes, 'CasinoRounds' | 'CasinoOpenRound' | 'CasinoSeeds'>(
  'CasinoRounds',
  'CasinoOpenRound',
  'CasinoSeeds',
);

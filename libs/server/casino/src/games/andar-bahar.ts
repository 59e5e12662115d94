import { andarBaharCardAtMs, andarBaharChips, andarBaharVerifier } from '@pavilion/fairness';
import { liveTable } from './chips';
import type { Definitions } from './definition';

const LAST_CARD_MS = 900;

export const andarBahar: Definitions['table'] = {
  keywords: 'katti cards cartes carte cartas',
  // The lower of its two bets. Andar returns 98.8%.
  returnPercent: 96,
  limits: { maxStake: 10_000, maxPayout: 20_000 },
  ...liveTable(andarBaharChips, {
    bettingMs: 12_000,
    decide: andarBaharVerifier.decide,
    runningMs: ({ cards }) => andarBaharCardAtMs(cards.length - 1) + LAST_CARD_MS,
  }),
};

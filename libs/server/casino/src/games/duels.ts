import { SHARED_ROAD_RESULTS } from '@pavilion/contract/casino';
import { dealingOrder, type Duel, duelCardAtMs, duelChips, duelVerifier } from '@pavilion/fairness';
import { liveTable } from './chips';
import type { Definitions, GameFacts } from './definition';

/** A table of two hands. Its `returnPercent` is that of the worse side; a tie returns less, as its paytable says. */
export const duelTable = (
  duel: Duel,
  { keywords, returnPercent }: Pick<GameFacts, 'keywords' | 'returnPercent'>,
): Definitions['table'] => ({
  keywords: `${keywords} cards cartes carte cartas`,
  returnPercent,
  limits: { maxStake: 10_000, maxPayout: 120_000 },
  ...liveTable(duelChips(duel), {
    bettingMs: 12_000,
    listedResults: SHARED_ROAD_RESULTS,
    decide: duelVerifier(duel).decide,
    runningMs: (deal) => duelCardAtMs(duel, dealingOrder(deal).length),
  }),
});

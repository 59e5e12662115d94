import type { MarketDelta, Match } from '@pavilion/contract/matches';

export const runner = (selectionId: number, price: number) => ({
  selectionId,
  name: `Runner ${selectionId}`,
  back: [{ price, size: 100 }],
  lay: [],
});

export const aMatch = (seq = 0, price = 2): Match => ({
  gameId: 1,
  sportId: 4,
  name: 'Runner 1 v Runner 2',
  competition: null,
  startsAt: '2030-01-01T10:00:00Z',
  source: 'staff',
  credit: null,
  version: 1,
  phase: 'upcoming',
  inPlay: false,
  score: null,
  markets: [
    {
      marketId: 10,
      kind: 'match_odds',
      name: 'Match Odds',
      status: 'open',
      seq,
      betDelayMs: 0,
      totalMatched: 0,
      result: null,
      runners: [runner(1, price), runner(2, 3)],
    },
  ],
});

export const aDelta = (seq: number, price: number, changes: Partial<MarketDelta> = {}): MarketDelta => ({
  gameId: 1,
  marketId: 10,
  from: seq - 1,
  seq,
  status: 'open',
  betDelayMs: 0,
  totalMatched: 0,
  result: null,
  runners: [runner(1, price)],
  ...changes,
});

import type { MarketDelta, Match, PriceLevel, RunnerPrices } from '@pavilion/contract/matches';
import { priceAt, priceToOdds } from '@pavilion/odds';
import { seededChance } from '@pavilion/stack';

export const CHANGES_PER_SECOND = 1000;
/** From 2.00 to 6.00, where odds are written with two decimals. */
const TICKS = { lowest: 99, count: 91 };

/** Moves the prices of the markets that it was given, and knows where each stands. */
export interface Ticker {
  /** The server's snapshot, with these prices in it. */
  priced(match: Match): Match;
  /** Changes prices at the full rate, until the returned function is called. That answers how many changed. */
  start(send: (delta: MarketDelta) => void): () => number;
  /** The best back and lay odds of every runner, in the order of the page. */
  bestOdds(): string[];
}

export function createTicker(matches: readonly Match[]): Ticker {
  const chance = seededChance('live-page');
  const ticks = new Map<RunnerPrices, number>();
  const markets = matches.flatMap(({ gameId, markets: own }) =>
    own.map((market) => ({ gameId, market: structuredClone(market) })),
  );

  /** All six prices and sizes change, as they do when the house replaces its orders. */
  function reprice(runner: RunnerPrices, tick: number): RunnerPrices {
    const level = (away: number): PriceLevel => ({
      price: priceToOdds(priceAt(tick + away)),
      size: 10 + chance.below(5000),
    });
    const prices = { back: [0, -1, -2].map(level), lay: [1, 2, 3].map(level) };
    ticks.set(Object.assign(runner, prices), tick);
    return { selectionId: runner.selectionId, ...prices };
  }

  function change(): MarketDelta {
    const { gameId, market } = chance.pick(markets);
    const runner = chance.pick(market.runners);
    const tick = ticks.get(runner) ?? TICKS.lowest;
    const rises = tick === TICKS.lowest || (tick < TICKS.lowest + TICKS.count - 1 && chance.oneIn(2));
    const from = market.seq++;
    market.totalMatched += 1 + chance.below(100);
    const { marketId, status, seq, betDelayMs, totalMatched, result } = market;
    const runners = [reprice(runner, tick + (rises ? 1 : -1))];
    return { gameId, marketId, from, seq, status, betDelayMs, totalMatched, result, runners };
  }

  for (const { market } of markets) {
    market.totalMatched = 1000;
    for (const runner of market.runners) reprice(runner, TICKS.lowest + chance.below(TICKS.count));
  }

  return {
    priced: (match) => ({
      ...match,
      markets: match.markets.map(
        (listed) => markets.find(({ market }) => market.marketId === listed.marketId)?.market ?? listed,
      ),
    }),
    start(send) {
      const startedAt = performance.now();
      let sent = 0;
      const timer = setInterval(() => {
        const due = ((performance.now() - startedAt) * CHANGES_PER_SECOND) / 1000;
        for (; sent < due; sent++) send(change());
      }, 1);
      return () => (clearInterval(timer), sent);
    },
    bestOdds: () =>
      markets
        .flatMap(({ market }) => market.runners)
        .flatMap(({ back, lay }) => [back[0], lay[0]].map((best) => best?.price.toFixed(2) ?? '')),
  };
}

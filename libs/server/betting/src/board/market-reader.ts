import { patiently } from '@pavilion/ledger';
import { betDelayOf } from '@pavilion/odds';
import type { FairMarket, FairMatch, MarketReader, Platform } from '@pavilion/ports';
import { type MarketRow, statusAt } from '../markets/market-row';
import { idsOf, lockMarkets, ofMatches, readMarkets, withIds } from '../markets/market-store';
import { namesOf } from '../markets/market-view';
import { isCurrent, readHeads, withGameIds } from '../markets/match-queries';
import { offeredTo } from '../markets/pools';
import { eb, tablesOf } from '../tables';

const RESULTS_PER_TRANSACTION = 20;

const IS_EXCHANGE = eb('kind', '=', 'match_odds');
const IS_UNHEARD = eb('result', 'is not', null).and('results_heard', '<=', eb.ref('revision'));

function toFairMarket(market: MarketRow, now: number): FairMarket {
  const { id: marketId, gameId, matchName, sportId, suspensions, revision, result, scores } = market;
  return {
    marketId,
    gameId,
    matchName,
    sportId,
    ...namesOf(market),
    status: statusAt(market, now),
    betDelayMs: betDelayOf(market),
    suspensions,
    revision,
    result,
    scores,
    runners: market.runners.map((runner, index) => ({
      ...runner,
      probability: runner.removed ? null : (market.probabilities?.[index] ?? null),
    })),
  };
}

export const createMarketReader = ({ database, clock }: Platform): MarketReader => ({
  async matches(db, pool, { gameIds, ...filter } = {}) {
    const heads = await readHeads(db, pool, gameIds ? withGameIds(gameIds) : isCurrent(clock.now(), filter));
    const matches = new Map(
      heads.map((head): [number, FairMatch] => [head.gameId, { ...head, markets: [] }]),
    );
    for (const market of await readMarkets(db, ofMatches([...matches.keys()]), IS_EXCHANGE)) {
      matches.get(market.gameId)?.markets.push(toFairMarket(market, clock.now()));
    }
    return [...matches.values()];
  },

  async lockForBet({ db }, pool, marketIds) {
    const markets = await lockMarkets(db, IS_EXCHANGE.and(withIds(marketIds)).and(offeredTo(pool)));
    const isNew = eb('results_heard', 'is', null).and(withIds(idsOf(markets)));
    await tablesOf(db).updateTable('markets').set({ results_heard: 0 }).where(isNew).execute();
    return markets.map((market) => toFairMarket(market, clock.now()));
  },

  consumeResults: (handle) =>
    patiently(database, async (tx) => {
      const next = tablesOf(tx.db)
        .selectFrom('markets')
        .select('id')
        .where(IS_UNHEARD)
        .orderBy('id')
        .limit(RESULTS_PER_TRANSACTION);
      // The condition is repeated so that it is checked again after waiting for another node's lock.
      const markets = await lockMarkets(tx.db, IS_UNHEARD.and('markets.id', 'in', next));
      if (markets.length === 0) return 0;
      const decided = markets.flatMap((market) =>
        market.result ? { ...toFairMarket(market, clock.now()), result: market.result } : [],
      );
      await handle(tx, decided);
      const heard = { results_heard: eb('revision', '+', 1) };
      const marketIds = idsOf(markets);
      await tablesOf(tx.db).updateTable('markets').set(heard).where(withIds(marketIds)).execute();
      return markets.length;
    }),
});

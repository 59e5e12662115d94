import { patiently } from '@pavilion/ledger';
import { betDelayOf } from '@pavilion/odds';
import type { FairMarket, FairMatch, MarketReader, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { type MarketRow, statusAt } from '../markets/market-row';
import { lockMarkets, ofMatches, readMarkets, withIds } from '../markets/market-store';
import { namesOf } from '../markets/market-view';
import { isCurrent, readHeads, withGameIds } from '../markets/match-queries';
import { offeredTo } from '../markets/pools';

const RESULTS_PER_TRANSACTION = 20;

const IS_EXCHANGE = sql`kind = 'match_odds'`;
const IS_UNHEARD = sql`result is not null and results_heard <= revision`;

function toFairMarket(market: MarketRow, now: number): FairMarket {
  const { id: marketId, gameId, matchName, sportId, suspensions, revision, result } = market;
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
    for (const market of await readMarkets(db, sql`${ofMatches([...matches.keys()])} and ${IS_EXCHANGE}`)) {
      matches.get(market.gameId)?.markets.push(toFairMarket(market, clock.now()));
    }
    return [...matches.values()];
  },

  async lockForBet({ db }, pool, marketIds) {
    const markets = await lockMarkets(
      db,
      sql`${withIds(marketIds)} and ${IS_EXCHANGE} and ${offeredTo(pool)}`,
    );
    await sql`update markets set results_heard = 0 where ${withIds(markets.map(({ id }) => id))} and results_heard is null`.execute(
      db,
    );
    return markets.map((market) => toFairMarket(market, clock.now()));
  },

  consumeResults: (handle) =>
    patiently(database, async (tx) => {
      const next = sql`select id from markets where ${IS_UNHEARD} order by id limit ${RESULTS_PER_TRANSACTION}`;
      // The condition is repeated so that it is checked again after waiting for another node's lock.
      const markets = await lockMarkets(tx.db, sql`markets.id in (${next}) and ${IS_UNHEARD}`);
      if (markets.length === 0) return 0;
      await handle(
        tx,
        markets.flatMap((market) =>
          market.result ? { ...toFairMarket(market, clock.now()), result: market.result } : [],
        ),
      );
      await sql`update markets set results_heard = revision + 1 where ${withIds(markets.map(({ id }) => id))}`.execute(
        tx.db,
      );
      return markets.length;
    }),
});

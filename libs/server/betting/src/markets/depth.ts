import type { MarketDepth } from '@pavilion/contract/betting';
import { type Db, rowsOf } from '@pavilion/database';
import { LADDER, type Offer, priceToOdds, type Side } from '@pavilion/odds';
import { MarketBook } from '@pavilion/order-book';
import type { Pool } from '@pavilion/push';
import { sql } from 'kysely';
import { HOUSE } from '../exchange/order';
import { type MarketRow, selectionOf } from './market-row';
import { noPrices, pricesIn, toPriceLevel } from './market-view';

const MAX_REMEMBERED = 200;

interface LevelRow extends Offer {
  readonly runnerIndex: number;
}

/** A scratch copy of a market's books from its stored orders, perhaps without one player's. */
export async function readBook(
  db: Db,
  market: MarketRow,
  pool: Pool,
  withoutPlayerId?: number,
): Promise<MarketBook> {
  const levels = await rowsOf(
    db,
    sql<LevelRow & { side: Side; isHouse: boolean }>`
      select runner_index as "runnerIndex", side, player_id = ${HOUSE} as "isHouse", price, sum(stake - matched)::bigint as size
      from orders where market_id = ${market.id} and state = 'resting' and pool = ${pool} and ${!market.result}
        and player_id is distinct from ${withoutPlayerId ?? null}
      group by 1, 2, 3, 4`,
  );
  const book = new MarketBook(HOUSE);
  for (const [index, { runnerIndex, side, isHouse, price, size }] of levels.entries())
    book
      .runner(runnerIndex)
      .restore({ id: -1 - index, ownerId: isHouse ? HOUSE : HOUSE + 1, side, price, stake: size });
  return book;
}

async function readDepth(db: Db, market: MarketRow, pool: Pool): Promise<MarketDepth> {
  const book = await readBook(db, market, pool);
  const traded = await rowsOf(
    db,
    sql<LevelRow>`
      select runner_index as "runnerIndex", price, stake as size from traded_volumes
      where market_id = ${market.id} and pool = ${pool} order by price`,
  );
  return {
    marketId: market.id,
    runners: noPrices(market).map((runner, index) => {
      const lastTraded = pricesIn(market, pool).lastTraded?.[index];
      return {
        ...runner,
        back: book.available(selectionOf(market, index), 'back', LADDER.length).map(toPriceLevel),
        lay: book.available(selectionOf(market, index), 'lay', LADDER.length).map(toPriceLevel),
        traded: traded.filter(({ runnerIndex }) => runnerIndex === index).map(toPriceLevel),
        lastPrice: lastTraded === undefined ? null : priceToOdds(lastTraded),
      };
    }),
  };
}

/** Reads a market's whole ladder without locking it. However many watch, it is worked out once for each change. */
export function createDepthReader(db: Db): (market: MarketRow, pool: Pool) => Promise<MarketDepth> {
  const remembered = new Map<string, { version: string; depth: Promise<MarketDepth> }>();
  return (market, pool) => {
    const [key, version] = [`${market.id} ${pool}`, `${market.seq} ${pricesIn(market, pool).seq}`];
    const known = remembered.get(key);
    if (known?.version === version) return known.depth;

    const depth = readDepth(db, market, pool);
    depth.catch(() => remembered.delete(key));
    remembered.delete(key);
    remembered.set(key, { version, depth });
    const [oldest] = remembered.keys();
    if (remembered.size > MAX_REMEMBERED && oldest) remembered.delete(oldest);
    return depth;
  };
}

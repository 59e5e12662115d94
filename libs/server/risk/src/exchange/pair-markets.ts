import { MINUTE_MS } from '@pavilion/contract';
import { type Columns, type Db, fieldsOf, insertAll, rowsOf, unnest } from '@pavilion/database';
import { sql } from 'kysely';
import type { Context } from '../context';
import { groupBy } from '../group-by';
import { lowFirst, type Pair } from '../pairs';
import { tablesOf } from '../tables';
import { type Dealings, withTrade } from './dealings';
import { fairChanceOf, type Surroundings } from './fair-chance';
import { type FillRow, FILLS, type Trade, withParties } from './fills';

const EARLIER_FILLS = 200;

interface Key {
  readonly lowId: number;
  readonly highId: number;
  readonly marketId: number;
}

const KEY: Columns<Key> = fieldsOf({ int: ['lowId', 'highId', 'marketId'] });
const nameOf = ({ lowId, highId, marketId }: Key): string => `${lowId} ${highId} ${marketId}`;

function keyOf({ backer, layer, market }: Trade): Key {
  const [lowId, highId] = lowFirst([backer.playerId, layer.playerId]);
  return { lowId, highId, marketId: market.marketId };
}

/** For each market, what went on from a little before these trades to the last of them. */
async function surroundingsOf(
  db: Db,
  trades: readonly Trade[],
  now: number,
): Promise<(marketId: number) => Surroundings> {
  const spans = [...groupBy(trades, ({ market }) => market).entries()].map(([market, own]) => ({
    marketId: market.marketId,
    firstId: own[0].id,
    lastId: own.at(-1)?.id,
    shownSince: market.inPlay && market.probabilities ? new Date(own[0].at.getTime() - MINUTE_MS) : null,
  }));
  const given = unnest(
    spans,
    fieldsOf({ int: ['marketId'], bigint: ['firstId', 'lastId'], timestamptz: ['shownSince'] }),
  );
  const rows = await rowsOf(
    db,
    sql<FillRow>`
      select near.* from ${given}, lateral (
        (${FILLS} where market_id = given.market_id and (market_id, id) < (given.market_id, first_id) order by market_id desc, id desc limit ${EARLIER_FILLS})
        union all ${FILLS} where market_id = given.market_id and id between first_id and last_id) as near
      order by id`,
  );
  const points = await rowsOf(
    db,
    sql<Surroundings['shown'][number] & { marketId: number }>`
      select market_id as "marketId", pool, at, prices from ${given} join price_history using (market_id)
      where shown_since is not null and at >= shown_since`,
  );
  const fills = groupBy(await withParties(db, rows), ({ marketId }) => marketId);
  const shown = groupBy(points, ({ marketId }) => marketId);
  return (marketId) => ({ fills: fills.get(marketId) ?? [], shown: shown.get(marketId) ?? [], now });
}

/** Adds each trade to its pair's dealings in its market, and answers the pairs. */
export async function addTrades({ clock }: Context, db: Db, trades: readonly Trade[]): Promise<Pair[]> {
  if (trades.length === 0) return [];
  const around = await surroundingsOf(db, trades, clock.now());
  const groups = [...groupBy(trades, (trade) => nameOf(keyOf(trade))).values()];
  const stored = await rowsOf(
    db,
    sql<Key & { dealings: Dealings }>`
      select low_id as "lowId", high_id as "highId", market_id as "marketId", dealings
      from ${unnest(
        groups.map(([first]) => keyOf(first)),
        KEY,
      )} join pair_markets using (low_id, high_id, market_id)`,
  );
  const before = new Map(stored.map((row) => [nameOf(row), row.dealings]));
  const rows = groups.map((own) => {
    const key = keyOf(own[0]);
    const dealings = own.reduce(
      (sum, trade) => withTrade(sum, trade, fairChanceOf(trade, around(key.marketId))),
      before.get(nameOf(key)),
    );
    return { ...key, dealings, tradedAt: own.at(-1)?.at };
  });
  await sql`
    ${insertAll('pair_markets', rows, { ...KEY, ...fieldsOf<(typeof rows)[number]>({ jsonb: ['dealings'], timestamptz: ['tradedAt'] }) })}
    on conflict (low_id, high_id, market_id) do update set dealings = excluded.dealings, traded_at = excluded.traded_at`.execute(
    db,
  );
  return rows.map(({ lowId, highId }) => [lowId, highId]);
}

/** The pairs in these markets whose first player is one of these, so that a settlement gives each pair once. */
export async function pairsIn(
  db: Db,
  marketIds: readonly number[],
  playerIds: readonly number[],
): Promise<Pair[]> {
  if (marketIds.length === 0) return [];
  const rows = await rowsOf(
    db,
    sql<{ pair: Pair }>`
      select distinct array[low_id, high_id] as pair from pair_markets
      where market_id = any(${marketIds}::int[]) and low_id + 0 = any(${playerIds}::int[])`,
  );
  return rows.map(({ pair }) => pair);
}

/** After a review, so that only new trades can bring the pair back. */
export async function forgetDealings(db: Db, [lowId = 0, highId = 0]: readonly number[]): Promise<void> {
  await tablesOf(db)
    .deleteFrom('pair_markets')
    .where('low_id', '=', lowId)
    .where('high_id', '=', highId)
    .execute();
}

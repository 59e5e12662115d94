import type { MarketResult } from '@pavilion/contract/matches';
import { rowsOf, type Transaction } from '@pavilion/database';
import { clearing, house, type Posting } from '@pavilion/ledger';
import { type Amount, amount } from '@pavilion/money';
import type { Pool } from '@pavilion/push';
import { type RawBuilder, sql } from 'kysely';
import type { BettingContext } from '../context';
import { CROSSING, HOUSE } from '../exchange/order';
import { marketReference, type MarketRow } from '../markets/market-row';
import { denominationOf } from '../markets/pools';
import { profitFrom } from '../positions/position';
import { fromStoredPosition, type StoredPosition } from '../positions/stored-position';
import { marketEntry, productOf, reversed } from './entries';
import { settleOrders } from './settle-players';

/** For each pool, what leaves the market's clearing account at zero once the players have had the results in `column`. */
async function houseShares(
  { db }: Transaction,
  market: MarketRow,
  column: 'result' | 'earlier_result',
): Promise<[Pool, Posting[]][]> {
  const totalOf = (owners: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`coalesce(sum(${sql.ref(column)}) filter (where ${owners}), 0)::bigint`;
  const totals = await rowsOf(
    db,
    sql<{ pool: Pool; trading: Amount; crossing: Amount; everyone: Amount }>`
      select pool, ${totalOf(sql`player_id = ${HOUSE}`)} as trading, ${totalOf(sql`player_id = ${CROSSING}`)} as crossing, ${totalOf(sql`true`)} as everyone
      from positions where market_id = ${market.id} group by pool`,
  );
  const source = clearing(marketReference(market.id));
  return totals.map(({ pool, trading, crossing, everyone }) => [
    pool,
    [
      { source, destination: house('trading'), amount: trading },
      { source, destination: house('cross-matching'), amount: crossing },
      { source, destination: house('rounding'), amount: amount(-everyone) },
    ],
  ]);
}

/** The last step, once every player is paid: the house takes its own result and what rounding left over. */
export async function settleHouse(
  { ledger, platform }: BettingContext,
  tx: Transaction,
  market: MarketRow,
  result: MarketResult,
): Promise<void> {
  const own = await rowsOf(
    tx.db,
    sql<{ playerId: number; pool: Pool; runners: StoredPosition }>`
      select player_id as "playerId", pool, runners from positions where market_id = ${market.id} and player_id <= ${HOUSE}`,
  );
  for (const { playerId, pool, runners } of own) {
    await sql`
      update positions set result = ${profitFrom(market.runners, fromStoredPosition(runners), result)}, commission = 0
      where market_id = ${market.id} and player_id = ${playerId} and pool = ${pool}`.execute(tx.db);
  }

  const earlier = market.revision > 0 ? await houseShares(tx, market, 'earlier_result') : [];
  const entries = [
    ...earlier.map(([pool, postings]) =>
      marketEntry(
        market,
        denominationOf(pool),
        `house-reversal:${pool}`,
        `${productOf(market.kind)}_reversal`,
        reversed(postings),
      ),
    ),
    ...(await houseShares(tx, market, 'result')).map(([pool, postings]) =>
      marketEntry(
        market,
        denominationOf(pool),
        `house:${pool}`,
        `${productOf(market.kind)}_result`,
        postings,
      ),
    ),
  ];
  await ledger.withWallets(tx, { playerIds: [] }, (wallets) => wallets.post(entries));

  await sql`delete from orders where market_id = ${market.id} and player_id = ${HOUSE} and matched = 0`.execute(
    tx.db,
  );
  await settleOrders(tx, market.id, [HOUSE], platform.clock.date());
  await sql`update markets set settled_at = ${platform.clock.date()} where id = ${market.id}`.execute(tx.db);
}

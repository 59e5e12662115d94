import type { MarketResult } from '@pavilion/contract/matches';
import type { Transaction } from '@pavilion/database';
import { clearing, type Entry, house } from '@pavilion/ledger';
import { type Amount, amount, ZERO } from '@pavilion/money';
import { type AliasableExpression, sql } from 'kysely';
import type { BettingContext } from '../context';
import { CROSSING, HOUSE } from '../exchange/order';
import { marketReference, type MarketRow } from '../markets/market-row';
import { denominationOf } from '../markets/pools';
import { fromStoredPosition, profitFrom } from '../positions/position';
import { eb, tablesOf } from '../tables';
import { marketEntry, productOf, reversed } from './entries';
import { settleOrders } from './settle-players';

/** For each pool, what brings the market's clearing account to zero, or takes that back for the earlier results. */
async function houseEntries(
  { db }: Transaction,
  market: MarketRow,
  column: 'result' | 'earlier_result',
): Promise<Entry[]> {
  const totalOf = (owner?: number): AliasableExpression<Amount> =>
    sql<Amount>`coalesce(${eb.fn.sum(column).filterWhere(eb.and({ player_id: owner }))}, 0)::bigint`;
  const totals = await tablesOf(db)
    .selectFrom('positions')
    .select([
      'pool',
      totalOf(HOUSE).as('trading'),
      totalOf(CROSSING).as('crossing'),
      totalOf().as('everyone'),
    ])
    .where('market_id', '=', market.id)
    .groupBy('pool')
    .execute();
  const source = clearing(marketReference(market.id));
  const product = productOf(market.kind);
  return totals.map(({ pool, trading, crossing, everyone }) => {
    const shares = [
      { source, destination: house('trading'), amount: trading },
      { source, destination: house('cross-matching'), amount: crossing },
      { source, destination: house('rounding'), amount: amount(-everyone) },
    ];
    const money = denominationOf(pool);
    return column === 'result'
      ? marketEntry(market, money, `house:${pool}`, `${product}_result`, shares)
      : marketEntry(market, money, `house-reversal:${pool}`, `${product}_reversal`, reversed(shares));
  });
}

/** The last step, once every player is paid: the house takes its own result and what rounding left over. */
export async function settleHouse(
  { ledger, platform }: BettingContext,
  tx: Transaction,
  market: MarketRow,
  result: MarketResult,
): Promise<void> {
  const [tables, now] = [tablesOf(tx.db), platform.clock.date()];
  const inMarket = eb('market_id', '=', market.id);
  const own = tables
    .selectFrom('positions')
    .selectAll()
    .where(inMarket.and('player_id', '<=', HOUSE));
  for (const { player_id, pool, runners } of await own.execute()) {
    await tables
      .updateTable('positions')
      .set({ result: profitFrom(market.runners, fromStoredPosition(runners), result), commission: ZERO })
      .where(inMarket.and(eb.and({ player_id, pool })))
      .execute();
  }

  const earlier = market.revision > 0 ? await houseEntries(tx, market, 'earlier_result') : [];
  const entries = [...earlier, ...(await houseEntries(tx, market, 'result'))];
  await ledger.withWallets(tx, { playerIds: [] }, (wallets) => wallets.post(entries));

  const neverTraded = inMarket.and(eb.and({ player_id: HOUSE, matched: ZERO }));
  await tables.deleteFrom('orders').where(neverTraded).execute();
  await settleOrders(tx, market.id, [HOUSE], now);
  await tables.updateTable('markets').set({ settled_at: now }).where('id', '=', market.id).execute();
}

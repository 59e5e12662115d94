import type { Side } from '@pavilion/odds';
import { type Db, insertAll } from '@pavilion/platform';
import { type RawBuilder, sql } from 'kysely';
import { saveMarkets } from '../markets/market-store';
import { savePoints, type StoredPoint } from '../markets/price-history';
import { toStoredPosition } from '../positions/stored-position';
import { saveCashOuts } from './cash-out-store';
import type { MarketDraft, Trade } from './market-draft';
import { HOUSE, isLive, type Order } from './order';

/** The house requotes at every ball, and an order of its own that never traded is worth no row. */
const isDisposable = (order: Order): boolean =>
  order.playerId === HOUSE && !isLive(order) && order.matched === 0n;

const saveOrders = (orders: readonly (readonly [Order, seq: number])[]): RawBuilder<unknown> => sql`
  ${insertAll('orders', orders, {
    id: ['bigint', ([o]) => o.id],
    market_id: ['int', ([o]) => o.marketId],
    pool: ['text', ([o]) => o.pool],
    player_id: ['int', ([o]) => o.playerId],
    kind: ['text', ([o]) => o.kind],
    runner_index: ['int', ([o]) => o.runnerIndex],
    line: ['int', ([o]) => o.line],
    side: ['text', ([o]) => o.side],
    price: ['int', ([o]) => o.price],
    stake: ['bigint', ([o]) => o.stake],
    keep: ['boolean', ([o]) => o.keep],
    is_cash_out: ['boolean', ([o]) => o.isCashOut],
    matched: ['bigint', ([o]) => o.matched],
    matched_profit: ['bigint', ([o]) => o.matchedProfit],
    state: ['text', ([o]) => o.state],
    lapse_reason: ['text', ([o]) => o.lapseReason],
    priority: ['int', ([o]) => o.priority],
    due_at: ['timestamptz', ([o]) => o.dueAt],
    suspensions: ['int', ([o]) => o.suspensions],
    changed_seq: ['int', ([, seq]) => seq],
    placed_at: ['timestamptz', ([o]) => o.placedAt],
  })}
  on conflict (id) do update set line = excluded.line, price = excluded.price, stake = excluded.stake, keep = excluded.keep,
    matched = excluded.matched, matched_profit = excluded.matched_profit, state = excluded.state,
    lapse_reason = excluded.lapse_reason, priority = excluded.priority, changed_seq = excluded.changed_seq`;

const idOn = (side: Side, { order, against }: Trade): number | null =>
  order.side === side ? order.id : (against?.id ?? null);

const saveFills = (trades: readonly Trade[], now: Date): RawBuilder<unknown> =>
  insertAll('fills', trades, {
    market_id: ['int', (t) => t.order.marketId],
    back_order_id: ['bigint', (t) => idOn('back', t)],
    lay_order_id: ['bigint', (t) => idOn('lay', t)],
    price: ['int', (t) => t.price],
    stake: ['bigint', (t) => t.stake],
    filled_at: ['timestamptz', () => now],
  });

function saveVolumes(trades: readonly Trade[]): RawBuilder<unknown> {
  const volumes = new Map<string, Pick<Trade, 'order' | 'price'> & { stake: bigint }>();
  for (const { order, price, stake } of trades) {
    const key = `${order.marketId} ${order.pool} ${order.runnerIndex} ${price}`;
    volumes.set(key, { order, price, stake: stake + (volumes.get(key)?.stake ?? 0n) });
  }
  return sql`${insertAll('traded_volumes', [...volumes.values()], {
    market_id: ['int', (v) => v.order.marketId],
    pool: ['text', (v) => v.order.pool],
    runner_index: ['int', (v) => v.order.runnerIndex],
    price: ['int', (v) => v.price],
    stake: ['bigint', (v) => v.stake],
  })} on conflict (market_id, pool, runner_index, price) do update set stake = traded_volumes.stake + excluded.stake`;
}

function savePositions(drafts: readonly MarketDraft[]): RawBuilder<unknown> {
  const positions = drafts.flatMap((draft) =>
    [...draft.changedOwners.values()].map((owner) => ({ draft, owner })),
  );
  return sql`${insertAll('positions', positions, {
    market_id: ['int', (p) => p.draft.row.id],
    player_id: ['int', (p) => p.owner.playerId],
    pool: ['text', (p) => p.owner.pool],
    runners: ['jsonb', (p) => toStoredPosition(p.draft.positionOf(p.owner))],
  })} on conflict (market_id, player_id, pool) do update set runners = excluded.runners`;
}

/** Writes a whole batch in two statements, and a third if it has cash outs. */
export async function saveDrafts(
  db: Db,
  drafts: readonly MarketDraft[],
  points: readonly StoredPoint[],
  now: Date,
): Promise<void> {
  for (const { row, live, changedOrders } of drafts) if (changedOrders.size > 0) live.seq = row.seq += 1;
  const orders = drafts.flatMap(({ changedOrders, row }) =>
    [...changedOrders].map((order) => [order, row.seq] as const),
  );
  const disposed = orders.filter(([order]) => isDisposable(order)).map(([{ id }]) => id);
  const trades = drafts.flatMap(({ row, trades }) => (row.kind === 'match_odds' ? trades : []));
  const writes = [
    ...(disposed.length > 0 ? [sql`delete from orders where id = any(${disposed}::bigint[])`] : []),
    ...(orders.length > 0
      ? [saveOrders(orders.filter(([order]) => !isDisposable(order))), savePositions(drafts)]
      : []),
    ...(trades.length > 0 ? [saveFills(trades, now), saveVolumes(trades)] : []),
    ...(points.length > 0 ? [savePoints(points)] : []),
  ];
  const named = writes.map((write, index) => sql`${sql.id(`write${index}`)} as (${write})`);
  await Promise.all([
    writes.length > 0 && sql`with ${sql.join(named)} select`.execute(db),
    saveMarkets(
      db,
      drafts.map(({ row }) => row),
    ),
    saveCashOuts(
      db,
      drafts.flatMap(({ changedCashOuts }) => [...changedCashOuts]),
    ),
  ]);
}

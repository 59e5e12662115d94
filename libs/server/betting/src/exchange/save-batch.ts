import {
  assignmentsOf,
  type Columns,
  fieldsOf,
  insertAll,
  sendAsOne,
  type Transaction,
  unnest,
  type Write,
} from '@pavilion/database';
import type { Side } from '@pavilion/odds';
import { type RawBuilder, sql } from 'kysely';
import { saveMarkets } from '../markets/market-store';
import { savePoints, type StoredPoint } from '../markets/price-history';
import { toStoredPosition } from '../positions/position';
import { saveCashOuts } from './cash-out-store';
import type { MarketDraft, Trade } from './market-draft';
import { HOUSE, isLive, type Order } from './order';

/** The house requotes at every ball, and an order of its own that never traded is worth no row. */
const isDisposable = (order: Order): boolean =>
  order.playerId === HOUSE && !isLive(order) && order.matched === 0n;

const CHANGING: Columns<Order> = fieldsOf({
  int: ['line', 'price', 'priority', 'changedSeq'],
  bigint: ['stake', 'hedge', 'matched', 'matchedProfit'],
  boolean: ['keep'],
  text: ['state', 'lapseReason', 'cancelReason'],
});
const CHANGING_BY_ID: Columns<Order> = { id: ['bigint', (o) => o.id], ...CHANGING };
const WHOLE: Columns<Order> = {
  ...CHANGING_BY_ID,
  ...fieldsOf({
    int: ['marketId', 'playerId', 'runnerIndex', 'suspensions'],
    text: ['pool', 'kind', 'side'],
    boolean: ['isCashOut'],
    timestamptz: ['dueAt', 'placedAt'],
  }),
};

const updateOrders = (orders: readonly Order[]): RawBuilder<unknown> => sql`
  update orders set ${assignmentsOf(CHANGING)} from ${unnest(orders, CHANGING_BY_ID)} where orders.id = given.id`;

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
    [...draft.changedHoldings].map((holding) => ({ draft, holding })),
  );
  return sql`${insertAll('positions', positions, {
    market_id: ['int', (p) => p.draft.row.id],
    player_id: ['int', (p) => p.holding.playerId],
    pool: ['text', (p) => p.holding.pool],
    runners: ['jsonb', (p) => toStoredPosition(p.holding.position)],
  })} on conflict (market_id, player_id, pool) do update set runners = excluded.runners`;
}

/** Moves each market's sequence number on, and sends its orders, positions and fills. */
export function saveTrading(tx: Transaction, drafts: readonly MarketDraft[], now: Date): Promise<unknown> {
  const [added, changed, disposed]: [Order[], Order[], number[]] = [[], [], []];
  for (const { changedOrders, newOrders, row, live } of drafts) {
    if (changedOrders.size > 0) live.seq = row.seq += 1;
    for (const order of changedOrders) {
      order.changedSeq = row.seq;
      if (isDisposable(order)) disposed.push(order.id);
      else (newOrders.has(order) ? added : changed).push(order);
    }
  }
  const trades = drafts.flatMap(({ row, trades }) => (row.kind === 'match_odds' ? trades : []));
  return sendAsOne(tx, [
    added.length > 0 && insertAll('orders', added, WHOLE),
    changed.length > 0 && updateOrders(changed),
    disposed.length > 0 && sql`delete from orders where id = any(${disposed}::bigint[])`,
    drafts.some(({ changedHoldings }) => changedHoldings.size > 0) && savePositions(drafts),
    trades.length > 0 && saveFills(trades, now),
    trades.length > 0 && saveVolumes(trades),
  ]);
}

/** The markets' rows, with their cash outs and the points that are due on their price histories. */
export function rowWrites(drafts: readonly MarketDraft[], points: readonly StoredPoint[]): Write[] {
  const cashOuts = drafts.flatMap(({ changedCashOuts }) => [...changedCashOuts]);
  return [
    drafts.length > 0 && saveMarkets(drafts.map(({ row }) => row)),
    cashOuts.length > 0 && saveCashOuts(cashOuts),
    points.length > 0 && savePoints(points),
  ];
}

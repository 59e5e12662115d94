import { MAX_HISTORY_POINTS, type PriceHistory } from '@pavilion/contract/betting';
import { type Columns, type Db, fieldsOf, insertAll } from '@pavilion/database';
import { type Amount, amount, amountToNumber } from '@pavilion/money';
import { priceToOdds } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { type RawBuilder, sql } from 'kysely';
import { eb, tablesOf } from '../tables';
import { type MarketRow, type PoolPrices, statusOf } from './market-row';
import { pricesIn } from './market-view';

const POINT_INTERVAL_MS = 5000;

interface Point {
  readonly at: Date;
  readonly prices: (number | null)[];
  readonly matched: Amount;
}

export type StoredPoint = Point & { readonly marketId: number; readonly pool: Pool; readonly slot: number };

/** Null while the market is not open, or has no price at all. */
function pointNow(
  market: MarketRow,
  { runners, lastTraded, matched }: PoolPrices,
  now: number,
): Point | null {
  const prices = runners.map(({ back: [back], lay: [lay] }, index) => {
    if (back && lay) return Math.round((back.price + lay.price) * 500) / 1000;
    const traded = lastTraded?.[index];
    return traded === undefined ? ((back ?? lay)?.price ?? null) : priceToOdds(traded);
  });
  const isWorthShowing = statusOf(market) === 'open' && prices.some((price) => price !== null);
  return isWorthShowing ? { at: new Date(now), prices, matched: amount(BigInt(matched)) } : null;
}

/** The point to store for prices that have just changed, if one is due. It is counted on the row. */
export function nextPoint(market: MarketRow, pool: Pool, now: number): StoredPoint | null {
  const prices = market.prices[pool];
  const { count, at } = prices?.history ?? { count: 0, at: -Infinity };
  const point = prices && now - at >= POINT_INTERVAL_MS && pointNow(market, prices, now);
  if (!point) return null;
  prices.history = { count: count + 1, at: now };
  return { ...point, marketId: market.id, pool, slot: count % MAX_HISTORY_POINTS };
}

const COLUMNS: Columns<StoredPoint> = fieldsOf({
  int: ['marketId', 'slot'],
  text: ['pool'],
  timestamptz: ['at'],
  jsonb: ['prices'],
  bigint: ['matched'],
});

export const savePoints = (points: readonly StoredPoint[]): RawBuilder<unknown> => sql`
  ${insertAll('price_history', points, COLUMNS)}
  on conflict (market_id, pool, slot) do update set at = excluded.at, prices = excluded.prices, matched = excluded.matched`;

/** The stored points, and then the present. */
export async function historyOf(db: Db, market: MarketRow, pool: Pool, now: number): Promise<PriceHistory> {
  const stored = await tablesOf(db)
    .selectFrom('price_history')
    .select(['at', 'prices', 'matched'])
    .where(eb.and({ market_id: market.id, pool }))
    .orderBy('at')
    .execute();
  const present = pointNow(market, pricesIn(market, pool), now);
  const points = present ? [...stored.filter(({ at }) => at < present.at), present] : stored;
  return {
    marketId: market.id,
    points: points.slice(-MAX_HISTORY_POINTS).map(({ at, prices, matched }) => ({
      at: at.toISOString(),
      prices,
      totalMatched: amountToNumber(matched),
    })),
  };
}

import { MINOR_PER_UNIT } from '@pavilion/money';
import { MAX_PRICE, MIN_PRICE, oppositeSide, type Price, type Side, type Terms } from '@pavilion/odds';
import type { MarketBook } from '@pavilion/order-book';
import type { Pool } from '@pavilion/platform';
import { runningIndexes } from '../markets/market-row';
import type { MarketDraft } from './market-draft';
import { HOUSE } from './order';

export interface Taker extends Terms {
  readonly playerId: number;
  readonly runnerIndex: number;
}

/** The most that a batch can take from one side of one runner, and the last price that it can go to. */
interface Demand {
  readonly limit: number;
  readonly stake: bigint;
}

/** Cross-matching passes over a level that is too small for it, and no level that pays more than this is. */
const PASSED_OVER = 10n * MINOR_PER_UNIT;
/** Chances here are floats, so every bound is loosened by this much. */
const SLACK = 1e-9;

const chanceOf = (price: Price): number => 100 / price;

/** Resting backs are met from the lowest price up, and resting lays from the highest down. */
const first = (restingSide: Side, a: number, b: number): number =>
  restingSide === 'back' ? Math.min(a, b) : Math.max(a, b);
const last = (restingSide: Side, a: number, b: number): number => first(oppositeSide(restingSide), a, b);

/** The best price that can rest on each runner during the batch. */
function bestPrices(
  book: MarketBook,
  runners: readonly number[],
  side: Side,
  takers: readonly Taker[],
): Map<number, Price> {
  const best = new Map<number, Price>();
  for (const index of runners) {
    const [level] = book.runner(index).levels(side, [HOUSE]);
    if (level) best.set(index, level.price);
  }
  for (const { runnerIndex, price } of takers)
    best.set(runnerIndex, first(side, best.get(runnerIndex) ?? price, price));
  return best;
}

/** What one order can take from another runner as a leg. Null if even the best prices cannot make its cross-match. */
function legDemand(taker: Taker, leg: Price, rivalChances: number): Demand | null {
  const { side, price, stake } = taker;
  const needed = 1 - chanceOf(price) - (rivalChances - chanceOf(leg)) + (side === 'back' ? -SLACK : SLACK);
  if (side === 'back' ? chanceOf(leg) < needed : chanceOf(leg) > needed) return null;
  const limit = needed > 0 ? 100 / needed : Infinity;
  const highest =
    side === 'lay' ? price : Math.ceil(100 / Math.max(1 - rivalChances - SLACK, chanceOf(MAX_PRICE)));
  const lowestLeg = side === 'back' ? leg : Math.max(MIN_PRICE, Math.floor(limit));
  // Twice, since a leg is at least 0.01 and is rounded by less than that.
  return { limit, stake: (2n * stake * BigInt(highest)) / BigInt(lowestLeg) + 1n };
}

/** The owners of every resting order that a batch's orders in one market and pool can meet, directly or as a leg. */
export function* ownersInTheWay(
  { row, live }: MarketDraft,
  pool: Pool,
  takers: readonly Taker[],
  actors: ReadonlySet<number>,
): Generator<number> {
  const book = live.market(pool);
  const runners = runningIndexes(row.runners);

  for (const side of ['back', 'lay'] as const) {
    const demands = new Map<number, Demand & { isCrossed: boolean }>();
    const want = (index: number, { limit, stake }: Demand, isCrossed: boolean): void => {
      const [front] = book.runner(index).levels(side);
      if (!front || first(side, front.price, limit) !== front.price) return;
      const sofar = demands.get(index) ?? { limit, stake: 0n, isCrossed };
      demands.set(index, {
        limit: last(side, sofar.limit, limit),
        stake: sofar.stake + stake,
        isCrossed: sofar.isCrossed || isCrossed,
      });
    };
    for (const taker of takers)
      if (taker.side !== side) want(taker.runnerIndex, { limit: taker.price, stake: taker.stake }, false);

    const crossers = takers.filter((taker) => taker.side === side && taker.playerId !== HOUSE);
    const best = bestPrices(book, runners, side, crossers);
    for (const taker of best.size < runners.length ? [] : crossers) {
      const legs = [...best].filter(([index]) => index !== taker.runnerIndex);
      const rivalChances = legs.reduce((total, [, price]) => total + chanceOf(price), 0);
      for (const [index, price] of legs) {
        const demand = legDemand(taker, price, rivalChances);
        if (demand) want(index, demand, true);
      }
    }

    for (const [index, { limit, stake, isCrossed }] of demands) {
      let [left, level] = [stake, 0];
      for (const resting of book
        .runner(index)
        .inTheWayOf(oppositeSide(side), side === 'back' ? MAX_PRICE : MIN_PRICE)) {
        if (left <= 0n || first(side, resting.price, limit) !== resting.price) break;
        if (isCrossed && resting.price !== level) left += PASSED_OVER;
        level = resting.price;
        yield resting.ownerId;
        // An actor's or the house's order may be gone by the time the taker arrives, so it shields nobody.
        if (resting.ownerId !== HOUSE && !actors.has(resting.ownerId)) left -= resting.stake;
      }
    }
  }
}

import { CENT } from '@pavilion/money';
import { MAX_PRICE, MIN_PRICE, oppositeSide, type Price, type Side, type Terms } from '@pavilion/odds';
import type { MarketBook } from '@pavilion/order-book';
import type { Pool } from '@pavilion/push';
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
  /** Cross-matching passes over a level that is too small for it, and none that holds more than this is. */
  readonly passedOver: bigint;
}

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

/** What one order can take from each other runner as a leg, given their best prices. Empty if those cannot make its cross-match. */
function legDemands(
  { side, price, stake }: Taker,
  legs: readonly (readonly [number, Price])[],
): [number, Demand][] {
  const rivalChances = legs.reduce((total, [, leg]) => total + chanceOf(leg), 0);
  const spare = 1 - chanceOf(price) - rivalChances + (side === 'back' ? -SLACK : SLACK);
  if (side === 'back' ? spare > 0 : spare < 0) return [];

  const limitOf = (leg: Price): number =>
    chanceOf(leg) + spare > 0 ? 100 / (chanceOf(leg) + spare) : Infinity;
  const highest =
    side === 'lay' ? price : Math.ceil(100 / Math.max(1 - rivalChances - SLACK, chanceOf(MAX_PRICE)));
  const highestLeg = Math.max(
    ...legs.map(([, leg]) => (side === 'back' ? Math.min(MAX_PRICE, Math.ceil(limitOf(leg))) : leg)),
  );
  // A lay's leg is rounded up, but by less than 0.01, which is the least that it can be.
  const payout = (side === 'lay' ? 2n : 1n) * stake * BigInt(highest);
  // A match needs 0.01 on its longest leg, once the taker's own stake is rounded down to 0.01.
  const leastPayout = CENT * BigInt(highestLeg + highest);
  return legs.map(([index, leg]) => {
    const lowestLeg = BigInt(side === 'back' ? leg : Math.max(MIN_PRICE, Math.floor(limitOf(leg))));
    return [
      index,
      { limit: limitOf(leg), stake: payout / lowestLeg + 1n, passedOver: leastPayout / lowestLeg + 1n },
    ];
  });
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
    const demands = new Map<number, Demand>();
    const want = (index: number, demand: Demand): void => {
      const [front] = book.runner(index).levels(side);
      if (!front || first(side, front.price, demand.limit) !== front.price) return;
      const { limit, stake, passedOver } = demands.get(index) ?? {
        limit: demand.limit,
        stake: 0n,
        passedOver: 0n,
      };
      demands.set(index, {
        limit: last(side, limit, demand.limit),
        stake: stake + demand.stake,
        passedOver: passedOver > demand.passedOver ? passedOver : demand.passedOver,
      });
    };
    for (const taker of takers)
      if (taker.side !== side)
        want(taker.runnerIndex, { limit: taker.price, stake: taker.stake, passedOver: 0n });

    const crossers = takers.filter((taker) => taker.side === side && taker.playerId !== HOUSE);
    const best = crossers.length > 0 ? [...bestPrices(book, runners, side, crossers)] : [];
    for (const taker of best.length < runners.length ? [] : crossers) {
      const legs = best.filter(([index]) => index !== taker.runnerIndex);
      for (const [index, demand] of legDemands(taker, legs)) want(index, demand);
    }

    for (const [index, { limit, stake, passedOver }] of demands) {
      let [left, level] = [stake, 0];
      for (const resting of book
        .runner(index)
        .inTheWayOf(oppositeSide(side), side === 'back' ? MAX_PRICE : MIN_PRICE)) {
        if (left <= 0n || first(side, resting.price, limit) !== resting.price) break;
        if (resting.price !== level) left += passedOver;
        level = resting.price;
        yield resting.ownerId;
        // An actor's or the house's order may be gone by the time the taker arrives, so it shields nobody.
        if (resting.ownerId !== HOUSE && !actors.has(resting.ownerId)) left -= resting.stake;
      }
    }
  }
}

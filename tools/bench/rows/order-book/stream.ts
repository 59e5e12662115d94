import { wholeUnits } from '@pavilion/money';
import { priceAt } from '@pavilion/odds';
import { type BookOrder, OrderBook } from '@pavilion/order-book';
import { seededChance } from '@pavilion/stack';

const MIDDLE_TICK = 150;
const TICKS_A_SIDE = 100;
const TICKS_CROSSED = 20;
const OWNERS = 1000;
const LARGEST_STAKE = 100;
const TAKING_ONE_IN = 3;
const WARMING_STEPS = 50_000;

/** An order, or the id of one to cancel. */
export type Step = BookOrder | number;

export interface Stream {
  /** Not timed. It fills the book and runs on, because V8 may have dropped a book's compiled code during the other's turn. */
  readonly opening: readonly Step[];
  readonly steps: readonly Step[];
}

/** Below its size the book gets an order that rests. At its size it gets a cancel, or an order priced to trade. */
export function streamHolding(size: number, length: number): Stream {
  const chance = seededChance(`order book of ${size}`);
  const book = new OrderBook();
  const resting = new Map<number, bigint>();
  /** Those that traded away stay here until they are drawn. */
  const cancellable: number[] = [];
  let lastId = 0;

  function order(ticksFromMiddle: number): BookOrder {
    const side = chance.pick(['back', 'lay'] as const);
    const placed = {
      id: ++lastId,
      ownerId: 1 + chance.below(OWNERS),
      side,
      price: priceAt(MIDDLE_TICK + (side === 'back' ? ticksFromMiddle : -ticksFromMiddle)),
      stake: wholeUnits(1 + chance.below(LARGEST_STAKE)),
    };
    const { fills, selfCancelledIds, remaining } = book.submit(placed);
    for (const { restingId, stake } of fills) {
      const left = (resting.get(restingId) ?? 0n) - stake;
      if (left > 0n) resting.set(restingId, left);
      else resting.delete(restingId);
    }
    for (const id of selfCancelledIds) resting.delete(id);
    if (remaining > 0n) {
      resting.set(placed.id, remaining);
      cancellable.push(placed.id);
    }
    return placed;
  }

  function cancel(): number {
    for (;;) {
      const place = chance.below(cancellable.length);
      const id = cancellable[place] ?? 0;
      cancellable.copyWithin(place, -1).pop();
      resting.delete(id);
      if (book.cancel(id)) return id;
    }
  }

  function next(): Step {
    if (resting.size < size) return order(1 + chance.below(TICKS_A_SIDE));
    return chance.oneIn(TAKING_ONE_IN) ? order(-TICKS_CROSSED) : cancel();
  }

  return { opening: Array.from({ length: size + WARMING_STEPS }, next), steps: Array.from({ length }, next) };
}

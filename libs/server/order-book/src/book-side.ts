import { add, type Amount, negate, subtract, ZERO } from '@pavilion/money';
import { LADDER, type Price, type Side, tickOf } from '@pavilion/odds';

export interface BookOrder {
  readonly id: number;
  readonly ownerId: number;
  readonly side: Side;
  readonly price: Price;
  readonly stake: Amount;
}

/** Field by field, because spreading an order costs more than matching it. */
export const withTerms = ({ id, ownerId, side }: BookOrder, price: Price, stake: Amount): BookOrder => ({
  id,
  ownerId,
  side,
  price,
  stake,
});

export interface Resting extends BookOrder {
  /** What is left of it. */
  stake: Amount;
  readonly level: Level;
  previous: Resting | null;
  next: Resting | null;
}

export interface Level {
  readonly rank: number;
  readonly price: Price;
  size: Amount;
  /** Each owner's part of the size. */
  readonly owned: Map<number, Amount>;
  first: Resting | null;
  last: Resting | null;
}

function resize(level: Level, ownerId: number, by: Amount): void {
  level.size = add(level.size, by);
  const owned = add(level.owned.get(ownerId) ?? ZERO, by);
  if (owned > 0n) level.owned.set(ownerId, owned);
  else level.owned.delete(ownerId);
}

/** One side's resting orders: a queue at each of the 350 prices, ranked from the best for a taker. */
export class BookSide {
  private readonly levels: (Level | undefined)[] = new Array<undefined>(LADDER.length);
  /** No order rests at a better rank than this. */
  private bestRank = LADDER.length;
  /** Nor at a worse one than this. */
  private worstRank = -1;

  constructor(private readonly side: Side) {}

  rankOf(price: Price): number {
    const tick = tickOf(price);
    if (tick === undefined) throw new RangeError(`${price} is not on the ladder`);
    // A backer wants the highest lay, and a layer the lowest back.
    return this.side === 'lay' ? LADDER.length - 1 - tick : tick;
  }

  append({ id, ownerId, side, price, stake }: BookOrder): Resting {
    const rank = this.rankOf(price);
    const level = (this.levels[rank] ??= {
      rank,
      price,
      size: ZERO,
      owned: new Map(),
      first: null,
      last: null,
    });
    const resting: Resting = { id, ownerId, side, price, stake, level, previous: level.last, next: null };
    if (level.last) level.last.next = resting;
    else level.first = resting;
    level.last = resting;
    resize(level, ownerId, stake);
    this.bestRank = Math.min(this.bestRank, rank);
    this.worstRank = Math.max(this.worstRank, rank);
    return resting;
  }

  /** Takes some or all of an order's stake. With none left, it leaves the queue. */
  reduce(resting: Resting, by: Amount): void {
    const { level, previous, next } = resting;
    resize(level, resting.ownerId, negate(by));
    resting.stake = subtract(resting.stake, by);
    if (resting.stake > 0n) return;
    if (previous) previous.next = next;
    else level.first = next;
    if (next) next.previous = previous;
    else level.last = previous;
  }

  firstAt(price: Price): Resting | null {
    return this.levels[this.rankOf(price)]?.first ?? null;
  }

  best(): Resting | null {
    for (; this.bestRank < LADDER.length; this.bestRank += 1) {
      const first = this.levels[this.bestRank]?.first;
      if (first) return first;
    }
    return null;
  }

  *occupiedLevels(): Generator<Level> {
    for (let rank = this.bestRank; rank <= this.worstRank; rank += 1) {
      const level = this.levels[rank];
      if (level?.first) yield level;
    }
  }
}

import { type Amount, minAmount, subtract, ZERO } from '@pavilion/money';
import { type Offer, oppositeSide, type Price, type Side } from '@pavilion/odds';
import { type BookOrder, BookSide, type Resting, withTerms } from './book-side';

export interface Fill {
  readonly restingId: number;
  readonly price: Price;
  readonly stake: Amount;
}

export interface Execution {
  readonly fills: Fill[];
  /** The owner's own resting orders that were in the way, and so were cancelled. */
  readonly selfCancelledIds: number[];
  /** What now rests in the book. */
  readonly remaining: Amount;
}

/** The orders on one runner: commands in, fills out. Best price first, then earliest. */
export class OrderBook {
  private readonly backs = new BookSide('back');
  private readonly lays = new BookSide('lay');
  private readonly resting = new Map<number, Resting>();

  /** Trades at the resting orders' prices, and rests the remainder. */
  submit(order: BookOrder): Execution {
    const execution = this.trade(order);
    if (execution.remaining > 0n) this.restore(withTerms(order, order.price, execution.remaining));
    return execution;
  }

  /** As `submit`, but the remainder is the caller's business. */
  trade(order: BookOrder): Execution {
    const opposite = this.side(oppositeSide(order.side));
    const worstRank = opposite.rankOf(order.price);
    const fills: Fill[] = [];
    const selfCancelledIds: number[] = [];
    let remaining = order.stake;

    while (remaining > 0n) {
      const best = opposite.best();
      if (!best || best.level.rank > worstRank) break;
      if (best.ownerId === order.ownerId) {
        selfCancelledIds.push(best.id);
        this.take(best, best.stake);
      } else {
        const stake = minAmount(remaining, best.stake);
        fills.push({ restingId: best.id, price: best.price, stake });
        remaining = subtract(remaining, stake);
        this.take(best, stake);
      }
    }
    return { fills, selfCancelledIds, remaining };
  }

  /** Puts a stored order at the back of its queue without trading. One that is here already shrinks and keeps its place. */
  restore(order: BookOrder): void {
    const known = this.resting.get(order.id);
    if (known) this.take(known, subtract(known.stake, order.stake));
    else this.resting.set(order.id, this.side(order.side).append(order));
  }

  /** False if the order is not resting here. */
  cancel(id: number): boolean {
    const known = this.resting.get(id);
    if (known) this.take(known, known.stake);
    return known !== undefined;
  }

  hasOrders(restingSide: Side): boolean {
    return this.side(restingSide).best() !== null;
  }

  /** One side's resting stakes, best for a taker first, without those of some owners. */
  *levels(restingSide: Side, without: readonly number[] = []): Generator<Offer> {
    for (const { price, size, owned } of this.side(restingSide).occupiedLevels()) {
      const left = without.reduce((total, ownerId) => subtract(total, owned.get(ownerId) ?? ZERO), size);
      if (left > 0n) yield { price, size: left };
    }
  }

  /** Takes a stake from the queue at one price, earliest first, passing over some owners. */
  takeAt(restingSide: Side, price: Price, stake: Amount, without: readonly number[]): Fill[] {
    const fills: Fill[] = [];
    let left = stake;
    for (let order = this.side(restingSide).firstAt(price); order && left > 0n; order = order.next) {
      if (without.includes(order.ownerId)) continue;
      const taken = minAmount(left, order.stake);
      fills.push({ restingId: order.id, price, stake: taken });
      left = subtract(left, taken);
      this.take(order, taken);
    }
    return fills;
  }

  /** The resting orders that a new order would meet, in the order that it would meet them. */
  *inTheWayOf(takerSide: Side, price: Price): Generator<BookOrder> {
    const opposite = this.side(oppositeSide(takerSide));
    const worstRank = opposite.rankOf(price);
    for (const level of opposite.occupiedLevels()) {
      if (level.rank > worstRank) return;
      for (let order = level.first; order; order = order.next) yield order;
    }
  }

  private side(side: Side): BookSide {
    return side === 'back' ? this.backs : this.lays;
  }

  private take(resting: Resting, stake: Amount): void {
    this.side(resting.side).reduce(resting, stake);
    if (resting.stake === 0n) this.resting.delete(resting.id);
  }
}

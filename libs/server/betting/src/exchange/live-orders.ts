import { flatPosition, type Position } from '@pavilion/odds';
import { type BookOrder, MarketBook, type OrderBook } from '@pavilion/order-book';
import type { Pool } from '@pavilion/push';
import { HOUSE, isLive, type Order, unmatchedOf } from './order';

export const toBookOrder = (order: Order): BookOrder => ({
  id: order.id,
  ownerId: order.playerId,
  side: order.side,
  price: order.price,
  stake: unmatchedOf(order),
});

export interface Owner {
  readonly playerId: number;
  readonly pool: Pool;
}

export interface Holding extends Owner {
  position: Position;
}

/** One market's pending and resting orders, and positions, as of the market row's `seq`. */
export class LiveOrders {
  seq = 0;
  readonly pending = new Set<Order>();
  /** Those whose positions are in `holdings`. Positions move only when `seq` does. */
  readonly loadedPlayers = new Set<number>();
  private readonly holdings = new Map<Pool, Map<number, Holding>>();
  private readonly byId = new Map<number, Order>();
  private readonly byOwner = new Map<number, Set<Order>>();
  private readonly books = new Map<Pool, MarketBook>();

  /** A pool has its own books, so currencies and money modes never meet. */
  market(pool: Pool): MarketBook {
    let book = this.books.get(pool);
    if (!book) this.books.set(pool, (book = new MarketBook(HOUSE)));
    return book;
  }

  book({ pool, runnerIndex }: { pool: Pool; runnerIndex: number }): OrderBook {
    return this.market(pool).runner(runnerIndex);
  }

  holdingOf({ playerId, pool }: Owner, runnerCount: number): Holding {
    let inPool = this.holdings.get(pool);
    if (!inPool) this.holdings.set(pool, (inPool = new Map<number, Holding>()));
    let holding = inPool.get(playerId);
    if (!holding) inPool.set(playerId, (holding = { playerId, pool, position: flatPosition(runnerCount) }));
    return holding;
  }

  get(id: number): Order | undefined {
    return this.byId.get(id);
  }

  all(): Order[] {
    return [...this.byId.values()];
  }

  ownedBy(playerId: number): ReadonlySet<Order> {
    return this.byOwner.get(playerId) ?? new Set();
  }

  /** Files an order under its present state. The books are the caller's business. */
  track(order: Order): void {
    if (!isLive(order)) return this.untrack(order.id);
    if (this.byId.get(order.id) !== order) {
      this.untrack(order.id);
      this.byId.set(order.id, order);
      this.byOwner.set(order.playerId, (this.byOwner.get(order.playerId) ?? new Set<Order>()).add(order));
    }
    if (order.state === 'pending') this.pending.add(order);
    else this.pending.delete(order);
  }

  /** Takes in, by priority, the orders that changed elsewhere and all of the house's resting ones. */
  catchUp(orders: readonly Order[], seq: number): void {
    // Replaced house orders are deleted, so only their absence tells of them.
    const ids = new Set(orders.map(({ id }) => id));
    for (const order of [...this.ownedBy(HOUSE)].filter(({ id }) => !ids.has(id))) {
      this.book(order).cancel(order.id);
      this.untrack(order.id);
    }
    for (const order of orders) {
      this.track(order);
      if (order.state === 'resting') this.book(order).restore(toBookOrder(order));
      else this.book(order).cancel(order.id);
    }
    this.holdings.clear();
    this.loadedPlayers.clear();
    this.seq = seq;
  }

  private untrack(id: number): void {
    const order = this.byId.get(id);
    if (!order) return;
    this.byId.delete(id);
    this.pending.delete(order);
    const owned = this.byOwner.get(order.playerId);
    if (owned?.delete(order) && owned.size === 0) this.byOwner.delete(order.playerId);
  }
}

import type { CancelReason, LapseReason } from '@pavilion/contract/betting';
import { add, type Amount, subtract, ZERO } from '@pavilion/money';
import { backerProfitOf, type Position, type Price } from '@pavilion/odds';
import { type MarketRow, selectionOf } from '../markets/market-row';
import type { News } from '../news/news';
import {
  minusUnmatched,
  otherSideOf,
  plusMatched,
  plusUnmatched,
  type Stake,
  termsOf,
} from '../positions/position';
import type { CashOutRow } from './cash-out-store';
import { type Holding, type LiveOrders, type Owner, toBookOrder } from './live-orders';
import { CROSSING, HOUSE, type Order, unmatchedOf } from './order';

export interface Placing extends Owner, Partial<Pick<Order, 'keep' | 'hedge' | 'isCashOut'>> {
  readonly id: number;
  readonly placedAt: Date;
  readonly dueAt: Date | null;
}

export interface Trade {
  readonly order: Order;
  /** Null in a cross-match and against the house. */
  readonly against: Order | null;
  readonly price: Price;
  readonly stake: Amount;
}

const partOf = ({ kind, runnerIndex, line, side }: Order, price: number, stake: Amount): Stake => ({
  kind,
  runnerIndex,
  line,
  side,
  price,
  stake,
});

export const unmatchedPart = (order: Order): Stake => partOf(order, order.price, unmatchedOf(order));

/** A locked market during one batch: it keeps orders, books and positions in step, and remembers what to write. */
export class MarketDraft {
  readonly changedOrders = new Set<Order>();
  /** Those of the changed orders that have no row yet. */
  readonly newOrders = new Set<Order>();
  readonly changedHoldings = new Set<Holding>();
  readonly trades: Trade[] = [];
  readonly waitingCashOuts = new Set<CashOutRow>();
  readonly changedCashOuts = new Set<CashOutRow>();
  readonly news: News[] = [];
  isRowChanged = false;
  /** Something that every delta carries has changed, such as the status. */
  isRestated = false;
  private readonly movedHoldings = new Set<Holding>();

  constructor(
    readonly row: MarketRow,
    readonly live: LiveOrders,
  ) {}

  loadPosition(owner: Owner, position: Position): void {
    this.holdingOf(owner).position = position;
  }

  positionOf(owner: Owner): Position {
    return this.holdingOf(owner).position;
  }

  /** Those whose position has moved since the last call. */
  takeMovedHoldings(): Holding[] {
    const holdings = [...this.movedHoldings];
    this.movedHoldings.clear();
    return holdings;
  }

  /** The order is pending, and counts toward its owner's hold from now on. */
  accept(bet: Stake, placing: Placing): Order {
    // Field by field: an object made by spreading is several times slower to make and to read.
    const order: Order = {
      id: placing.id,
      marketId: this.row.id,
      pool: placing.pool,
      playerId: placing.playerId,
      kind: bet.kind,
      runnerIndex: bet.runnerIndex,
      line: bet.line,
      side: bet.side,
      price: bet.price,
      stake: bet.stake,
      keep: placing.keep ?? false,
      hedge: placing.hedge ?? ZERO,
      isCashOut: placing.isCashOut ?? false,
      placedAt: placing.placedAt,
      dueAt: placing.dueAt,
      suspensions: this.row.suspensions,
      state: 'pending',
      lapseReason: null,
      cancelReason: null,
      matched: ZERO,
      matchedProfit: ZERO,
      priority: 0,
      changedSeq: 0,
    };
    this.newOrders.add(order);
    this.change(order, (position) => plusUnmatched(position, order));
    return order;
  }

  /** Takes a pending order to the book, or to the house at the quoted terms. */
  fulfil(order: Order, quoted: Pick<Stake, 'price' | 'line'>): void {
    if (order.kind === 'match_odds') this.execute(order);
    else this.strike(order, quoted);
  }

  /** Sends a pending order to the exchange's book. */
  execute(order: Order): void {
    order.state = 'resting';
    order.priority = this.row.lastPriority += 1;
    this.change(order, (position) => position);

    const book = this.live.market(order.pool);
    const { fills, crosses, selfCancelledIds } = book.submit(
      selectionOf(this.row, order.runnerIndex),
      toBookOrder(order),
    );
    for (const id of selfCancelledIds) {
      const own = this.liveOrder(id);
      this.note({ kind: 'own_order', playerId: own.playerId, amount: unmatchedOf(own) });
      this.cancel(own, 'own_order');
    }
    for (const { restingId, price, stake } of fills) {
      const against = this.liveOrder(restingId);
      this.fill(order, price, stake);
      this.fill(against, price, stake);
      this.note({ kind: 'matched', playerId: against.playerId, amount: stake });
      this.trades.push({ order, against, price, stake });
    }
    for (const { price, stake, legs } of crosses) {
      for (const leg of legs) {
        const resting = this.liveOrder(leg.restingId);
        this.fillAgainst(CROSSING, resting, leg.price, leg.stake);
        this.note({ kind: 'matched', playerId: resting.playerId, amount: leg.stake });
      }
      this.fillAgainst(CROSSING, order, price, stake);
    }
  }

  /** Matches a pending bookmaker or fancy bet with the house, at its own terms or better ones. */
  private strike(order: Order, { price, line }: Pick<Stake, 'price' | 'line'>): void {
    this.rewrite(order, { price, line });
    this.fillAgainst(HOUSE, order, price, order.stake);
  }

  /** Lowers what is unmatched of a resting order, which keeps its place in the queue. */
  amend(order: Order, unmatched: Amount, keep: boolean): void {
    this.rewrite(order, { stake: subtract(order.stake, subtract(unmatchedOf(order), unmatched)), keep });
    this.live.book(order).restore(toBookOrder(order));
  }

  /** Ends the unmatched part. What was matched stands. */
  cancel(order: Order, cancelReason: CancelReason | null = null): void {
    this.live.book(order).cancel(order.id);
    this.rewrite(order, { state: 'cancelled', cancelReason });
  }

  lapse(order: Order, lapseReason: LapseReason): void {
    this.note({ kind: 'lapsed', playerId: order.playerId, amount: unmatchedOf(order), reason: lapseReason });
    this.live.book(order).cancel(order.id);
    this.rewrite(order, { state: 'lapsed', lapseReason });
  }

  note(news: News): void {
    if (news.playerId !== HOUSE) this.news.push(news);
  }

  private rewrite(order: Order, changes: Partial<Order>): void {
    const before = unmatchedPart(order);
    Object.assign(order, changes);
    this.change(order, (position) => plusUnmatched(minusUnmatched(position, before), unmatchedPart(order)));
  }

  private fillAgainst(playerId: number, order: Order, price: Price, stake: Amount): void {
    this.fill(order, price, stake);
    this.move({ playerId, pool: order.pool }, (position) =>
      plusMatched(position, otherSideOf(partOf(order, price, stake))),
    );
    this.trades.push({ order, against: null, price, stake });
  }

  private fill(order: Order, price: Price, stake: Amount): void {
    const part = partOf(order, price, stake);
    order.matched = add(order.matched, stake);
    order.matchedProfit = add(order.matchedProfit, backerProfitOf(termsOf(part)));
    if (order.matched === order.stake) order.state = 'filled';
    this.change(order, (position) =>
      plusMatched(minusUnmatched(position, partOf(order, order.price, stake)), part),
    );
  }

  private change(order: Order, move: (position: Position) => Position): void {
    this.live.track(order);
    this.changedOrders.add(order);
    this.move(order, move);
  }

  private move(owner: Owner, move: (position: Position) => Position): void {
    const holding = this.holdingOf(owner);
    holding.position = move(holding.position);
    this.changedHoldings.add(holding);
    this.movedHoldings.add(holding);
    this.isRowChanged = true;
  }

  private holdingOf(owner: Owner): Holding {
    return this.live.holdingOf(owner, this.row.runners.length);
  }

  private liveOrder(id: number): Order {
    const order = this.live.get(id);
    if (!order) throw new Error(`Order ${id} is in the book of market ${this.row.id}, but is not live`);
    return order;
  }
}

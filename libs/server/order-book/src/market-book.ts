import { type Amount, minAmount, subtract } from '@pavilion/money';
import {
  crossLegs,
  type CrossOffer,
  crossOffers,
  mergeOffers,
  type Offer,
  oppositeSide,
  type Price,
  type Side,
} from '@pavilion/odds';
import { type BookOrder, withTerms } from './book-side';
import { type Execution, type Fill, OrderBook } from './order-book';

/** A match with no one on the other side: the legs are resting orders on the taker's own side of the other runners. */
interface Cross {
  readonly price: Price;
  readonly stake: Amount;
  readonly legs: Fill[];
}

interface MarketExecution extends Execution {
  readonly crosses: Cross[];
}

/** A runner, and the others that are still in the market. */
export interface Selection {
  readonly runnerIndex: number;
  readonly rivals: readonly number[];
}

const SIDES = ['back', 'lay'] as const;
const SOMEONE = Number.MAX_SAFE_INTEGER;

const satisfies = ({ side, price }: BookOrder, offered: Price): boolean =>
  side === 'back' ? offered >= price : offered <= price;

/** The books of all of a market's runners, with cross-matching between them. */
export class MarketBook {
  private readonly books = new Map<number, OrderBook>();

  /** The house quotes every runner itself, so its orders take no part in cross-matching. */
  constructor(private readonly houseId: number) {}

  runner(runnerIndex: number): OrderBook {
    let book = this.books.get(runnerIndex);
    if (!book) this.books.set(runnerIndex, (book = new OrderBook()));
    return book;
  }

  /** Trades at the best prices, direct or crossed, and rests the remainder. At one price, direct orders go first. */
  submit({ runnerIndex, rivals }: Selection, order: BookOrder): MarketExecution {
    const book = this.runner(runnerIndex);
    if (order.ownerId !== this.houseId && this.mayCross(rivals, order.side))
      return this.submitCrossing(book, rivals, order);
    const { fills, selfCancelledIds, remaining } = book.submit(order);
    return { fills, selfCancelledIds, remaining, crosses: [] };
  }

  /** The best prices at which a newcomer's order would trade. */
  available({ runnerIndex, rivals }: Selection, takerSide: Side, depth: number): Offer[] {
    const direct = this.runner(runnerIndex).levels(oppositeSide(takerSide));
    return mergeOffers(takerSide, [direct, this.crossOffers(rivals, takerSide, [this.houseId])], depth);
  }

  /** A scratch copy without one owner's orders, in which theirs trade at the prices and stakes that they would here. */
  rehearsalFor(ownerId: number): MarketBook {
    const copy = new MarketBook(this.houseId);
    let id = 0;
    for (const [runnerIndex, book] of this.books) {
      for (const side of SIDES) {
        const players = new Map(
          [...book.levels(side, [ownerId, this.houseId])].map(({ price, size }) => [price, size]),
        );
        for (const { price, size } of book.levels(side, [ownerId])) {
          const add = (owner: number, stake: Amount | undefined): void => {
            if (stake)
              copy.runner(runnerIndex).restore({ id: (id -= 1), ownerId: owner, side, price, stake });
          };
          const theirs = players.get(price);
          add(SOMEONE, theirs);
          add(this.houseId, theirs ? subtract(size, theirs) : size);
        }
      }
    }
    return copy;
  }

  /** A cross-match needs a leg on every other runner. */
  private mayCross(rivals: readonly number[], side: Side): boolean {
    return rivals.every((rival) => this.runner(rival).hasOrders(side));
  }

  private submitCrossing(book: OrderBook, rivals: readonly number[], order: BookOrder): MarketExecution {
    const without = [this.houseId, order.ownerId];
    const trades: Execution[] = [];
    const crosses: Cross[] = [];
    let left = order.stake;

    for (const offer of this.crossOffers(rivals, order.side, without)) {
      if (!satisfies(order, offer.price)) break;
      const direct = book.trade(withTerms(order, offer.price, left));
      trades.push(direct);
      left = direct.remaining;
      const stake = minAmount(left, offer.size);
      const stakes = crossLegs(order.side, { ...offer, size: stake });
      if (!stakes) break;
      const legs = rivals.flatMap((rival, index) => {
        const [price, legStake] = [offer.legPrices[index], stakes[index]];
        return price && legStake ? this.runner(rival).takeAt(order.side, price, legStake, without) : [];
      });
      crosses.push({ price: offer.price, stake, legs });
      left = subtract(left, stake);
    }
    const last = book.submit(withTerms(order, order.price, left));
    trades.push(last);
    return {
      fills: trades.flatMap(({ fills }) => fills),
      selfCancelledIds: trades.flatMap(({ selfCancelledIds }) => selfCancelledIds),
      remaining: last.remaining,
      crosses,
    };
  }

  private crossOffers(
    rivals: readonly number[],
    side: Side,
    without: readonly number[],
  ): Iterable<CrossOffer> {
    return crossOffers(
      side,
      rivals.map((rival) => this.runner(rival).levels(side, without)),
    );
  }
}

import type { Amount } from '@pavilion/money';
import {
  cashOutQuote,
  type CashOutQuote,
  holdOf,
  type NoCashOut,
  type Position,
  withMatched,
  worstProfitOf,
} from '@pavilion/odds';
import type { MarketBook } from '@pavilion/order-book';
import { type MarketRow, selectionOf } from '../markets/market-row';

/** How many prices deep a hedge may go. */
const DEPTH = 10;
/** Owns no order in any book. */
const TAKER = Number.MIN_SAFE_INTEGER;

interface CashOutScene {
  readonly row: MarketRow;
  /** A scratch copy of the books, without the player's own orders. */
  readonly book: MarketBook;
  /** The player's position once their resting orders are cancelled. */
  readonly position: Position;
  /** What they hold in the market now. */
  readonly hold: Amount;
}

/** Tries the hedges on the books, because two of them may count on the same resting orders. */
export function planCashOut(
  { row, book, position, hold }: CashOutScene,
  percent: number,
): CashOutQuote | NoCashOut {
  const offers = row.runners.map((_, index) => ({
    back: book.available(selectionOf(row, index), 'back', DEPTH),
    lay: book.available(selectionOf(row, index), 'lay', DEPTH),
  }));
  const quote = cashOutQuote(position, offers, percent);
  if (typeof quote === 'string') return quote;

  let after = position;
  for (const [id, { runnerIndex, ...terms }] of quote.hedges.entries()) {
    const { fills, crosses, remaining } = book.submit(selectionOf(row, runnerIndex), {
      ...terms,
      id,
      ownerId: TAKER,
    });
    if (remaining > 0n) return 'no_offers';
    for (const { price, stake } of [...fills, ...crosses])
      after = withMatched(after, runnerIndex, { side: terms.side, price, stake });
  }
  // So a cash out never needs funds, and stays open to a player who is in debt.
  return holdOf(after) > hold
    ? 'no_offers'
    : { hedges: quote.hedges, position: after, profit: worstProfitOf(after) };
}

import { type Amount, maxAmount } from '@pavilion/money';
import {
  bookmakerCashOutQuote,
  cashOutQuote,
  type CashOutQuote,
  holdOf,
  type NoCashOut,
  type Position,
  withMatched,
  worstProfitOf,
} from '@pavilion/odds';
import type { MarketBook } from '@pavilion/order-book';
import { houseCapOf } from '../markets/limits';
import { type MarketRow, selectionOf } from '../markets/market-row';
import { otherSideOf, plusMatched } from '../positions/position';

/** How many prices deep a hedge may go. */
const DEPTH = 10;
/** Owns no order in any book. */
const TAKER = Number.MIN_SAFE_INTEGER;

interface CashOutScene {
  readonly row: MarketRow;
  /** The player's position once their resting orders are cancelled. */
  readonly position: Position;
  /** What they hold in the market now. */
  readonly hold: Amount;
}

/** Tries the hedges on the books, because two of them may count on the same resting orders. */
export function planOnExchange(
  { row, position, hold }: CashOutScene,
  /** A scratch copy of the books, without the player's own orders. */
  book: MarketBook,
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

/** A hedge's `price` is then its rate. The house takes all of them within its cap, or none. */
export function planWithHouse(
  { row, position, hold }: CashOutScene,
  house: { position: Position; usualCap: Amount },
  percent: number,
): CashOutQuote | NoCashOut {
  const rates = row.quote && 'runners' in row.quote ? row.quote.runners : [];
  const quote = bookmakerCashOutQuote(position, rates, percent);
  if (typeof quote === 'string') return quote;

  const hedges = quote.hedges.map(({ rate, ...hedge }) => ({ ...hedge, price: rate }));
  const houseAfter = hedges
    .map((hedge) => otherSideOf({ ...hedge, kind: 'bookmaker', line: null }))
    .reduce(plusMatched, house.position);
  // Staff may have lowered the cap under what the house already risks.
  const mostLost = maxAmount(houseCapOf(row, house.usualCap), holdOf(house.position));
  return holdOf(quote.position) > hold || holdOf(houseAfter) > mostLost ? 'no_offers' : { ...quote, hedges };
}

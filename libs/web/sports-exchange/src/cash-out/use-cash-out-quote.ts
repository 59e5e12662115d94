import type { CashOutOffer } from '@pavilion/contract/betting';
import type { PriceLevel } from '@pavilion/contract/matches';
import { type Amount, amountFromWire, CENT, maxAmount, minAmount, sum } from '@pavilion/money';
import {
  type AnyTerms,
  bookmakerCashOutQuote,
  cashOutQuote,
  type CashOutQuote,
  MAX_PRICE,
  nearestPrice,
  type NoCashOut,
  type Offer,
  type Position,
  profitByWinner,
  type Rate,
  rateFromNumber,
} from '@pavilion/odds';
import { type LiveMarket, useIsPageSeen } from '@pavilion/realtime';
import { useEffect, useEffectEvent, useState } from 'react';
import { exchange } from '../api/client';
import { positionFrom } from '../api/position';

/** The least time between two requests for a quote, however fast the prices move. */
const QUOTE_PACE_MS = 1000;

const offerQuery = exchange.get('/bet/markets/:marketId/cashout', {
  provides: ['Bets'],
  keepUnusedDataFor: 0,
});

export interface Quote {
  readonly profit: Amount;
  /** The stakes of its hedges. */
  readonly staked: Amount;
  readonly position: Position;
}

/** The player has unmatched bets in the market, which a cash out cancels. */
export const hasOrdersIn = (position: Position): boolean =>
  position.some(({ unmatchedWin, unmatchedLose }) => unmatchedWin < 0n || unmatchedLose < 0n);

const toOffer = ({ price, size }: PriceLevel): Offer => ({
  price: nearestPrice(price),
  size: amountFromWire(size),
});

const bestRate = ([best]: readonly PriceLevel[]): Rate | null => (best ? rateFromNumber(best.price) : null);

function quoteAt(
  { kind, runners }: LiveMarket,
  position: Position,
  percent: number,
): CashOutQuote<AnyTerms> | NoCashOut {
  if (kind === 'bookmaker')
    return bookmakerCashOutQuote(
      position,
      runners.map(({ back, lay }) => ({ back: bestRate(back), lay: bestRate(lay) })),
      percent,
    );
  return cashOutQuote(
    position,
    runners.map(({ back, lay }) => ({ back: back.map(toOffer), lay: lay.map(toOffer) })),
    percent,
  );
}

/**
 * The rounding of a hedge leaves the outcomes up to half a cent times its price apart, which is no reason to go on
 * offering a cash out. A small bet that was never hedged may be as close, but it can both win and lose.
 */
function isAllButLevel(position: Position): boolean {
  const profits = profitByWinner(position);
  const [worst, best] = [profits.reduce(minAmount), profits.reduce(maxAmount)];
  return best - worst <= (worst < 0n && best > 0n ? 5n * CENT : (CENT * BigInt(MAX_PRICE)) / 200n);
}

/**
 * Null where the prices on the page cannot tell: the player's own orders may be making them, directly or
 * by cross-matching, two hedges may count on the same orders, and the book goes deeper than is shown.
 */
function quoteFromPrices(live: LiveMarket, position: Position, percent: number): Quote | 'level' | null {
  const quote = quoteAt(live, position, percent);
  if (quote === 'level' || (quote === 'no_offers' && isAllButLevel(position))) return 'level';
  if (quote === 'no_offers' || quote.hedges.length > 1 || hasOrdersIn(position)) return null;
  return { ...quote, staked: sum(quote.hedges.map(({ stake }) => stake)) };
}

/** The server's quote, asked for again when the market's prices or the player's bets have changed. */
function useOffer(live: LiveMarket, percent: number, isNeeded: boolean): CashOutOffer | undefined {
  const args = { params: { marketId: live.marketId }, query: { percent } };
  const asking = offerQuery.useQuery(args, { skip: !isNeeded });
  const { currentData, isError, isFetching, startedTimeStamp = 0, refetch } = asking;
  const prices = JSON.stringify([live.totalMatched, live.runners]);
  const [quotedPrices, setQuotedPrices] = useState(prices);
  const isBehind = useIsPageSeen() && isNeeded && !isFetching && (isError || prices !== quotedPrices);
  const askAgain = useEffectEvent(() => {
    setQuotedPrices(prices);
    void refetch();
  });
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => askAgain(), startedTimeStamp + QUOTE_PACE_MS - Date.now());
    return () => clearTimeout(timer);
  }, [isBehind, startedTimeStamp]);
  return isError ? undefined : currentData;
}

/** Follows every tick where the page can work it out, and otherwise asks the server. Null until that answers. */
export function useCashOutQuote(
  live: LiveMarket,
  position: Position,
  percent: number,
): Quote | NoCashOut | null {
  const known = quoteFromPrices(live, position, percent);
  const offer = useOffer(live, percent, known === null && live.status === 'open' && !live.isStale);
  if (known || !offer) return known;
  if (offer.status !== 'quoted') return offer.status;
  return {
    profit: amountFromWire(offer.profit),
    staked: amountFromWire(offer.staked),
    position: positionFrom(live, offer.runners),
  };
}

import { isDeepStrictEqual } from 'node:util';
import type { FancyQuote, Market, MarketDelta, PriceLevel, RunnerPrices } from '@pavilion/contract/matches';
import { add, type Amount, amount, amountToNumber, ZERO } from '@pavilion/money';
import { betDelayOf, type Offer, priceToOdds, rateToNumber } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { isBallRunning, type MarketRow, type PoolPrices, statusOf } from './market-row';

export const toPriceLevel = ({ price, size }: Offer): PriceLevel => ({
  price: priceToOdds(price),
  size: amountToNumber(size),
});

export const noPrices = (market: MarketRow): RunnerPrices[] =>
  market.runners.map(({ selectionId, removed }) => ({
    selectionId,
    back: [],
    lay: [],
    ...(removed && { removed }),
  }));

export const pricesIn = (market: MarketRow, pool: Pool): PoolPrices =>
  market.prices[pool] ?? { seq: 0, matched: '0', runners: noPrices(market) };

function fancyQuoteOf({ quote, result }: MarketRow): FancyQuote | null {
  if (!quote || result || 'runners' in quote) return null;
  const { no, yes } = quote;
  return {
    no: { line: no.line, rate: rateToNumber(no.rate) },
    yes: { line: yes.line, rate: rateToNumber(yes.rate) },
  };
}

function headline(
  market: MarketRow,
  { seq, matched }: PoolPrices,
): Omit<MarketDelta, 'gameId' | 'from' | 'runners'> {
  const quote = fancyQuoteOf(market);
  return {
    marketId: market.id,
    status: statusOf(market),
    ...(isBallRunning(market) && { suspendedFor: 'ball_running' }),
    ...(market.review !== null && { suspendedFor: 'result' }),
    seq,
    betDelayMs: betDelayOf(market),
    totalMatched: amountToNumber(amount(BigInt(matched))),
    result: market.result,
    ...(quote && { quote }),
  };
}

export const namesOf = ({
  name,
  type,
  params,
}: Pick<MarketRow, 'name' | 'type' | 'params'>): Pick<Market, 'name' | 'type' | 'params'> => ({
  name,
  ...(type && { type }),
  ...(params && { params }),
});

export function toMarket(market: MarketRow, pool: Pool): Market {
  const prices = pricesIn(market, pool);
  return {
    ...headline(market, prices),
    kind: market.kind,
    ...namesOf(market),
    runners: market.runners.map((runner, index) => ({
      back: [],
      lay: [],
      ...prices.runners[index],
      ...runner,
    })),
  };
}

interface Repricing {
  runners: RunnerPrices[];
  newlyMatched?: Amount;
  /** Something other than the runners' prices changed, which needs a delta even if none of them did. */
  isRestated: boolean;
}

/** Stores a pool's new prices on the row, and returns the delta that tells of them. Null when there is nothing to tell. */
export function reprice(
  market: MarketRow,
  pool: Pool,
  { runners, newlyMatched = ZERO, isRestated }: Repricing,
): MarketDelta | null {
  const before = pricesIn(market, pool);
  const changed = runners.filter((runner, index) => !isDeepStrictEqual(runner, before.runners[index]));
  if (changed.length === 0 && newlyMatched === 0n && !isRestated) return null;

  const after = {
    ...before,
    seq: before.seq + 1,
    matched: String(add(amount(BigInt(before.matched)), newlyMatched)),
    runners,
  };
  market.prices[pool] = after;
  return { ...headline(market, after), gameId: market.gameId, from: before.seq, runners: changed };
}

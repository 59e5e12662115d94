import type { BrandDefinition } from '@pavilion/contract';
import type { FancyQuote } from '@pavilion/contract/matches';
import { type Amount, amountFromNumber, isWholeCents } from '@pavilion/money';
import {
  bookmakerArbitrage,
  fancyArbitrage,
  type FancyOffer,
  isLine,
  type Price,
  priceFromOdds,
  type Rate,
  rateFromNumber,
} from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import type { HouseOffer, MarketRow } from './market-row';

// A bet's or a quote's numbers as exact values, or the refusal thrown.

export function readRate(value: number): Rate {
  const rate = rateFromNumber(value);
  if (rate === null) throw new AppError('INVALID_RATE');
  return rate;
}

export function readFancyOffer({ line, rate }: FancyQuote['yes']): FancyOffer {
  if (!isLine(line)) throw new AppError('INVALID_LINE');
  return { line, rate: readRate(rate) };
}

function unlessArbitrage(cause: string | null, offer: HouseOffer): HouseOffer {
  if (cause) throw new AppError('QUOTE_ARBITRAGE', { cause });
  return offer;
}

/** A quote from staff or a feed as exact values, or the refusal thrown. */
export function readFancyQuote({ no, yes }: FancyQuote): HouseOffer {
  const offer = { no: readFancyOffer(no), yes: readFancyOffer(yes) };
  return unlessArbitrage(fancyArbitrage(offer), offer);
}

/** As `readFancyQuote`, for rates in the order of the runners. */
export function readBookmakerQuote(
  runners: MarketRow['runners'],
  rates: readonly { back?: number | null; lay?: number | null }[],
): HouseOffer {
  if (rates.length !== runners.length)
    throw new AppError('INVALID_QUOTE', { cause: `the market has ${runners.length} runners` });
  const quotes = rates.map(({ back = null, lay = null }, index) => {
    const read = (rate: number | null): Rate | null =>
      rate === null || runners[index]?.removed ? null : readRate(rate);
    return { back: read(back), lay: read(lay) };
  });
  return unlessArbitrage(bookmakerArbitrage(quotes.filter((_, index) => !runners[index]?.removed)), {
    runners: quotes,
  });
}

export function readPrice(odds: number): Price {
  const price = priceFromOdds(odds);
  if (price === null) throw new AppError('INVALID_ODDS');
  return price;
}

export function readStake(stake: number, { minStake, maxStake }: BrandDefinition): Amount {
  if (stake > maxStake) throw new AppError('STAKE_TOO_HIGH', { max: maxStake });
  const exact = amountFromNumber(stake);
  if (exact === null || exact <= 0n || !isWholeCents(exact)) throw new AppError('INVALID_STAKE');
  if (stake < minStake) throw new AppError('STAKE_TOO_LOW', { min: minStake });
  return exact;
}

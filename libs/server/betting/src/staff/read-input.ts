import type { MatchLimits, NewMarket, QuoteRequest, ResultRequest } from '@pavilion/contract/betting';
import { FANCY_BET_DELAY_MS, type MarketResult, SPORTS, sportWithId } from '@pavilion/contract/matches';
import { amountFromNumber, isWholeCents } from '@pavilion/money';
import type { MarketListing } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { HouseOffer, MarketRow } from '../markets/market-row';
import { readBookmakerQuote, readFancyQuote } from '../markets/read-quote';

// What staff typed as exact values, or the refusal thrown.

export function toListing(
  { kind, name, runners = [] }: NewMarket,
  key: string,
  sportId: number,
): MarketListing {
  const sport = sportWithId(sportId);
  if (!sport) throw new Error(`No sport has the id ${sportId}`);
  const betDelayMs = kind === 'fancy' ? FANCY_BET_DELAY_MS : SPORTS[sport].betDelayMs;
  return { key, kind, name, runners, betDelayMs };
}

/** Winners come out in the market's order, so that equal results compare equal. */
export function readResult(
  { kind, runners }: MarketRow,
  { winners: given, runs }: ResultRequest,
): MarketResult {
  if (runs !== undefined && kind === 'fancy') return { runs };
  if (runs === undefined && given === undefined) return { void: true };
  if (given === undefined || kind === 'fancy') throw new AppError('INVALID_RESULT');
  const winners = runners
    .filter(({ selectionId, removed }) => given.includes(selectionId) && !removed)
    .map(({ selectionId }) => selectionId);
  if (winners.length === 0 || winners.length !== given.length) throw new AppError('INVALID_WINNERS');
  return { winners };
}

export function readQuote(
  { kind, runners }: MarketRow,
  { runners: given, no, yes }: QuoteRequest,
): HouseOffer {
  const refuse = (cause: string): AppError => new AppError('INVALID_QUOTE', { cause });
  if (kind === 'match_odds') throw refuse('an exchange market takes its prices from orders');
  if (kind === 'fancy') {
    if (!no || !yes || given) throw refuse('a fancy market needs no and yes, each with a line and a rate');
    return readFancyQuote({ no, yes });
  }
  if (!given || no || yes) throw refuse('a bookmaker market needs runners, each with its back and lay rates');
  const rates = runners.map(({ selectionId }) => given.find((quote) => quote.selectionId === selectionId));
  if (rates.filter(Boolean).length !== given.length)
    throw refuse('each selectionId must be a different runner of this market');
  const quotes = rates.map((quote) => quote ?? {});
  return readBookmakerQuote(runners, quotes);
}

export function checkLimits({ stakes = {}, maxLiability, houseLiabilityCap }: MatchLimits): void {
  const ranges = Object.entries(stakes);
  const bounds = ranges.flatMap(([, { min, max }]) => [min, max]);
  for (const limit of [maxLiability, houseLiabilityCap, ...bounds]) {
    const exact = limit === undefined ? undefined : amountFromNumber(limit);
    if (exact === null || (exact && !isWholeCents(exact)))
      throw new AppError('INVALID_LIMITS', { cause: `${limit} has more than two decimals` });
  }
  const [crossed] = ranges.find(([, { min = 0, max = Infinity }]) => min > max) ?? [];
  if (crossed)
    throw new AppError('INVALID_LIMITS', { cause: `the minimum stake of ${crossed} is above its maximum` });
}

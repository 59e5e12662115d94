import type { FeedResult, MarketUpdate } from '@pavilion/ports';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import type { MarketSteer } from '../exchange/commands';
import {
  canBeArbitraged,
  copiedQuotes,
  type HouseQuote,
  impliedProbabilities,
  laddersIn,
  wantedQuotes,
} from '../exchange/house-quotes';
import { type MarketRow, runningIndexes } from '../markets/market-row';
import { denominationOf, poolsFor } from '../markets/pools';
import { readBookmakerQuote, readFancyQuote } from '../markets/read-quote';

export type KnownMarket = Pick<MarketRow, 'id' | 'key' | 'kind' | 'runners' | 'source' | 'inPlay'>;

function exchangePrices(
  { brands, platform }: BettingContext,
  market: KnownMarket,
  { probabilities, scores, ladders, sizeRates }: MarketUpdate,
): Partial<MarketSteer> {
  const count = market.runners.length;
  if (
    probabilities &&
    (probabilities.length !== count || !probabilities.every((chance) => chance >= 0 && chance <= 1))
  ) {
    throw new RangeError(
      `Market ${market.id} needs a probability from 0 to 1 for each runner, not [${probabilities.join()}]`,
    );
  }
  if (ladders && ladders.length !== count)
    throw new RangeError(`Market ${market.id} needs a ladder for each of its ${count} runners`);
  if (!ladders && !probabilities) return {};

  const running = runningIndexes(market.runners);
  function quotes(pool: Pool): HouseQuote[] {
    const wanted = ladders
      ? copiedQuotes(sizeRates ? laddersIn(denominationOf(pool), ladders, sizeRates) : ladders)
      : wantedQuotes(probabilities ?? [], platform.random);
    const onRunning = wanted.filter(({ runnerIndex }) => running.includes(runnerIndex));
    return canBeArbitraged(onRunning, running) ? [] : onRunning;
  }
  return {
    probabilities: probabilities ?? impliedProbabilities(ladders ?? []),
    scores,
    quotes: poolsFor(brands, market.source).flatMap((pool) =>
      quotes(pool).map((quote) => ({ ...quote, pool })),
    ),
  };
}

function houseOffer(
  { platform }: BettingContext,
  market: KnownMarket,
  { rates, quote }: MarketUpdate,
): Partial<MarketSteer> {
  try {
    if (market.kind === 'fancy') return quote ? { offer: readFancyQuote(quote) } : {};
    return rates ? { offer: readBookmakerQuote(market.runners, rates) } : {};
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    platform.log.warn(
      { marketId: market.id, rates, quote, reason: error.message },
      "a feed's quote was refused",
    );
    return { offer: null, status: 'suspended' };
  }
}

export function steerFrom(context: BettingContext, known: KnownMarket, update: MarketUpdate): MarketSteer {
  const { status, removed, betDelayMs } = update;
  const market = {
    ...known,
    runners: known.runners.map((runner, index) =>
      removed?.includes(index) ? { ...runner, removed: true as const } : runner,
    ),
  };
  return {
    marketId: market.id,
    status,
    removed,
    betDelayMs: betDelayMs === undefined ? undefined : Math.round(betDelayMs),
    ...(market.kind === 'match_odds' ? exchangePrices : houseOffer)(context, market, update),
  };
}

/** A result that does not fit its market is as unclear as one that the feed calls so. */
export function verdictFrom(
  { kind, runners }: KnownMarket,
  given: FeedResult,
): Pick<MarketSteer, 'result' | 'review'> {
  if ('unclear' in given) return { review: given.unclear };
  if ('runs' in given) {
    const fits = kind === 'fancy' && Number.isSafeInteger(given.runs) && given.runs >= 0;
    return fits
      ? { result: { runs: given.runs } }
      : { review: `The feed gave ${given.runs} runs, which does not fit this market.` };
  }
  if (given.winners.length === 0) return { result: { void: true } };
  const winners = runners
    .filter(({ removed }, index) => given.winners.includes(index) && !removed)
    .map(({ selectionId }) => selectionId);
  return winners.length === new Set(given.winners).size
    ? { result: { winners } }
    : { review: 'The feed named a winner that is not in this market.' };
}

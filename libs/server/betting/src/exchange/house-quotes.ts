import { PRICE_DEPTH, type PriceLevel } from '@pavilion/contract/matches';
import type { Denomination } from '@pavilion/ledger';
import { amount, MINOR_PER_UNIT } from '@pavilion/money';
import {
  bookmakerArbitrage,
  LADDER,
  MAX_PRICE,
  MIN_PRICE,
  oppositeSide,
  type Price,
  type Side,
  type Terms,
} from '@pavilion/odds';
import type { Random } from '@pavilion/runtime';

export interface HouseQuote extends Terms {
  readonly runnerIndex: number;
}

/** The house's edge on each side, in probability. */
const MARGIN = 0.005;

/** Stake × price at each level, best first, in whole units: long prices get small stakes. */
const PAYOUTS = [8000, 14_000, 22_000];

const SIDES: readonly Side[] = ['lay', 'back'];

/** The house lays below the fair price and backs above it. Undefined off the ladder's ends. */
function priceFor(side: Side, probability: number, level: number): Price | undefined {
  const tick =
    side === 'lay'
      ? LADDER.findLastIndex((price) => price * (probability + MARGIN) <= 100)
      : LADDER.findIndex((price) => price * (probability - MARGIN) >= 100);
  return tick === -1 ? undefined : LADDER[side === 'lay' ? tick - level : tick + level];
}

/** The orders that the house would like around the probabilities, best prices first. */
export function wantedQuotes(probabilities: readonly number[], random: Random): HouseQuote[] {
  return PAYOUTS.flatMap((payout, level) =>
    probabilities.flatMap((probability, runnerIndex) =>
      SIDES.flatMap((side) => {
        const price = priceFor(side, probability, level);
        if (price === undefined) return [];
        const percent = 70 + random.int(61);
        const stake = amount((BigInt(payout * percent) / BigInt(price)) * MINOR_PER_UNIT);
        return { runnerIndex, side, price, stake };
      }),
    ),
  );
}

type ReferenceLadder = Readonly<Record<Side, readonly PriceLevel[]>>;

/** The ladders with their sizes in one pool's money. Real money is never put up against a size that we cannot value. */
export function laddersIn(
  { currency, moneyMode }: Denomination,
  ladders: readonly ReferenceLadder[],
  rates: Readonly<Record<string, number>>,
): ReferenceLadder[] {
  const rate = rates[currency] ?? (moneyMode === 'real' ? 0 : null);
  const resized = (levels: readonly PriceLevel[]): PriceLevel[] =>
    levels.map(({ price, size }, level) => ({
      price,
      size: rate === null ? (PAYOUTS[level] ?? 0) / price : size * rate,
    }));
  return ladders.map(({ back, lay }) => ({ back: resized(back), lay: resized(lay) }));
}

const MAX_COPIED_STAKE = 1e9;

/** A price between two of ours is rounded in the house's favour. */
function copy(runnerIndex: number, takerSide: Side, { price: odds, size }: PriceLevel): HouseQuote[] {
  const wanted = Math.round(odds * 100);
  if (!(wanted >= MIN_PRICE && wanted <= MAX_PRICE && size >= 1)) return [];
  const price =
    takerSide === 'back' ? LADDER.findLast((each) => each <= wanted) : LADDER.find((each) => each >= wanted);
  const stake = amount(BigInt(Math.floor(Math.min(size, MAX_COPIED_STAKE))) * MINOR_PER_UNIT);
  return price ? [{ runnerIndex, side: oppositeSide(takerSide), price, stake }] : [];
}

/** Another exchange's best prices as the house's orders, best first. */
export const copiedQuotes = (ladders: readonly ReferenceLadder[]): HouseQuote[] =>
  Array.from({ length: PRICE_DEPTH }, (_, level) =>
    ladders.flatMap((ladder, runnerIndex) =>
      SIDES.flatMap((side) =>
        ladder[side].slice(level, level + 1).flatMap((each) => copy(runnerIndex, side, each)),
      ),
    ),
  ).flat();

/** True if some set of bets on these orders could win and could not lose. */
export function canBeArbitraged(quotes: readonly HouseQuote[], runnerIndexes: readonly number[]): boolean {
  const best = (runnerIndex: number, side: Side): number | null => {
    const prices = quotes
      .filter((quote) => quote.runnerIndex === runnerIndex && quote.side === side)
      .map(({ price }) => price);
    return prices.length === 0 ? null : ((side === 'lay' ? Math.max : Math.min)(...prices) - 100) * 10;
  };
  const rates = runnerIndexes.map((index) => ({ back: best(index, 'lay'), lay: best(index, 'back') }));
  return bookmakerArbitrage(rates) !== null;
}

/** The chances midway between each runner's best back and lay, scaled to add up to 1. Null if a runner has no price. */
export function impliedProbabilities(ladders: readonly ReferenceLadder[]): number[] | null {
  const chances = ladders.map(({ back, lay }) => {
    const best = [...back.slice(0, 1), ...lay.slice(0, 1)];
    return best.reduce((total, { price }) => total + 1 / price, 0) / best.length;
  });
  const total = chances.reduce((a, b) => a + b, 0);
  return total > 0 && Number.isFinite(total) ? chances.map((chance) => chance / total) : null;
}

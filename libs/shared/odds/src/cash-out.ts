import { type Amount, minAmount, roundToCent, sum } from '@pavilion/money';
import type { RunnerQuote } from './arbitrage';
import type { Offer } from './cross';
import { type AnyTerms, type Position, profitByWinner, type Terms, withMatched } from './exposure';
import type { Side } from './ladder';
import { EVEN_RATE, type RateTerms } from './rates';

/** What a player can back and can lay on one runner, best first. */
type RunnerOffers = Readonly<Record<Side, readonly Offer[]>>;

/** One order, whose price is the worst that it needs. */
type Hedge<Part> = Part & { readonly runnerIndex: number; readonly stake: Amount };

export interface CashOutQuote<Part = Terms> {
  readonly hedges: readonly Hedge<Part>[];
  /** The position once they are matched. */
  readonly position: Position;
  /** Its worst outcome, before commission. After a full cash out every outcome is about this. */
  readonly profit: Amount;
}

/** `level` means that there is nothing to hedge, and `no_offers` that too little is on offer. */
export type NoCashOut = 'level' | 'no_offers';

export const worstProfitOf = (position: Position): Amount =>
  roundToCent(profitByWinner(position).reduce(minAmount));

/** The stakes, price by price, whose payouts add up to `gap`, which is in hundredths of an Amount. */
function walk(side: Side, gap: bigint, offers: readonly Offer[]): Terms[] | null {
  const parts: Terms[] = [];
  let left = gap;
  for (const { price, size } of offers) {
    const wanted = roundToCent(left, BigInt(price));
    if (wanted > 0n) parts.push({ side, price, stake: minAmount(wanted, size) });
    if (wanted <= size) return parts;
    left -= size * BigInt(price);
  }
  // What the last hedge's rounding left over is not worth a price of its own.
  return roundToCent(left, 100n) === 0n ? parts : null;
}

/** The bets on a runner that pay out `gap`, worst price last. Null if they cannot be had. */
type PartsFor<Part> = (runnerIndex: number, side: Side, gap: bigint) => Part[] | null;

function levelAt<Part extends AnyTerms>(
  base: bigint,
  before: Position,
  percent: number,
  partsFor: PartsFor<Part>,
): CashOutQuote<Part> | null {
  const hedges: Hedge<Part>[] = [];
  let position = before;
  for (const [runnerIndex, { win, lose }] of before.entries()) {
    const gap = (win - lose - base) * BigInt(percent);
    const parts = gap > 0n ? partsFor(runnerIndex, 'lay', gap) : partsFor(runnerIndex, 'back', -gap);
    if (!parts) return null;
    const last = parts.at(-1);
    if (last) hedges.push({ ...last, runnerIndex, stake: sum(parts.map(({ stake }) => stake)) });
    for (const part of parts) position = withMatched(position, runnerIndex, part);
  }
  return { hedges, position, profit: worstProfitOf(position) };
}

function bestOf<Part extends AnyTerms>(
  bases: readonly bigint[],
  position: Position,
  percent: number,
  partsFor: PartsFor<Part>,
): CashOutQuote<Part> | NoCashOut {
  const [best] = bases
    .flatMap((base) => levelAt(base, position, percent, partsFor) ?? [])
    .sort((a, b) => Number(b.profit - a.profit));
  if (!best) return 'no_offers';
  return best.hedges.length > 0 ? best : 'level';
}

const gapsOf = (position: Position): bigint[] => [...new Set(position.map(({ win, lose }) => win - lose))];

const usualBases = (position: Position): bigint[] =>
  gapsOf(position).includes(0n) ? [0n] : gapsOf(position);

/**
 * The orders that level `percent` of the matched bets: |W − L| ÷ price on each runner that has any.
 * With bets on every runner, it levels the others with whichever one gives the best result.
 */
export const cashOutQuote = (
  position: Position,
  offers: readonly RunnerOffers[],
  percent = 100,
): CashOutQuote | NoCashOut =>
  bestOf(usualBases(position), position, percent, (runnerIndex, side, gap) =>
    walk(side, gap, offers[runnerIndex]?.[side] ?? []),
  );

/** The same at the house's rates. Where it does not quote the opposite side, the other runners are bet on instead. */
export function bookmakerCashOutQuote(
  position: Position,
  rates: readonly RunnerQuote[],
  percent = 100,
): CashOutQuote<RateTerms> | NoCashOut {
  const partsFor: PartsFor<RateTerms> = (runnerIndex, side, gap) => {
    const rate = rates[runnerIndex]?.[side];
    if (!rate) return roundToCent(gap, 100n) === 0n ? [] : null;
    const stake = roundToCent(gap * BigInt(EVEN_RATE), BigInt(100 * (EVEN_RATE + rate)));
    return stake > 0n ? [{ side, rate, stake }] : [];
  };
  const usual = bestOf(usualBases(position), position, percent, partsFor);
  return usual === 'no_offers' ? bestOf(gapsOf(position), position, percent, partsFor) : usual;
}

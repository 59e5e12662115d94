import { type Amount, minAmount, roundToCent, sum } from '@pavilion/money';
import type { Offer } from './cross';
import { type Position, profitByWinner, type Terms, withMatched } from './exposure';
import type { Side } from './ladder';

/** What a player can back and can lay on one runner, best first. */
type RunnerOffers = Readonly<Record<Side, readonly Offer[]>>;

/** One order, whose price is the worst that it needs. */
interface Hedge extends Terms {
  readonly runnerIndex: number;
}

export interface CashOutQuote {
  readonly hedges: readonly Hedge[];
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

function levelAt(
  base: bigint,
  before: Position,
  offers: readonly RunnerOffers[],
  percent: number,
): CashOutQuote | null {
  const hedges: Hedge[] = [];
  let position = before;
  for (const [runnerIndex, { win, lose }] of before.entries()) {
    const gap = (win - lose - base) * BigInt(percent);
    const side = gap > 0n ? 'lay' : 'back';
    const parts = walk(side, gap > 0n ? gap : -gap, offers[runnerIndex]?.[side] ?? []);
    if (!parts) return null;
    const last = parts.at(-1);
    if (last) hedges.push({ ...last, runnerIndex, stake: sum(parts.map(({ stake }) => stake)) });
    for (const part of parts) position = withMatched(position, runnerIndex, part);
  }
  return { hedges, position, profit: worstProfitOf(position) };
}

/**
 * The orders that level `percent` of the matched bets: |W − L| ÷ price on each runner that has any.
 * With bets on every runner, it levels the others with whichever one gives the best result.
 */
export function cashOutQuote(
  position: Position,
  offers: readonly RunnerOffers[],
  percent = 100,
): CashOutQuote | NoCashOut {
  const gaps = new Set(position.map(({ win, lose }) => win - lose));
  const [best] = (gaps.has(0n) ? [0n] : [...gaps])
    .flatMap((base) => levelAt(base, position, offers, percent) ?? [])
    .sort((a, b) => Number(b.profit - a.profit));
  if (!best) return 'no_offers';
  return best.hedges.length > 0 ? best : 'level';
}

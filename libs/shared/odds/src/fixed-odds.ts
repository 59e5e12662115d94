import { type Amount, amount, CENT } from '@pavilion/money';

/** Decimal odds times 100. Unlike the exchange's prices, they follow no ladder. */
export type FixedOdds = number;

const MIN_FIXED_ODDS: FixedOdds = 101;
const MAX_FIXED_ODDS: FixedOdds = 25_100;

export const fixedOddsFrom = (odds: number): FixedOdds => Math.round(odds * 100);

/** Rounded down, so that no price is worth more than 1 ÷ (1 + margin) of its stake. Null if it would be under 1.01. */
export function fixedOddsFor(chance: number, margin: number): FixedOdds | null {
  if (!(chance > 0)) return null;
  const odds = Math.floor(100 / (chance * (1 + margin)));
  return odds < MIN_FIXED_ODDS ? null : Math.min(odds, MAX_FIXED_ODDS);
}

export const acceptsOdds = (rule: 'none' | 'higher' | 'any', seen: FixedOdds, now: FixedOdds): boolean =>
  rule === 'any' || now === seen || (rule === 'higher' && now > seen);

export interface FixedLeg {
  readonly odds: FixedOdds;
  /** Null or left out while it is undecided. */
  readonly result?: 'won' | 'lost' | 'void' | null;
  /** Among how many winners a dead heat is split. */
  readonly winners?: number;
}

function multiplied(value: bigint, legs: readonly FixedLeg[]): bigint {
  const counted = legs.filter(({ result }) => result !== 'void');
  const top = counted.reduce((product, { odds }) => product * BigInt(odds), value);
  return top / counted.reduce((product, { winners = 1 }) => product * 100n * BigInt(winners), 1n);
}

/** For display, in hundredths and rounded down. Returns use the exact product. */
export const combinedOdds = (legs: readonly FixedLeg[]): bigint => multiplied(100n, legs);

/**
 * What a bet returns, stake included, if its undecided legs win. It is rounded once, and down:
 * rounding up would let tiny stakes on every runner beat the margin.
 */
export function fixedReturn(stake: Amount, legs: readonly FixedLeg[]): Amount {
  if (legs.some(({ result }) => result === 'lost')) return amount(0n);
  return amount((multiplied(stake, legs) / CENT) * CENT);
}

/** One lost leg decides a bet at once. */
export function fixedOutcome(legs: readonly FixedLeg[]): 'open' | 'won' | 'lost' | 'void' {
  if (legs.some(({ result }) => result === 'lost')) return 'lost';
  if (legs.some(({ result }) => !result)) return 'open';
  return legs.every(({ result }) => result === 'void') ? 'void' : 'won';
}

import { type Amount, amount, CENT, sum } from '@pavilion/money';
import { type FixedLeg, fixedOutcome, fixedReturn } from './fixed-odds';

/** `fewest` and `most` are the sizes of its accumulators. One with no `legs` takes any number above their size. */
const SYSTEMS = {
  doubles: { fewest: 2, most: 2, legs: null },
  trebles: { fewest: 3, most: 3, legs: null },
  trixie: { fewest: 2, most: 3, legs: 3 },
  patent: { fewest: 1, most: 3, legs: 3 },
  yankee: { fewest: 2, most: 4, legs: 4 },
  lucky_15: { fewest: 1, most: 4, legs: 4 },
  canadian: { fewest: 2, most: 5, legs: 5 },
  lucky_31: { fewest: 1, most: 5, legs: 5 },
  heinz: { fewest: 2, most: 6, legs: 6 },
  lucky_63: { fewest: 1, most: 6, legs: 6 },
  super_heinz: { fewest: 2, most: 7, legs: 7 },
  goliath: { fewest: 2, most: 8, legs: 8 },
} as const;

export type BetSystem = keyof typeof SYSTEMS;
export const BET_SYSTEMS = /* @__PURE__ */ Object.keys(SYSTEMS) as [BetSystem, ...BetSystem[]];

/** The systems that so many selections make. A lone double or treble is the accumulator, which is no system. */
export const systemsFor = (legCount: number): BetSystem[] =>
  BET_SYSTEMS.filter((system) => {
    const { legs, most } = SYSTEMS[system];
    return legs === null ? legCount > most : legCount === legs;
  });

/** A single, an accumulator or, with a `system`, several accumulators. */
export interface FixedBet<Leg = FixedLeg> {
  readonly system?: BetSystem | null;
  readonly legs: readonly Leg[];
}

function choices<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** A bet's accumulators, the shortest first. Each carries the unit stake. */
export function linesOf<Leg>({ system, legs }: FixedBet<Leg>): (readonly Leg[])[] {
  if (!system) return [legs];
  const { fewest, most } = SYSTEMS[system];
  return Array.from({ length: most - fewest + 1 }, (_, more) => choices(legs, fewest + more)).flat();
}

export const betCost = (unitStake: Amount, bet: FixedBet<unknown>): Amount =>
  amount(unitStake * BigInt(linesOf(bet).length));

/** What it returns if its undecided legs win: just what its lines would as bets of their own. */
export const betReturn = (unitStake: Amount, bet: FixedBet): Amount =>
  sum(linesOf(bet).map((line) => fixedReturn(unitStake, line)));

/** It is open while any line is, and has won if anything comes back that is not simply every stake. */
export function betOutcome(bet: FixedBet): ReturnType<typeof fixedOutcome> {
  const outcomes = new Set(linesOf(bet).map(fixedOutcome));
  if (outcomes.has('open')) return 'open';
  return outcomes.size === 1 ? ([...outcomes][0] ?? 'void') : 'won';
}

export interface CashOutPart {
  /** Taken off each line. */
  readonly unitStake: Amount;
  readonly amount: Amount;
}

/** A share of a cash out, from what the whole is worth. Both figures are rounded down. Null if either is nothing. */
export function cashOutPart(whole: CashOutPart, percent: number): CashOutPart | null {
  const unitStake = amount(((whole.unitStake * BigInt(percent)) / 100n / CENT) * CENT);
  if (unitStake === 0n) return null;
  const paid = amount(((whole.amount * unitStake) / whole.unitStake / CENT) * CENT);
  return paid > 0n ? { unitStake, amount: paid } : null;
}

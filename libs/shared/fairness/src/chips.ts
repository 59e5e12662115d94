import { add, type Amount, amountFromWire, amountToNumber, sum, ZERO } from '@pavilion/money';

/** What a player has on a table: the stake on each spot, by the spot's id. */
export type Chips = ReadonlyMap<string, Amount>;

export const totalOfChips = (chips: Chips): Amount => sum([...chips.values()]);

/** Stakes on the same spot are added together. */
export function stackChips(stakes: Iterable<readonly [string, Amount]>): Chips {
  const chips = new Map<string, Amount>();
  for (const [spot, stake] of stakes) chips.set(spot, add(chips.get(spot) ?? ZERO, stake));
  return chips;
}

/** Chips as they are sent and stored, in whole units. */
export type WireChips = Readonly<Record<string, number>>;

export const chipsToWire = (chips: Chips): WireChips =>
  Object.fromEntries([...chips].map(([spot, stake]) => [spot, amountToNumber(stake)]));

export const chipsFromWire = (chips: WireChips): Chips =>
  new Map(Object.entries(chips).map(([spot, stake]) => [spot, amountFromWire(stake)]));

export interface ChipsRisk {
  /** The most that the chips can return. */
  readonly bestPayout: Amount;
  /** The most that they can lose. */
  readonly risked: Amount;
  /** The stake net of hedges. */
  readonly qualifying: Amount;
}

/** A game in which chips are laid on spots. */
export interface ChipRules<Result> {
  readonly spots: { has(spot: string): boolean };
  risk(chips: Chips): ChipsRisk;
  payout(chips: Chips, result: Result): Amount;
}

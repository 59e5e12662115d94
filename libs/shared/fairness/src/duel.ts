import { add, type Amount, maxAmount, minAmount, subtract, sum, ZERO } from '@pavilion/money';
import type { Card } from './cards';
import { floatsOfLink } from './chain';
import { type ChipRules, type Chips, totalOfChips } from './chips';
import { payoutOf } from './payout';
import type { Floats } from './stream';
import { type ChainVerifier, fromChain } from './verifier';

export interface DuelDeal {
  /** In the order of the duel's sides. */
  readonly hands: readonly [readonly Card[], readonly Card[]];
  /** A side, or `tie`. */
  readonly winner: string;
}

/** A card game of two hands, with bets on which of them wins. */
export interface Duel {
  readonly sides: readonly [string, string];
  /** By spot and then by winner: what a stake of 1 returns, in hundredths. Any other winner returns nothing. */
  readonly pays: Readonly<Record<string, Readonly<Record<string, number>>>>;
  deal(floats: Floats): DuelDeal;
  /** The chance of each winner, by going through every deal. */
  chances(): Readonly<Record<string, number>>;
  /** From one card to the next, on the screen. */
  readonly cardMs: number;
}

export const TIE = 'tie';

export const winnerOf = ([first, second]: Duel['sides'], one: number, other: number): string =>
  one === other ? TIE : one > other ? first : second;

/** What a stake on this spot returns on average, as a share of it. */
export const duelReturn = ({ pays }: Duel, chances: ReturnType<Duel['chances']>, spot: string): number =>
  Object.entries(pays[spot] ?? {}).reduce(
    (total, [winner, each]) => total + (each * (chances[winner] ?? 0)) / 100,
    0,
  );

export function duelChips({ sides, pays }: Duel): ChipRules<DuelDeal> {
  const payout = (chips: Chips, winner: string): Amount =>
    sum([...chips].map(([spot, stake]) => payoutOf(stake, pays[spot]?.[winner] ?? 0)));
  return {
    spots: new Set(Object.keys(pays)),
    payout: (chips, { winner }) => payout(chips, winner),
    risk(chips) {
      const payouts = [...sides, TIE].map((winner) => payout(chips, winner));
      const [one, other] = [chips.get(sides[0]) ?? ZERO, chips.get(sides[1]) ?? ZERO];
      const risked = subtract(totalOfChips(chips), payouts.reduce(minAmount));
      const unhedged = add(subtract(maxAmount(one, other), minAmount(one, other)), chips.get(TIE) ?? ZERO);
      return { bestPayout: payouts.reduce(maxAmount), risked, qualifying: minAmount(unhedged, risked) };
    },
  };
}

export const duelVerifier = (duel: Duel): ChainVerifier<DuelDeal> =>
  fromChain((link) => duel.deal(floatsOfLink(link)));

/** The side that gets each card. They go to the hands in turn, passing over one that is complete. */
export const dealingOrder = ({ hands }: DuelDeal): (0 | 1)[] =>
  [0, 1, 2].flatMap((round) => ([0, 1] as const).filter((side) => round < hands[side].length));

/** When the card at this index is turned, from the close of betting. */
export const duelCardAtMs = ({ cardMs }: Duel, index: number): number => (index + 1) * cardMs;

import {
  type BuilderPart,
  eventKeyOf,
  type OddsAcceptance,
  type SportsbookBet,
  type SportsbookBetStatus,
  type SportsbookLapseReason,
  type SportsbookLeg,
  type SportsbookLegNames,
} from '@pavilion/contract/sportsbook';
import { add, type Amount, amount, amountToNumber, subtract } from '@pavilion/money';
import { betReturn, type BetSystem, combinedOdds, type FixedOdds, linesOf } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import type { SelectionIds } from '../offers/offer';
import type { Claim } from '../scores/claims';
import { startOfSimulated } from '../virtual/schedule';

export interface AskedLeg extends SelectionIds {
  readonly seenOdds: FixedOdds;
  /** Of a builder. */
  readonly parts?: readonly SelectionIds[] | null;
}

export interface PricedLeg extends AskedLeg {
  readonly odds: FixedOdds;
  readonly names: SportsbookLegNames;
  readonly parts: BuilderPart[] | null;
  /** In soccer, what it says of the final score. */
  readonly claims: readonly Claim[] | null;
  /** The final score settles it, and not a market's result. */
  readonly isByScore: boolean;
  readonly suspensions: number;
  readonly withdrawn: number;
}

export type Leg = PricedLeg &
  Pick<SportsbookLeg, 'result' | 'winners'> & { readonly final: SportsbookLeg['final'] | null };

export interface Bet {
  readonly id: number;
  readonly playerId: number;
  readonly pool: Pool;
  readonly status: SportsbookBetStatus;
  readonly lapseReason: SportsbookLapseReason | null;
  readonly accept: OddsAcceptance;
  readonly system: BetSystem | null;
  /** All that it cost, and all that it returns: both include what was cashed out. */
  readonly stake: Amount;
  readonly returns: Amount;
  readonly cashedStake: Amount;
  readonly cashedOut: Amount;
  readonly revision: number;
  readonly delayMs: number;
  readonly placedAt: Date;
  readonly dueAt: Date;
  readonly settledAt: Date | null;
  readonly legs: readonly Leg[];
}

export const referenceOf = ({ id }: Pick<Bet, 'id'>): string => `sportsbook:${id}`;

export const cashOutReferenceOf = (bet: Bet, cashOutId: bigint): string =>
  `${referenceOf(bet)}:cash_out:${cashOutId}`;

type Staked = Pick<Bet, 'system' | 'legs' | 'stake' | 'cashedStake' | 'cashedOut'>;

/** What still rides on the legs. */
export const liveStakeOf = ({ stake, cashedStake }: Staked): Amount => subtract(stake, cashedStake);

/** The same, on each line. */
export const unitStakeOf = (bet: Staked): Amount => amount(liveStakeOf(bet) / BigInt(linesOf(bet).length));

/** What its legs and its cash outs make it return, if its undecided legs win. */
export const returnsOf = (bet: Staked): Amount => add(bet.cashedOut, betReturn(unitStakeOf(bet), bet));

export const scoreGroupOf = (eventKey: string): string => `${eventKey}:score`;

/** Legs that may hedge each other. Every line of total goals is one question, and so is all that a soccer score decides. */
export function hedgeGroupOf({ marketKey, names, claims }: PricedLeg): string {
  if (claims) return scoreGroupOf(eventKeyOf(marketKey));
  return names.market.type === 'over_under' ? `${eventKeyOf(marketKey)}:goals` : marketKey;
}

/** Names only, so that it reads the same in any language. */
export const subjectOf = ({ legs }: Bet): string =>
  `${legs[0]?.names.event}${legs.length > 1 ? ` +${legs.length - 1}` : ''}`;

const toSportsbookLeg = ({
  names,
  marketKey,
  selectionId,
  odds,
  result,
  winners,
  parts,
  final,
}: Leg): SportsbookLeg => ({
  ...names,
  marketKey,
  selectionId,
  odds: odds / 100,
  result,
  winners,
  parts: parts ?? undefined,
  startsAt: startOfSimulated(eventKeyOf(marketKey))?.toISOString(),
  final: final ?? undefined,
});

export function toSportsbookBet(bet: Bet): SportsbookBet {
  const lines = linesOf(bet);
  const allOdds = lines.reduce((total, line) => total + combinedOdds(line), 0n);
  return {
    id: bet.id,
    status: bet.status,
    lapseReason: bet.lapseReason,
    system: bet.system,
    lines: lines.length,
    stake: amountToNumber(bet.stake),
    odds: Number(allOdds / BigInt(lines.length)) / 100,
    returns: amountToNumber(bet.returns),
    cashedOut:
      bet.cashedStake > 0n
        ? { stake: amountToNumber(bet.cashedStake), amount: amountToNumber(bet.cashedOut) }
        : null,
    delayMs: bet.delayMs,
    placedAt: bet.placedAt.toISOString(),
    settledAt: bet.settledAt?.toISOString() ?? null,
    legs: bet.legs.map(toSportsbookLeg),
  };
}

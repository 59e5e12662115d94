import type {
  OddsAcceptance,
  SportsbookBet,
  SportsbookBetStatus,
  SportsbookLapseReason,
  SportsbookLeg,
  SportsbookLegNames,
} from '@pavilion/contract/sportsbook';
import { type Amount, amountToNumber } from '@pavilion/money';
import { combinedOdds, type FixedOdds } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';

export interface AskedLeg {
  readonly marketKey: string;
  readonly selectionId: number;
  readonly seenOdds: FixedOdds;
}

export interface PricedLeg extends AskedLeg {
  readonly odds: FixedOdds;
  readonly names: SportsbookLegNames;
  readonly suspensions: number;
  readonly withdrawn: number;
}

type Leg = PricedLeg & Pick<SportsbookLeg, 'result' | 'winners'>;

export interface Bet {
  readonly id: number;
  readonly playerId: number;
  readonly pool: Pool;
  readonly status: SportsbookBetStatus;
  readonly lapseReason: SportsbookLapseReason | null;
  readonly accept: OddsAcceptance;
  readonly stake: Amount;
  readonly returns: Amount;
  readonly revision: number;
  readonly delayMs: number;
  readonly placedAt: Date;
  readonly dueAt: Date;
  readonly settledAt: Date | null;
  readonly legs: readonly Leg[];
}

export const referenceOf = ({ id }: Pick<Bet, 'id'>): string => `sportsbook:${id}`;

/** Names only, so that it reads the same in any language. */
export const subjectOf = ({ legs }: Bet): string =>
  `${legs[0]?.names.event}${legs.length > 1 ? ` +${legs.length - 1}` : ''}`;

export const toSportsbookBet = (bet: Bet): SportsbookBet => ({
  id: bet.id,
  status: bet.status,
  lapseReason: bet.lapseReason,
  system: null,
  lines: 1,
  cashedOut: null,
  stake: amountToNumber(bet.stake),
  odds: Number(combinedOdds(bet.legs)) / 100,
  returns: amountToNumber(bet.returns),
  delayMs: bet.delayMs,
  placedAt: bet.placedAt.toISOString(),
  settledAt: bet.settledAt?.toISOString() ?? null,
  legs: bet.legs.map(({ names, marketKey, selectionId, odds, result, winners }) => ({
    ...names,
    marketKey,
    selectionId,
    odds: odds / 100,
    result,
    winners,
  })),
});

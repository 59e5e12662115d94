import { type Hindrance, type StakeMistake, stakeMistakeIn } from '@pavilion/bet-slip';
import type { Amount } from '@pavilion/money';
import type { LiveMarket } from '@pavilion/realtime';
import type { Limits } from '../api/limits';
import type { TypedBet } from './bet-terms';

type Mistake = 'odds_empty' | 'odds_not_a_number' | 'odds_off_ladder' | StakeMistake;

const PAUSES = [
  'prices_stale',
  'market_suspended',
  'ball_running',
  'awaiting_result',
  'no_quote',
  'quote_changed',
] as const;

export type BlockedReason =
  Mistake | (typeof PAUSES)[number] | 'market_closed' | 'runner_removed' | 'liability_limit';

/** A pause is the market's doing, not the player's, and likely to pass. */
export function toneOf(reason: BlockedReason): Hindrance['tone'] {
  if (reason.endsWith('_empty')) return 'hint';
  return PAUSES.some((pause) => pause === reason) ? 'wait' : 'fault';
}

interface Conditions {
  readonly market: LiveMarket;
  readonly limits: Limits;
  readonly isRemoved: boolean;
  readonly quote: 'stands' | 'worse' | 'none';
  /** What the bet adds to the exposure, and what the balance and the match's limit leave for it. Null when not known. */
  readonly needed: Amount | null;
  readonly balance: Amount | null;
  readonly liabilityLeft: Amount | null;
}

export const mistakeIn = ({ odds, stake }: Omit<TypedBet, 'terms'>, limits: Limits): Mistake | null =>
  odds && !odds.ok ? `odds_${odds.reason}` : stakeMistakeIn(stake, limits);

export function pauseIn(market: LiveMarket): BlockedReason | null {
  if (market.status === 'closed') return 'market_closed';
  if (market.isStale) return 'prices_stale';
  if (market.status === 'open') return null;
  return market.suspendedFor === 'result' ? 'awaiting_result' : (market.suspendedFor ?? 'market_suspended');
}

/** Why the bet cannot be sent now. A mistake comes before a pause, so that its message holds still to be read. */
export function blockedReason(typed: TypedBet, conditions: Conditions): BlockedReason | null {
  const { market, limits, isRemoved, quote, needed, balance, liabilityLeft } = conditions;
  if (market.status === 'closed') return 'market_closed';
  if (isRemoved) return 'runner_removed';
  const mistake = mistakeIn(typed, limits);
  if (mistake && mistake !== 'stake_empty') return mistake;
  const exceeds = (left: Amount | null): boolean =>
    needed !== null && needed > 0n && left !== null && needed > left;
  if (exceeds(balance)) return 'insufficient_funds';
  if (exceeds(liabilityLeft)) return 'liability_limit';
  return pauseIn(market) ?? (quote === 'none' ? 'no_quote' : quote === 'worse' ? 'quote_changed' : mistake);
}

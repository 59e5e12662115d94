import { isLocked, type StakeMistake, stakeMistakeIn } from '@pavilion/bet-slip';
import type { SportsbookOffers, SportsbookSlip } from '@pavilion/contract/sportsbook';
import {
  type Amount,
  amountFromWire,
  amountToNumber,
  parseTypedAmount,
  sum,
  type TypedAmount,
  ZERO,
} from '@pavilion/money';
import { acceptsOdds, combinedOdds, fixedOddsFrom, fixedReturn } from '@pavilion/odds';
import { type Choice, choiceKey, type Mode, sharesEvent, type SlipState } from './slip-state';

export interface Line {
  readonly choice: Choice;
  /** The price now, or the last one known. */
  readonly odds: number;
  readonly trouble?: 'closed' | 'suspended' | 'same_event';
  readonly delayMs: number;
}

type StakeProblem = StakeMistake | 'payout';

export interface Situation {
  /** Left out until they have been fetched. */
  readonly offers?: SportsbookOffers;
  readonly isStale: boolean;
  readonly locale: string;
  readonly limits: { minStake: number; maxStake: number };
  readonly balance?: number;
}

export interface Summary {
  readonly mode: Mode;
  readonly lines: Line[];
  readonly odds: number;
  readonly staked: Amount;
  readonly returns: Amount;
  /** Why it cannot be sent now. */
  readonly blocked?: StakeProblem | Line['trouble'] | 'stale';
  /** Those whose price has moved in a way that the player has not accepted. */
  readonly moved: Line[];
  readonly slip: SportsbookSlip;
}

function lineOf(choice: Choice, offers: SportsbookOffers | undefined): Line {
  if (!offers) return { choice, odds: choice.odds, delayMs: 0 };
  const market = offers.events
    .flatMap(({ markets }) => markets)
    .find(({ marketKey }) => marketKey === choice.marketKey);
  const selection = market?.selections.find(({ selectionId }) => selectionId === choice.selectionId);
  const trouble = !selection ? 'closed' : selection.odds === null ? 'suspended' : undefined;
  return { choice, odds: selection?.odds ?? choice.odds, trouble, delayMs: market?.betDelayMs ?? 0 };
}

function problemWith(
  stake: TypedAmount,
  staked: Amount,
  returns: Amount[],
  { limits, offers, balance }: Situation,
): StakeProblem | undefined {
  const mistake = stakeMistakeIn(stake, { min: limits.minStake, max: limits.maxStake });
  if (mistake) return mistake;
  if (offers && returns.some((each) => each > amountFromWire(offers.maxPayout))) return 'payout';
  return balance !== undefined && staked > amountFromWire(balance) ? 'insufficient_funds' : undefined;
}

const legsOf = (lines: Line[]): { odds: number }[] =>
  lines.map(({ odds }) => ({ odds: fixedOddsFrom(odds) }));

/** The slip as it would be placed now, by the arithmetic that the server uses. Singles all take the one stake. */
export function summarise({ choices, accept, ...state }: SlipState, situation: Situation): Summary {
  const canCombine = !choices.some((choice) => sharesEvent(choice, choices));
  const mode = choices.length < 2 ? 'singles' : (state.mode ?? (canCombine ? 'accumulator' : 'singles'));
  const sentLegs = isLocked(state.placing) ? state.sent?.bets.flatMap(({ legs }) => legs) : undefined;
  const lines = choices.map((choice): Line => {
    const line = lineOf(choice, situation.offers);
    // A bet that may have been placed is shown as it was sent.
    const sent = sentLegs?.find((leg) => choiceKey(leg) === choiceKey(choice));
    if (sent) return { choice, odds: sent.odds, delayMs: line.delayMs };
    return mode === 'accumulator' && sharesEvent(choice, choices) ? { ...line, trouble: 'same_event' } : line;
  });
  const bets = mode === 'accumulator' ? [lines] : lines.map((line) => [line]);
  const typed = parseTypedAmount(state.stake, situation.locale);
  const stake = typed.ok ? typed.amount : ZERO;
  const staked = sum(bets.map(() => stake));
  const returns = bets.map((bet) => fixedReturn(stake, legsOf(bet)));
  const problem = problemWith(typed, staked, returns, situation);
  const pause = situation.isStale ? 'stale' : lines.find(({ trouble }) => trouble)?.trouble;
  // A mistake comes before a pause, so that its message holds still to be read.
  const blocked = problem === 'stake_empty' ? (pause ?? problem) : (problem ?? pause);
  return {
    mode,
    lines,
    staked,
    odds: Number(combinedOdds(legsOf(lines))) / 100,
    returns: sum(returns),
    // A bet that is on its way may itself be what emptied the balance.
    blocked: isLocked(state.placing) ? undefined : blocked,
    moved: lines.filter(
      ({ choice, odds }) => !acceptsOdds(accept, fixedOddsFrom(choice.odds), fixedOddsFrom(odds)),
    ),
    slip: {
      accept,
      bets: bets.map((bet) => ({
        stake: amountToNumber(stake),
        legs: bet.map(({ choice: { marketKey, selectionId }, odds }) => ({ marketKey, selectionId, odds })),
      })),
    },
  };
}

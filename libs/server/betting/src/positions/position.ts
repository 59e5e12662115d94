import type { MarketKind, MarketResult } from '@pavilion/contract/matches';
import { amount, type Amount, negate, ZERO } from '@pavilion/money';
import {
  type AnyTerms,
  fancyHoldOf,
  type FancyPosition,
  holdOf,
  oppositeSide,
  type Position,
  profitByRuns,
  profitByWinner,
  settleFancy,
  settlePosition,
  type Terms,
  withFancyMatched,
  withFancyUnmatched,
  withMatched,
  withUnmatched,
} from '@pavilion/odds';
import { type MarketRow, winnerIndexes } from '../markets/market-row';

// Every kind of market keeps a `Position`. A fancy market's has an entry for each line, in place of each runner.
export const asFancy = (position: Position): FancyPosition => position as FancyPosition;

/** A bet, or a part of one, in any kind of market. Against the house, `price` is the rate. */
export interface Stake extends Terms {
  readonly kind: MarketKind;
  readonly runnerIndex: number;
  readonly line: number | null;
}

export const termsOf = ({ kind, side, price, stake }: Stake): AnyTerms =>
  kind === 'match_odds' ? { side, price, stake } : { side, rate: price, stake };

export const otherSideOf = (bet: Stake): Stake => ({ ...bet, side: oppositeSide(bet.side) });

export function plusMatched(position: Position, bet: Stake): Position {
  const { side, price: rate, stake, line } = bet;
  return line === null
    ? withMatched(position, bet.runnerIndex, termsOf(bet))
    : withFancyMatched(asFancy(position), { side, rate, stake, line });
}

export function plusUnmatched(position: Position, bet: Stake): Position {
  const { side, price: rate, stake, line } = bet;
  return line === null
    ? withUnmatched(position, bet.runnerIndex, termsOf(bet))
    : withFancyUnmatched(asFancy(position), { side, rate, stake, line });
}

export const minusUnmatched = (
  position: Position,
  { kind, runnerIndex, line, side, price, stake }: Stake,
): Position => plusUnmatched(position, { kind, runnerIndex, line, side, price, stake: negate(stake) });

export const holdIn = (kind: MarketKind, position: Position): Amount =>
  kind === 'fancy' ? fancyHoldOf(asFancy(position)) : holdOf(position);

/** The profit of the matched bets in each way that the market can end. */
export const outcomesIn = (kind: MarketKind, position: Position): Amount[] =>
  kind === 'fancy' ? profitByRuns(asFancy(position)).map(({ profit }) => profit) : profitByWinner(position);

/** A position's result before commission, rounded once. */
export function profitFrom(runners: MarketRow['runners'], position: Position, result: MarketResult): Amount {
  if ('void' in result) return ZERO;
  return 'runs' in result
    ? settleFancy(asFancy(position), result.runs)
    : settlePosition(position, winnerIndexes(runners, result));
}

/** JSON has no integers of this size, so amounts are stored as their digits. */
export type StoredPosition = [
  win: string,
  lose: string,
  unmatchedWin: string,
  unmatchedLose: string,
  line?: number,
][];

export const toStoredPosition = (position: Position): StoredPosition =>
  position.map((entry) => {
    const amounts = [
      `${entry.win}`,
      `${entry.lose}`,
      `${entry.unmatchedWin}`,
      `${entry.unmatchedLose}`,
    ] as const;
    return 'line' in entry ? [...amounts, Number(entry.line)] : [...amounts];
  });

export const fromStoredPosition = (stored: StoredPosition): Position =>
  stored.map(([win, lose, unmatchedWin, unmatchedLose, line]) => ({
    win: amount(BigInt(win)),
    lose: amount(BigInt(lose)),
    unmatchedWin: amount(BigInt(unmatchedWin)),
    unmatchedLose: amount(BigInt(unmatchedLose)),
    ...(line !== undefined && { line }),
  }));

import {
  add,
  type Amount,
  amount,
  ceilToCent,
  maxAmount,
  minAmount,
  negate,
  subtract,
  sum,
  ZERO,
} from '@pavilion/money';
import type { Price, Side } from './ladder';
import { rateProfit, type RateTerms } from './rates';

/** What one owner's bets on one runner make if it wins and if it loses. */
export interface RunnerPosition {
  readonly win: Amount;
  readonly lose: Amount;
  /** Unmatched orders count only their harm, so these two are never positive. */
  readonly unmatchedWin: Amount;
  readonly unmatchedLose: Amount;
}

/** One entry for every runner of a market, in the market's order, runners without bets included. */
export type Position = readonly RunnerPosition[];

export interface Terms {
  readonly side: Side;
  readonly price: Price;
  readonly stake: Amount;
}

export const FLAT_RUNNER: RunnerPosition = { win: ZERO, lose: ZERO, unmatchedWin: ZERO, unmatchedLose: ZERO };

export const flatPosition = (runnerCount: number): Position =>
  Array.from({ length: runnerCount }, () => FLAT_RUNNER);

/** stake × (price − 1). Exact, because stakes are whole cents. */
const backProfit = (stake: Amount, price: Price): Amount => amount((stake * BigInt(price - 100)) / 100n);

/** An exchange bet has a price and a bookmaker bet a rate. Their positions and holds follow the same rules. */
export type AnyTerms = Terms | RateTerms;

/** What the backer of a bet wins. */
export const backerProfitOf = (terms: AnyTerms): Amount =>
  'rate' in terms ? rateProfit(terms.stake, terms.rate) : backProfit(terms.stake, terms.price);

/** The most that a bet can lose. */
export const liabilityOf = (terms: AnyTerms): Amount =>
  terms.side === 'back' ? terms.stake : backerProfitOf(terms);

export function addMatched<Runner extends RunnerPosition>(runner: Runner, terms: AnyTerms): Runner {
  const [profit, { stake }] = [backerProfitOf(terms), terms];
  return terms.side === 'back'
    ? { ...runner, win: add(runner.win, profit), lose: subtract(runner.lose, stake) }
    : { ...runner, win: subtract(runner.win, profit), lose: add(runner.lose, stake) };
}

export function addUnmatched<Runner extends RunnerPosition>(runner: Runner, terms: AnyTerms): Runner {
  return terms.side === 'back'
    ? { ...runner, unmatchedLose: subtract(runner.unmatchedLose, liabilityOf(terms)) }
    : { ...runner, unmatchedWin: subtract(runner.unmatchedWin, liabilityOf(terms)) };
}

/** As if just the unmatched orders that would lose got matched. */
export const atItsWorst = <Runner extends RunnerPosition>(runner: Runner): Runner => ({
  ...runner,
  win: add(runner.win, runner.unmatchedWin),
  lose: add(runner.lose, runner.unmatchedLose),
});

export const matchedOnly = <Runner extends RunnerPosition>(position: readonly Runner[]): Runner[] =>
  position.map((runner) => ({ ...runner, unmatchedWin: ZERO, unmatchedLose: ZERO }));

export const withMatched = (position: Position, runnerIndex: number, terms: AnyTerms): Position =>
  position.map((runner, index) => (index === runnerIndex ? addMatched(runner, terms) : runner));

export const withUnmatched = (position: Position, runnerIndex: number, terms: AnyTerms): Position =>
  position.map((runner, index) => (index === runnerIndex ? addUnmatched(runner, terms) : runner));

/** The exact profit of the matched bets for each possible winner. */
export function profitByWinner(position: Position): Amount[] {
  const allLose = sum(position.map(({ lose }) => lose));
  return position.map(({ win, lose }) => amount(allLose - lose + win));
}

/** The profit for each possible winner if just the unmatched orders that would lose get matched. */
export function worstByWinner(position: Position): Amount[] {
  const allLose = position.reduce((total, { lose, unmatchedLose }) => total + lose + unmatchedLose, 0n);
  return position.map((runner) =>
    amount(allLose - runner.lose - runner.unmatchedLose + runner.win + runner.unmatchedWin),
  );
}

/** The worst of some outcomes as a loss: rounded up to 0.01 and never below zero. */
export const holdFor = (outcomes: readonly Amount[]): Amount =>
  ceilToCent(negate(outcomes.reduce(minAmount, ZERO)));

/** What a wallet must hold for a position. */
export const holdOf = (position: Position): Amount => holdFor(worstByWinner(position));

/** How much more a wallet must hold to place an order. Zero for a hedge, which is accepted on an empty balance. */
export function extraHold(position: Position, runnerIndex: number, terms: AnyTerms): Amount {
  return maxAmount(ZERO, subtract(holdOf(withUnmatched(position, runnerIndex, terms)), holdOf(position)));
}

import { ACCUMULATOR, isEditable, isUnplaced, type StakeMistake, stakeMistakeIn } from '@pavilion/bet-slip';
import { type Amount, amountFromWire, parseTypedAmount, subtract, ZERO } from '@pavilion/money';
import {
  betCost,
  betReturn,
  type BetSystem,
  combinedOdds,
  fixedOddsFrom,
  linesOf,
  systemsFor,
} from '@pavilion/odds';
import type { BookEntry } from './choices';
import { type Line, shareAnEvent } from './slip-lines';

export interface Situation {
  readonly isStale: boolean;
  readonly locale: string;
  readonly limits: { min: number; max: number };
  readonly maxPayout?: number;
  readonly balance: Amount | null;
}

/** A bet that the slip's choices can make: a single, the accumulator or a system. */
export interface Row {
  readonly id: string;
  /** Left out for a multiple on which nothing was typed. */
  readonly entry?: BookEntry;
  readonly lines: readonly Line[];
  readonly system?: BetSystem;
  /** How many accumulators each take the stake. */
  readonly count: number;
  readonly stake: Amount;
  readonly cost: Amount;
  readonly returns: Amount;
  /** What the rows before it leave of the balance. */
  readonly balance: Amount | null;
  /** Why it cannot be sent now. */
  readonly blocked?: StakeMistake | Line['trouble'] | 'payout' | 'same_event' | 'stale';
}

type Outline = Pick<Row, 'id' | 'entry' | 'lines' | 'system'>;

const legsOf = (lines: readonly Line[]): { odds: number }[] =>
  lines.map(({ odds }) => ({ odds: fixedOddsFrom(odds) }));

export const oddsOf = (lines: readonly Line[]): number => Number(combinedOdds(legsOf(lines))) / 100;

export const isStaked = (row: Row): row is Row & { entry: BookEntry } =>
  row.entry !== undefined && isUnplaced(row.entry) && row.entry.stake !== '';

/** With two choices from one event, only a multiple that was staked before is listed, to say why it cannot go. */
function multiplesOf(lines: readonly Line[], entries: readonly BookEntry[]): Outline[] {
  if (lines.length < 2) return [];
  return [undefined, ...systemsFor(lines.length)]
    .map((system) => {
      const id = system ?? ACCUMULATOR;
      return { id, system, lines, entry: entries.find((each) => each.id === id) };
    })
    .filter(({ entry }) => (entry ? isUnplaced(entry) : !shareAnEvent(lines)));
}

/** Each bet as it would be placed now, by the arithmetic that the server uses. They share one balance, in this order. */
export function rowsOf(lines: readonly Line[], entries: readonly BookEntry[], situation: Situation): Row[] {
  const { isStale, locale, limits, maxPayout } = situation;
  let left = situation.balance;

  function rowOf(outline: Outline): Row {
    const typed = parseTypedAmount(outline.entry?.stake ?? '', locale);
    const stake = typed.ok ? typed.amount : ZERO;
    const bet = { system: outline.system, legs: legsOf(outline.lines) };
    const [cost, returns, balance] = [betCost(stake, bet), betReturn(stake, bet), left];
    const row = { ...outline, count: linesOf(bet).length, stake, cost, returns, balance };
    // A bet that is on its way may itself be what emptied the balance.
    if (outline.entry && !isEditable(outline.entry)) return row;

    function problem(): Row['blocked'] {
      if (shareAnEvent(outline.lines)) return 'same_event';
      const mistake = stakeMistakeIn(typed, limits);
      if (mistake) return mistake;
      if (cost > amountFromWire(limits.max)) return 'stake_too_high';
      if (maxPayout !== undefined && returns > amountFromWire(maxPayout)) return 'payout';
      return balance !== null && cost > balance ? 'insufficient_funds' : undefined;
    }
    const pause = isStale ? 'stale' : outline.lines.find(({ trouble }) => trouble)?.trouble;
    // A mistake comes before a pause, so that its message holds still to be read.
    const blocked = problem() ?? pause;
    if (!blocked && left !== null) left = subtract(left, cost);
    return { ...row, blocked };
  }

  const singles = lines.map((line) => ({ id: line.entry.id, entry: line.entry, lines: [line] }));
  return [...singles, ...multiplesOf(lines, entries)].map(rowOf);
}

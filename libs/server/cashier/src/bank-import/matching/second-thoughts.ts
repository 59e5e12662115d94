import type { RequestRow } from '../../tables';
import type { CellsOf } from '../lines/columns';
import type { BankLine } from '../lines/line';
import { couldBeRoundedFrom, isRounded } from '../lines/references';
import { speaksOfReversal } from '../lines/words';
import type { Arrival } from './arrival';

export interface Judged {
  readonly line: BankLine;
  readonly deposits: readonly RequestRow[];
  readonly arrival: Arrival;
}

/** With so many different amounts, a number is an account's or a telephone's, and not one payment's. */
const AMOUNTS_OF_A_SHARED_NUMBER = 3;
const MIN_OWN_REFERENCE_LENGTH = 6;

function add<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function objectionOf({ line, arrival }: Judged): string | undefined {
  const at = `Line ${line.row.line}`;
  if (arrival.kind === 'out') return `${at} sends money out under the same reference.`;
  const isHarmless = arrival.kind === 'in' || arrival.kind === 'foreign' || line.amount === 0n;
  return isHarmless ? undefined : `${at} has the same reference. ${arrival.why}`;
}

/** Gives the reason, from the file's other lines, why a credit may not have stayed. Their order plays no part. */
export function secondThoughts(
  all: readonly Judged[],
  cellsOf: CellsOf,
): (line: BankLine, deposit: RequestRow) => string | undefined {
  const ownReferences = ({ row, amount }: BankLine): string[] =>
    cellsOf(row, 'reference')
      .filter(
        ({ value }) => value.length >= MIN_OWN_REFERENCE_LENGTH && /[1-9]/.test(value) && !isRounded(value),
      )
      .map(({ value }) => `${amount} ${value}`);

  const objections = new Map<RequestRow, string>();
  const amounts = new Map<RequestRow, Set<bigint | null>>();
  const byOwnReference = new Map<string, number>();
  const reversals = new Map<bigint | null, number>();
  const rounded = new Map<bigint | null, { cell: string; line: number }[]>();
  for (const judged of all) {
    const { line, deposits, arrival } = judged;
    const objection = objectionOf(judged);
    for (const deposit of deposits) {
      if (objection && !objections.has(deposit)) objections.set(deposit, objection);
      if (arrival.kind === 'in') amounts.set(deposit, (amounts.get(deposit) ?? new Set()).add(line.amount));
    }
    if (!objection || deposits.length > 0 || !line.amount) continue;
    for (const key of ownReferences(line)) byOwnReference.set(key, line.row.line);
    for (const cell of line.texts.filter(isRounded)) add(rounded, line.amount, { cell, line: line.row.line });
    // A line whose own status is `reversed` is the payment itself, and undoes no other.
    if (arrival.kind !== 'failed' && speaksOfReversal([...line.row.cells, ...line.texts].join(' ')))
      reversals.set(line.amount, line.row.line);
  }

  return (line, deposit) => {
    const objection = objections.get(deposit);
    if (objection) return objection;
    if ((amounts.get(deposit)?.size ?? 0) >= AMOUNTS_OF_A_SHARED_NUMBER)
      return "Lines of several amounts hold this number, so it may be an account's and not a payment's.";
    const undoing =
      ownReferences(line)
        .map((key) => byOwnReference.get(key))
        .find(Boolean) ??
      rounded.get(line.amount)?.find(({ cell }) => couldBeRoundedFrom(cell, deposit.reference ?? ''))?.line ??
      reversals.get(line.amount);
    return undoing === undefined ? undefined : `Line ${undoing} has the same amount, and may reverse it.`;
  };
}

import type { RequestRow } from '../../tables';
import type { Cell, CellsOf } from '../lines/columns';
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

const ID_HEADING = /(?:[ _]id|[ _a-z]I[Dd])$/;

const isOwnReference = (value: string): boolean =>
  value.length >= MIN_OWN_REFERENCE_LENGTH && /[1-9]/.test(value) && !isRounded(value);

const isReversal = ({ row, texts }: BankLine): boolean =>
  speaksOfReversal([...row.cells, ...texts].join(' '));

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

/**
 * A refund or a dispute often has another sum and no bank reference, and names the payment by the gateway's own id.
 * Gives, for each credit, the line that does so. An id that several credits share is a batch's or an account's.
 */
function takenBackById(all: readonly Judged[], cellsOf: CellsOf): Map<BankLine, string> {
  const idsOf = ({ row }: BankLine): Cell[] =>
    cellsOf(row, 'reference', 'text').filter(
      ({ role, heading, value }) =>
        isOwnReference(value) && (role === 'reference' || ID_HEADING.test(heading)),
    );
  const credits = new Map<string, { line: BankLine; column: number }[]>();
  for (const { line, arrival } of all)
    if (arrival.kind === 'in')
      for (const { value, column } of idsOf(line)) add(credits, value, { line, column });

  const takenBack = new Map<BankLine, string>();
  for (const { line, arrival } of all) {
    if (arrival.kind === 'in' || arrival.kind === 'foreign' || !line.amount) continue;
    for (const { value, column } of idsOf(line)) {
      const holders = credits.get(value) ?? [];
      const [credit] = holders;
      if (!credit || holders.some((holder) => holder.line !== credit.line)) continue;
      // A failed try shares its order's id with the payment that followed, and takes nothing back.
      const pointsToIt = arrival.kind === 'out' && holders.every((holder) => holder.column !== column);
      const why = `Line ${line.row.line} names this payment (${value.slice(0, 60)}), and may take money back.`;
      if (pointsToIt || isReversal(line)) takenBack.set(credit.line, why);
    }
  }
  return takenBack;
}

/** Gives the reason, from the file's other lines, why a credit may not have stayed. Their order plays no part. */
export function secondThoughts(
  all: readonly Judged[],
  cellsOf: CellsOf,
): (line: BankLine, deposit: RequestRow) => string | undefined {
  const ownReferences = ({ row, amount }: BankLine): string[] =>
    cellsOf(row, 'reference')
      .filter(({ value }) => isOwnReference(value))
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
    const isNegativeCredit =
      arrival.kind === 'out' && cellsOf(line.row, 'credit').some(({ value }) => /[1-9]/.test(value));
    if (isNegativeCredit || (arrival.kind !== 'failed' && isReversal(line)))
      reversals.set(line.amount, line.row.line);
  }

  const takenBack = takenBackById(all, cellsOf);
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
    if (undoing === undefined) return takenBack.get(line);
    return `Line ${undoing} has the same amount, and may reverse it.`;
  };
}

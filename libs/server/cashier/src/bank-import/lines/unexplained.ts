import type { BankLayout } from '@pavilion/contract/cashier';
import type { Row } from '../files/rows';
import type { Table } from '../layout/find-table';
import { roleOfHeading } from '../layout/headings';
import { exactly, plainWords } from '../layout/spelling';
import type { CellsOf } from './columns';
import { isBlank } from './figures';
import { standingOf, typedSide } from './words';

const NAMES_WHO_OR_HOW =
  /card|account|product|mode|method|instrument|channel|country|city|branch|bank|zone|pay[ae][er]|party|remitter|sender|customer|merchant|beneficiary|purpose|tags?$/i;
const RAIL = exactly('upi|imps|neft|rtgs|sepa|swift|bkash|nagad|transfer|na|n a');
/** So many different values, with none repeated, are names or notes. */
const VALUES_OF_FREE_TEXT = 5;

const couldBeStatus = (value: string): boolean => /^(?=.*\p{L})[\p{L}\p{M} _-]{1,25}$/u.test(value);

/**
 * A column of short words under an unknown heading may be a status, in words that no list will ever hold. Gives the
 * doubt that it casts on a row, unless a status or a balance shows what was booked.
 */
export function unexplainedWords(
  { headings, rows }: Table,
  { roles }: BankLayout,
  cellsOf: CellsOf,
): (row: Row) => string | undefined {
  if (roles.includes('status')) return () => undefined;
  const isSuspect = headings.map((heading, column) => {
    if (roles[column] !== 'text' || roleOfHeading(heading) || NAMES_WHO_OR_HOW.test(heading)) return false;
    const values = rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !isBlank(cell));
    const isFreeText = values.length >= VALUES_OF_FREE_TEXT && new Set(values).size === values.length;
    return !isFreeText && values.filter(couldBeStatus).length * 2 > values.length;
  });
  const isHarmless = (value: string): boolean =>
    RAIL.test(plainWords(value)) || standingOf(value) === 'settled' || typedSide(value) === 'in';
  return (row) => {
    if (cellsOf(row, 'balance').some(({ value }) => !isBlank(value))) return undefined;
    const cell = cellsOf(row, 'text').find(
      ({ column, value }) => isSuspect[column] && couldBeStatus(value) && !isHarmless(value),
    );
    return (
      cell && `It may not have gone through: ${cell.says()}. Mark that column as a status, or as not needed.`
    );
  };
}

import { type ColumnRole, SINGLE_ROLES } from '@pavilion/contract/cashier';
import { TETHER_CONTRACTS } from '../../gateways/accounts';
import { isCurrency } from '../lines/currencies';
import { isBlank, isDate, isFigure } from '../lines/figures';
import { plainSide, speaksOfReversal, standingOf, typedSide } from '../lines/words';
import type { Table } from './find-table';
import { MONEY_ROLES, roleOfHeading } from './headings';

/** Where `Credit` says what kind of card or account it is, and not where the money went. */
const NAMES_A_KIND = /card|account|product|mode|method|instrument|funding|country/i;
const KNOWN_HEADINGS_ENOUGH = 4;

/** A total or a shifted row puts a stray value in any column. */
const mostly = (values: readonly string[], is: (value: string) => unknown): boolean =>
  values.filter(is).length * 2 > values.length;

function isStatusColumn(values: readonly string[], rowCount: number, named: ColumnRole | undefined): boolean {
  const standings = values.flatMap((value) => standingOf(value) ?? []);
  if (values.every(typedSide)) return false;
  if (standings.includes('settled') && standings.length * 2 > rowCount) return true;
  // `Refund` is as often a kind of payment as a status.
  const isOneWordEach = values.length === rowCount && values.every((value) => /^\D{1,25}$/.test(value));
  return !named && isOneWordEach && values.some((value) => standingOf(value) && !speaksOfReversal(value));
}

function isDirectionColumn(values: readonly string[]): boolean {
  const marks = new Set(values.map((value) => value.toUpperCase()));
  const isPair = marks.size === 2 && ['CD', 'HS', '+-'].includes([...marks].sort().join(''));
  return isPair || mostly(values, plainSide);
}

/** What a column holds counts for more than what it is called. */
function roleOf(heading: string, values: readonly string[], rowCount: number): ColumnRole {
  const named = roleOfHeading(heading);
  // `Refund status` is empty while all is well, and stops a line by being filled in.
  if (named === 'status' && speaksOfReversal(heading)) return 'text';
  if (values.length === 0) return named ?? 'text';
  if (named === 'ignore' && /status$/i.test(heading)) return named;
  if (named === 'status' || isStatusColumn(values, rowCount, named)) return 'status';
  if (named === 'balanceSign') return named;
  // `Debit/Credit` may head the sums themselves.
  if (named === 'direction' && mostly(values, (value) => isFigure(value) && /\d[.,]\d\d/.test(value)))
    return 'amount';
  if (named !== 'text' && !NAMES_A_KIND.test(heading) && isDirectionColumn(values)) return 'direction';
  const isTether = (value: string): boolean =>
    TETHER_CONTRACTS.some((contract) => contract.toLowerCase() === value.toLowerCase());
  if (named !== 'to' && named !== 'from' && values.some(isTether)) return 'contract';
  if (named) return named;
  if (mostly(values, isCurrency)) return 'currency';
  return mostly(values, isDate) ? 'date' : 'text';
}

/** Of several amounts, the plain one is the payment's: the others are net of fees, or its worth in dollars. */
const rankOf = (heading: string): number => (/^net|^value|opening|previous/i.test(heading) ? 1 : 0);

function keepOneOfEach(roles: ColumnRole[], headings: readonly string[]): void {
  for (const role of SINGLE_ROLES) {
    const [, ...others] = [...roles.keys()]
      .filter((column) => roles[column] === role)
      .sort((a, b) => rankOf(headings[a] ?? '') - rankOf(headings[b] ?? ''));
    for (const column of others) roles[column] = role === 'to' ? 'text' : 'ignore';
  }
}

/** `isKnown` is false where the headings say too little to be relied on, and the roles are only a start for staff. */
export function guessRoles({ headings, samples }: Table): { roles: ColumnRole[]; isKnown: boolean } {
  const columns = headings.map((_, column) =>
    samples.map(({ cells }) => cells[column] ?? '').filter((cell) => cell === '-' || !isBlank(cell)),
  );
  const roles = columns.map((values, column) =>
    roleOf(headings[column] ?? '', values.every(isBlank) ? [] : values, samples.length),
  );
  keepOneOfEach(roles, headings);

  // Some banks follow the balance with a Dr/Cr of its own.
  const afterBalance = roles.indexOf('balance') + 1;
  const isSide = (column: number): boolean =>
    roles[column] === 'direction' && !!columns[column]?.every(plainSide);
  const hasOtherSide = roles.some(
    (role, column) => role === 'credit' || (column < afterBalance && isSide(column)),
  );
  if (afterBalance > 0 && isSide(afterBalance) && hasOtherSide) roles[afterBalance] = 'balanceSign';

  if (!roles.some((role) => MONEY_ROLES.includes(role))) {
    const isSum = (value: string): boolean => isFigure(value) && !/^\d{8,}$/.test(value);
    const sums = [...roles.keys()].filter(
      (column) => roles[column] === 'text' && columns[column]?.some(isSum) && columns[column].every(isSum),
    );
    if (sums.length === 1) roles[sums[0] ?? 0] = 'amount';
    return { roles, isKnown: false };
  }
  const known = headings.filter(
    (heading, column) => roles[column] !== 'text' || roleOfHeading(heading),
  ).length;
  return { roles, isKnown: known >= Math.min(KNOWN_HEADINGS_ENOUGH, headings.filter(Boolean).length / 2) };
}

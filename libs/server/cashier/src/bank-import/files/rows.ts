import {
  MAX_BANK_STATEMENT_COLUMNS,
  MAX_BANK_STATEMENT_ROWS,
  MAX_BANK_TITLE_ROWS,
} from '@pavilion/contract/cashier';
import { asciiDigits } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** Before look-alike characters were folded, which is all that sets a forged token's name apart. */
  readonly written: readonly string[];
  /** A stray quotation mark drew the following lines into one of its cells. */
  readonly swallowsLines?: boolean;
}

export interface Sheet {
  readonly name: string;
  /** Without the blank ones. */
  readonly rows: readonly Row[];
  readonly delimiter?: string;
}

const MAX_CELL_LENGTH = 5000;

export const unreadable = (cause: string): AppError => new AppError('BANK_STATEMENT_UNREADABLE', { cause });
export const tooLong = (): AppError =>
  unreadable(`it has over ${MAX_BANK_STATEMENT_ROWS.toLocaleString('en')} rows. Export a shorter period.`);

/** `="0123"` and `'0123` are how exports keep a spreadsheet from reading a number. */
const unwrapped = (cell: string): string =>
  cell
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(.*?)'?$/, '$1')
    .trim();

export const cleanCell = (cell: string): string =>
  unwrapped(
    cell
      .normalize('NFKC')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .replace(/[\p{Cf}\p{Cs}]/gu, '')
      .replace(/(?!\d)[\p{Nd}٫٬]/gu, asciiDigits),
  );

/** Adds a row unless it is blank, and holds the file to its limits. */
export function addRow(rows: Row[], line: number, given: readonly string[], swallowsLines = false): void {
  if (given.slice(MAX_BANK_STATEMENT_COLUMNS).some((cell) => cell.trim()))
    throw unreadable(`line ${line} has over ${MAX_BANK_STATEMENT_COLUMNS} columns.`);
  if (given.some((cell) => cell.length > MAX_CELL_LENGTH))
    throw unreadable(`line ${line} has a cell of over ${MAX_CELL_LENGTH.toLocaleString('en')} characters.`);
  const written = given.slice(0, MAX_BANK_STATEMENT_COLUMNS).map(unwrapped);
  const cells = written.map((cell) => cell && cleanCell(cell));
  if (cells.some(Boolean)) rows.push({ line, cells, written, swallowsLines });
  if (rows.length > MAX_BANK_STATEMENT_ROWS + MAX_BANK_TITLE_ROWS) throw tooLong();
}

export const filledCount = (cells: readonly string[]): number => cells.filter(Boolean).length;

/** Up to the last cell that holds something. */
export const extentOf = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1;

/** The most frequent of these numbers, and the smaller of two that are as frequent. */
export function commonest(numbers: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [[value, count] = [0, 0]] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b);
  return { value, count };
}

import { createHash } from 'node:crypto';
import { MAX_BANK_STATEMENT_ROWS, MAX_BANK_TITLE_ROWS } from '@pavilion/contract/cashier';
import { commonest, extentOf, filledCount, type Row, type Sheet, tooLong } from '../files/rows';
import { isBlank, isDate, isFigure } from '../lines/figures';
import { headingScore, roleOfHeading } from './headings';

export interface Table {
  readonly titles: readonly Row[];
  readonly header: Row | undefined;
  readonly rows: readonly Row[];
  /** The first of the rows that look like payments, from which columns are judged. */
  readonly samples: readonly Row[];
  /** One for each column, and empty where it has none. */
  readonly headings: readonly string[];
  readonly signature: string;
  readonly delimiter?: string;
}

const MAX_SAMPLES = 300;

const digest = (parts: readonly string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex');

export const signatureOf = ({ cells }: Row): string =>
  digest(['headings', ...cells.slice(0, extentOf(cells)).map((cell) => cell.toLowerCase())]);

/** With no headings there is only the kind of each column to go by. A column of money may be empty on some days. */
function signatureOfValues(samples: readonly Row[], width: number): string {
  const kinds = Array.from({ length: width }, (_, column) => {
    const values = samples.map(({ cells }) => cells[column] ?? '').filter((cell) => !isBlank(cell));
    const mostly = (is: (cell: string) => boolean): boolean => values.filter(is).length * 2 >= values.length;
    return values.length > 0 && mostly(isDate) ? 'date' : mostly(isFigure) ? 'figure' : 'text';
  });
  return digest(['values', ...kinds]);
}

const looksLikePayment = ({ cells }: Row): boolean => filledCount(cells) > 1 && cells.some(isFigure);

export const topRowsOf = ({ rows }: Sheet): readonly Row[] => rows.slice(0, MAX_BANK_TITLE_ROWS);

function bestBy(rows: readonly Row[], scoreOf: (row: Row, index: number) => number): Row | undefined {
  const scores = rows.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}

export function knownHeader(sheet: Sheet): Row | undefined {
  const top = topRowsOf(sheet);
  const header = bestBy(top, ({ cells }) => headingScore(cells));
  // `Amount` may span `Debit` and `Credit` in the row below.
  const below = header && top[top.indexOf(header) + 1];
  const roles = below && !below.cells.some((cell) => /\d/.test(cell)) ? below.cells.map(roleOfHeading) : [];
  return roles.includes('credit') && roles.includes('debit') ? below : header;
}

/** In any language: the fullest row of words alone that stands over a payment, and is nearly as wide. */
export function likelyHeader(sheet: Sheet): Row | undefined {
  const top = topRowsOf(sheet);
  const usual = commonest(top.filter(looksLikePayment).map(({ cells }) => filledCount(cells))).value;
  return bestBy(top, ({ cells }, index) => {
    const isWords = !cells.some((cell) => isFigure(cell) || isDate(cell));
    const isOverPayment = top.slice(index + 1, index + 3).some(looksLikePayment);
    return isWords && isOverPayment && filledCount(cells) >= Math.max(2, usual - 1) ? filledCount(cells) : 0;
  });
}

export function tableOf(sheet: Sheet, header: Row | undefined): Table {
  const at = header ? sheet.rows.indexOf(header) : -1;
  const rows = sheet.rows.slice(at + 1);
  if (rows.length > MAX_BANK_STATEMENT_ROWS) throw tooLong();
  const top = rows.slice(0, MAX_SAMPLES);
  const payments = top.filter(looksLikePayment);
  const samples = payments.length > 0 ? payments : top;
  const usualLength = commonest(samples.map(({ cells }) => cells.length)).value;
  const width = header
    ? Math.max(extentOf(header.cells), Math.min(header.cells.length, usualLength))
    : usualLength;
  return {
    titles: sheet.rows.slice(0, Math.max(at, 0)),
    header,
    rows,
    samples,
    headings: Array.from({ length: width }, (_, column) => header?.cells[column] ?? ''),
    signature: header ? signatureOf(header) : signatureOfValues(samples, width),
    delimiter: sheet.delimiter,
  };
}

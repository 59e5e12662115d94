import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { FileReply } from './file-reply';

/** A string is text, whatever it looks like. `{ decimal: '-12.50' }` is a number that never was a float. */
export type CsvCell = string | number | bigint | Date | { readonly decimal: string } | null | undefined;
export type CsvRow = readonly CsvCell[];

/** Without it Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** A spreadsheet would drop a leading zero, round a long reference, or read `12E4` as 120000. */
const MANGLED_NUMBER = /^(?:0\d+|\d{12,}|\d+e\d+)$/i;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;

const asText = (text: string): string =>
  FORMULA.test(text) || MANGLED_NUMBER.test(text) ? `'${text}` : text;

function written(cell: CsvCell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return asText(cell);
  if (typeof cell !== 'object') return String(cell);
  if ('decimal' in cell) return DECIMAL.test(cell.decimal) ? cell.decimal : asText(cell.decimal);
  return cell.toISOString().slice(0, 19).replace('T', ' ');
}

// Semicolons and tabs are quoted too, since some spreadsheets split on them.
const linesOf = (rows: readonly CsvRow[]): string =>
  stringify(
    rows.map((row) => row.map(written)),
    { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ },
  );

/** A CSV download, from rows or from pages of rows that are fetched as it is sent. Dates are in UTC. */
export function csvFile(
  fileName: string,
  header: readonly string[],
  rows: readonly CsvRow[] | AsyncIterable<readonly CsvRow[]>,
): FileReply {
  async function* text(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + linesOf([header]);
    for await (const page of Symbol.asyncIterator in rows ? rows : [rows]) yield linesOf(page);
  }
  return {
    fileName,
    contentType: 'text/csv; charset=utf-8',
    body: Readable.from(text(), { objectMode: false }),
  };
}

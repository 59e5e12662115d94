import { Readable } from 'node:stream';
import { localTime } from '@pavilion/contract';
import { stringify } from 'csv-stringify/sync';
import type { FileReply } from './file-reply';

/** A string is text, whatever it looks like. `{ decimal: '-12.50' }` is a number that never was a float. */
export type CsvCell =
  string | number | bigint | boolean | Date | { readonly decimal: string } | null | undefined;
export type CsvRow = readonly CsvCell[];

/** Without it Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** A spreadsheet would drop a leading zero, round a long reference, or read `12E4` as 120000. */
const MANGLED_NUMBER = /^(?:0\d+|\d{12,}|\d+e\d+)$/i;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;

const asText = (text: string): string =>
  FORMULA.test(text) || MANGLED_NUMBER.test(text) ? `'${text}` : text;

export interface CsvStyle {
  /** That dates are written in. Left out, UTC. */
  readonly timeZone?: string;
  /** Where people write 12,5, their spreadsheets expect semicolons between cells. */
  readonly decimal?: 'point' | 'comma';
}

function written(cell: CsvCell, { timeZone = 'UTC', decimal }: CsvStyle): string {
  const asNumber = (digits: string): string => (decimal === 'comma' ? digits.replace('.', ',') : digits);
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return asText(cell);
  if (typeof cell === 'boolean') return cell ? 'Yes' : 'No';
  if (typeof cell !== 'object') return asNumber(String(cell));
  if ('decimal' in cell) return DECIMAL.test(cell.decimal) ? asNumber(cell.decimal) : asText(cell.decimal);
  return localTime(cell, timeZone);
}

// Every separator is quoted, since a spreadsheet may split on another than ours.
export const csvLines = (rows: readonly CsvRow[], style: CsvStyle): string =>
  stringify(
    rows.map((row) => row.map((cell) => written(cell, style))),
    {
      delimiter: style.decimal === 'comma' ? ';' : ',',
      record_delimiter: 'windows',
      quoted_match: /[;\t\r\n]|^(?!-?\d+,\d+$).*,/,
    },
  );

/** A download of what `csvLines` wrote. */
export function csvDownload(fileName: string, parts: Iterable<string> | AsyncIterable<string>): FileReply {
  async function* text(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK;
    yield* parts;
  }
  return {
    fileName,
    contentType: 'text/csv; charset=utf-8',
    body: Readable.from(text(), { objectMode: false }),
  };
}

/** A CSV download, from rows or from pages of rows that are fetched as it is sent. */
export function csvFile(
  fileName: string,
  header: readonly string[],
  rows: readonly CsvRow[] | AsyncIterable<readonly CsvRow[]>,
  style: CsvStyle = {},
): FileReply {
  async function* parts(): AsyncGenerator<string> {
    yield csvLines([header], style);
    for await (const page of Symbol.asyncIterator in rows ? rows : [rows]) yield csvLines(page, style);
  }
  return csvDownload(fileName, parts());
}

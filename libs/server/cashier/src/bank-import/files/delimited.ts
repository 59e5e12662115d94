import { pipeline } from 'node:stream/promises';
import { MAX_BANK_TITLE_ROWS } from '@pavilion/contract/cashier';
import { CsvError, parse } from 'csv-parse';
import { piecesInTurns } from '../in-turns';
import { headingScore } from '../layout/headings';
import { addRow, cleanCell, commonest, type Row, type Sheet, unreadable } from './rows';

/** The comma is last because it also stands inside figures and narrations, and so loses a tie. */
const DELIMITERS = ['\t', ';', '|', '~', ','];
const MAX_SAMPLED_LINE_LENGTH = 4000;

/** Known headings count most, then how many lines split into the same number of cells, then that number. */
function fitOf(lines: readonly string[], delimiter: string): number {
  const rows = lines.map((line) => line.split(delimiter)).filter((cells) => cells.length > 1);
  const known = Math.max(0, ...rows.map((cells) => headingScore(cells.map(cleanCell))));
  const { value: width, count } = commonest(rows.map((cells) => cells.length));
  return known * 1e8 + count * 1e4 + width;
}

function delimiterOf(text: string): string {
  const lines = text
    .split('\n', MAX_BANK_TITLE_ROWS * 2)
    .map((line) =>
      line
        .slice(0, MAX_SAMPLED_LINE_LENGTH)
        .replace(/"([^"]*)"/g, (_all, inner: string) => inner.replace(/[\t;|~,]/g, ' ')),
    );
  const fits = DELIMITERS.map((delimiter) => fitOf(lines, delimiter));
  return DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',';
}

const occurrences = (text: string, part: string): number => text.split(part).length - 1;

export async function readDelimited(text: string): Promise<Sheet> {
  const delimiter = delimiterOf(text);
  const rows: Row[] = [];
  try {
    const parser = parse({
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      skip_empty_lines: true,
      on_record(record: string[], { lines }) {
        const wrapped = record.filter((cell) => cell.includes('\n'));
        const swallowsLines = wrapped.some(
          (cell) => occurrences(cell, delimiter) >= Math.max(record.length - 1, 2),
        );
        addRow(rows, lines - occurrences(wrapped.join(''), '\n'), record, swallowsLines);
        return null;
      },
    });
    await pipeline(piecesInTurns(text), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      `a quotation mark after line ${rows.at(-1)?.line ?? 0} is not closed, or is out of place.`,
    );
  }
  return { name: '', rows, delimiter };
}

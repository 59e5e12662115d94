import {
  type BankLayout,
  type BankReading,
  MAX_LAYOUT_WORD_LENGTH,
  MAX_LAYOUT_WORDS,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { type Row, type Sheet, unreadable } from '../files/rows';
import { isBlank } from '../lines/figures';
import { keyOfWord, standingOf, typedSide } from '../lines/words';
import { knownHeader, likelyHeader, signatureOf, type Table, tableOf, topRowsOf } from './find-table';
import { guessRoles } from './guess-roles';
import { MONEY_ROLES } from './headings';
import { findLayouts, toSavedLayout } from './saved-layouts';

/** What staff may have said about the file. */
export interface Choices {
  readonly sheet?: number;
  readonly headerLine?: number;
  readonly layout?: BankLayout;
  readonly decimalMark?: BankLayout['decimalMark'];
}

const SHOWN_ROWS = 6;
const SHOWN_TOP_LINES = 40;
const SHOWN_CHARACTERS = 80;

const shortened = (text: string): string =>
  text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;

/** A workbook often opens with a summary, so take the longest sheet of those with known headings. */
function likeliestSheet(sheets: readonly Sheet[]): number {
  if (sheets.length === 1) return 0;
  const scores = sheets.map((sheet) => (knownHeader(sheet) ? 1e6 : 0) + sheet.rows.length);
  return scores.indexOf(Math.max(...scores));
}

function chosenHeader(sheet: Sheet, headerLine: number): Row | undefined {
  const header = topRowsOf(sheet).find(({ line }) => line === headerLine);
  if (!header && headerLine !== 0)
    throw unreadable(`line ${headerLine} is blank, or too far down to hold the headings.`);
  return header;
}

function unknownWordsOf(
  { rows }: Table,
  { roles }: BankLayout,
  lines: ReadonlySet<number>,
): BankReading['unknownWords'] {
  const found = new Map<string, BankReading['unknownWords'][number]>();
  for (const role of ['status', 'direction'] as const)
    for (const column of [...roles.keys()].filter((each) => roles[each] === role))
      for (const word of new Set(
        rows.flatMap(({ line, cells }) => (lines.has(line) && cells[column]) || []),
      )) {
        const isKnown = standingOf(word) ?? (role === 'direction' && typedSide(word));
        if (
          !isKnown &&
          !isBlank(word) &&
          word.length <= MAX_LAYOUT_WORD_LENGTH &&
          !found.has(keyOfWord(word))
        )
          found.set(keyOfWord(word), { word, role });
      }
  return [...found.values()].slice(0, MAX_LAYOUT_WORDS);
}

export interface ChosenLayout extends Pick<BankReading, 'sheet' | 'layout' | 'source' | 'saved'> {
  readonly table: Table;
}

/** What staff say now comes first, then a layout that they saved, then the headings and values. */
export async function chooseLayout(
  db: Db,
  sheets: readonly Sheet[],
  brandIds: readonly string[] | null,
  choices: Choices,
): Promise<ChosenLayout> {
  const at = choices.sheet ?? likeliestSheet(sheets);
  const sheet = sheets[at];
  if (!sheet && choices.sheet !== undefined) throw unreadable('it has no such sheet.');
  if (!sheet?.rows.length) throw unreadable(sheets.length > 1 ? 'that sheet is empty.' : 'it is empty.');

  const { headerLine } = choices;
  let table = tableOf(
    sheet,
    headerLine === undefined ? (knownHeader(sheet) ?? likelyHeader(sheet)) : chosenHeader(sheet, headerLine),
  );
  // Staff may once have pointed to another row as the headings.
  const headers = new Map(
    headerLine === undefined
      ? topRowsOf(sheet)
          .map((row) => [signatureOf(row), row] as const)
          .reverse()
      : [],
  );
  const [saved] = await findLayouts(db, brandIds, [table.signature, ...headers.keys()]);
  if (saved && saved.signature !== table.signature) table = tableOf(sheet, headers.get(saved.signature));

  const guess = guessRoles(table);
  const given = choices.layout ?? saved?.layout ?? { roles: guess.roles, words: [] };
  const roles = table.headings.map((_, column) => given.roles[column] ?? 'text');
  const source = choices.layout ? 'staff' : saved ? 'saved' : guess.isKnown ? 'headings' : 'unknown';
  return {
    sheet: at,
    table,
    layout: { ...given, roles, decimalMark: choices.decimalMark ?? given.decimalMark },
    source: roles.some((role) => MONEY_ROLES.includes(role)) ? source : 'unknown',
    saved: saved ? toSavedLayout(saved) : null,
  };
}

/** What staff see of how the file was read. `paymentLines` leaves totals and notes out of the words to explain. */
export function describeReading(
  sheets: readonly Sheet[],
  { table, ...chosen }: ChosenLayout,
  paymentLines: ReadonlySet<number>,
): BankReading {
  const { header, headings, titles, rows, samples, signature } = table;
  const top = [
    ...titles,
    ...(header ? [header] : []),
    ...rows.slice(0, Math.max(SHOWN_TOP_LINES - titles.length, 0)),
  ];
  return {
    ...chosen,
    sheets: sheets.map(({ name }) => shortened(name)),
    headerLine: header?.line ?? 0,
    headings: headings.map(shortened),
    topLines: top.map(({ line, cells }) => ({ line, text: shortened(cells.filter(Boolean).join(' · ')) })),
    firstRows: samples.slice(0, SHOWN_ROWS).map(({ line, cells }) => ({
      line,
      cells: headings.map((_, column) => shortened(cells[column] ?? '')),
    })),
    signature,
    unknownWords: unknownWordsOf(table, chosen.layout, paymentLines),
  };
}

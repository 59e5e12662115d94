import type { Row } from '../files/rows';
import { plainWords } from '../layout/spelling';
import { type DecimalMark, isDate, readFigure } from './figures';
import type { BankLine } from './line';
import { referencesIn } from './references';
import { warningIn } from './words';

const OPENING =
  /^(opening bal|balance (b f|bf|brought)|b f\b|brought forward|solde initial|ancien solde|saldo ini[cz]ial)/;
const SUMMARY =
  /^((grand |sub ?)?total(s|e|es)?\b|closing bal|balance (c f|cf|carried)|sum(me)?\b|solde |saldo )/;
const BALANCE = /\bbal|^solde|^saldo/;
const SECTION = /^(\p{L}+ ){1,2}(transactions|payments|transfers|deposits|items)( report| list| history)?$/u;

export function noteLine(row: Row, note: string): BankLine {
  const texts = row.cells.filter(Boolean);
  const references = texts.flatMap(referencesIn);
  return {
    row,
    date: '',
    texts,
    references,
    note,
    amount: null,
    isNegative: false,
    fee: 0n,
    balance: null,
    evidence: [],
    currencies: [],
  };
}

const labelled = (form: RegExp, { cells }: Row): boolean =>
  cells.some((cell) => cell.length < 60 && form.test(plainWords(cell)));

/** A dated row that begins with `Total` is a payment to a firm of that name. */
export const isSummary = (row: Row): boolean =>
  labelled(OPENING, row) || (labelled(SUMMARY, row) && (!row.cells.some(isDate) || labelled(BALANCE, row)));

export const isSectionTitle = ({ cells }: Row): boolean => SECTION.test(plainWords(cells.join(' ')));

/** Why the rows under `Pending transactions` are in doubt. */
export function doubtFrom({ line, cells }: Row): string | undefined {
  const text = cells.filter(Boolean).join(' ');
  const [words, warning] = [plainWords(text), warningIn(text)];
  const isTitle = warning && SECTION.test(words) && words.startsWith(warning);
  return isTitle ? `It stands under "${text}", on line ${line}.` : undefined;
}

/** From a title or a row that gives one figure, and calls it the opening balance. */
export function openingBalance(notes: readonly BankLine[], mark: DecimalMark | null): bigint | null {
  const cells = notes.find(({ row }) => labelled(OPENING, row))?.row.cells ?? [];
  const [figure, another] = cells
    .map((cell) => readFigure(cell.replace(/^[^:]*:/, ''), mark))
    .filter((each) => typeof each === 'object');
  if (!figure || another) return null;
  return figure.sign === '-' || figure.side === 'out' ? -figure.size : figure.size;
}

import type { BankLayout, ColumnRole } from '@pavilion/contract/cashier';
import { filledCount, type Row } from '../files/rows';
import { inTurns } from '../in-turns';
import type { Table } from '../layout/find-table';
import { headingScore } from '../layout/headings';
import type { CellsOf } from './columns';
import { creditorReferencesIn } from './creditor-references';
import { currenciesIn } from './currencies';
import { type DecimalMark, isBlank, isDate, markOfCell } from './figures';
import type { BankLine } from './line';
import { doubtFrom, isSectionTitle, isSummary, noteLine, openingBalance } from './notes';
import { readMoney } from './read-money';
import { wordReader } from './read-words';
import { referencesIn } from './references';
import { shiftFinder } from './shifted-cells';
import { unexplainedWords } from './unexplained';
import { weighFile } from './weigh-file';
import { warningIn } from './words';

const MARKS = { point: '.', comma: ',' } as const;
const TEXT_ROLES: ColumnRole[] = ['text', 'reference'];
const SEARCHED_ROLES: ColumnRole[] = [...TEXT_ROLES, 'direction', 'from', 'to'];
const NAMES_ACCOUNT = /currency|devise|divisa|moneda|w.hrung|account|statement/i;
const MAX_WRAPPED_ROWS = 10;

async function markOf(table: Table, layout: BankLayout, cellsOf: CellsOf): Promise<DecimalMark | null> {
  if (layout.decimalMark) return MARKS[layout.decimalMark];
  const shown = new Set<DecimalMark | null>();
  for await (const row of inTurns(table.rows))
    for (const { value } of cellsOf(row, 'credit', 'debit', 'amount', 'balance', 'fee'))
      shown.add(markOfCell(value));
  const [mark, another] = [...shown].filter((each) => each !== null);
  if (mark) return another ? null : mark;
  // Explorers write a point. A spreadsheet that changed it would have changed the separator too.
  const isExplorersOwn =
    table.delimiter === ',' &&
    table.samples.some(({ cells }) => cells.some((cell) => /^(0x)?[\da-f]{64}$/i.test(cell)));
  return isExplorersOwn ? '.' : null;
}

/** One line for each row of the table, its titles and its header. */
export async function readLines(table: Table, layout: BankLayout, cellsOf: CellsOf): Promise<BankLine[]> {
  const mark = await markOf(table, layout, cellsOf);
  const [readWords, findShift] = [wordReader(cellsOf, layout, table.samples), shiftFinder(table, layout)];
  const findUnexplained = unexplainedWords(table, layout, cellsOf);
  const valuesOf = (row: Row, ...roles: ColumnRole[]): string[] =>
    cellsOf(row, ...roles).flatMap(({ value }) => (isBlank(value) ? [] : value));
  const isDated =
    table.samples.filter((row) => valuesOf(row, 'date').some(isDate)).length * 2 > table.samples.length;
  const headerText = table.header?.cells.filter(Boolean).join();
  /** What the rows so far have said about those that follow. */
  const above: {
    currencies: string[];
    payment?: BankLine;
    wrapped: number;
    otherTable?: string;
    section?: string;
  } = {
    currencies: [...new Set(table.titles.flatMap(({ cells }) => cells.flatMap(currenciesIn)))],
    section: table.titles.map(doubtFrom).find(Boolean),
    wrapped: 0,
  };

  function readPayment(row: Row): BankLine {
    const [money, words] = [readMoney(row, cellsOf, mark), readWords(row)];
    const shift = above.otherTable ?? findShift(row);
    const searched = shift ? row.cells.filter(Boolean) : valuesOf(row, ...SEARCHED_ROLES);
    return {
      ...money,
      ...words,
      row,
      date: valuesOf(row, 'date')[0] ?? '',
      texts: shift ? searched : valuesOf(row, ...TEXT_ROLES),
      // A bank may cut a payer's words into several columns.
      references: [...searched.flatMap(referencesIn), ...creditorReferencesIn(searched.join(' '))],
      amount: shift ? null : money.amount,
      evidence: [...money.evidence, ...words.evidence],
      problem: shift ?? money.problem,
      doubt: words.doubt ?? above.section ?? findUnexplained(row),
      currencies: money.currencies.length > 0 || layout.currency ? money.currencies : above.currencies,
    };
  }

  function continuePayment(row: Row, payment: BankLine): BankLine {
    const words = readWords(row);
    for (const { column, value } of cellsOf(row, ...TEXT_ROLES).filter((cell) => cell.value)) {
      const start = payment.texts.findLastIndex((text) => text.startsWith(payment.row.cells[column] || '\n'));
      const whole = start < 0 ? value : `${payment.texts[start]} ${value}`;
      payment.texts[start < 0 ? payment.texts.length : start] = whole;
      payment.references.push(...referencesIn(whole));
    }
    payment.evidence.push(...words.evidence);
    const warning = warningIn(row.cells.join(' '));
    if (warning) payment.doubt ??= `Its text says "${warning}".`;
    const note = noteLine(row, `It continues the text of line ${payment.row.line}.`);
    return { ...note, references: [], continues: payment };
  }

  function readNote(row: Row, why: string): BankLine {
    const text = row.cells.filter(Boolean).join(' ');
    if (headingScore(row.cells) > 0) {
      above.otherTable = `Line ${row.line} begins a table with other columns. Import it as a file of its own.`;
      return noteLine(row, 'It holds the headings of another table.');
    }
    const units = NAMES_ACCOUNT.test(text) ? [text] : valuesOf(row, 'credit', 'debit', 'amount');
    const currencies = [...new Set(units.flatMap(currenciesIn))];
    if (currencies.length > 0) above.currencies = currencies;
    if (isSectionTitle(row)) above.section = doubtFrom(row);
    return noteLine(row, why);
  }

  function readRow(row: Row): BankLine {
    if (
      row.cells.filter(Boolean).join() === headerText &&
      row.cells.every((cell, column) => cell === (table.headings[column] ?? ''))
    ) {
      above.otherTable = undefined;
      return noteLine(row, 'It repeats the headings.');
    }
    const hasReference = row.cells.some(
      (cell) => /[A-Z\d]{8}/i.test(cell) && /\d{6}|\d[A-Z]+\d/i.test(cell) && !/^[\d,]+[.,]\d\d$/.test(cell),
    );
    if (!hasReference && isSummary(row)) return noteLine(row, 'It is a total or a balance.');

    const { payment } = above;
    const isOnlyText =
      valuesOf(row, ...TEXT_ROLES).length === row.cells.filter((cell) => !isBlank(cell)).length;
    // Only the missing date tells the rest of a narration from a payment that lacks its amount.
    const isWrapped = payment && isDate(payment.date) && isOnlyText && !isSectionTitle(row);
    if (isWrapped && ++above.wrapped <= MAX_WRAPPED_ROWS) return continuePayment(row, payment);
    const [date] = valuesOf(row, 'date');
    const isFooter = isDated && date && (date.endsWith(':') || (!hasReference && !row.cells.some(isDate)));
    if (isFooter && !warningIn(row.cells.join(' ')))
      return readNote(row, 'It has no date where the payments have one.');
    const hasSum = valuesOf(row, 'credit', 'debit', 'amount').some((value) => /\d/.test(value));
    const isPayment =
      filledCount(row.cells) > 1 &&
      (hasSum || (hasReference && row.cells.some(isDate)) || (above.otherTable && hasReference));
    return isPayment ? readPayment(row) : readNote(row, 'It has no amount.');
  }

  const lines = table.titles.map((row) => noteLine(row, 'It stands above the headings.'));
  if (table.header) lines.push(noteLine(table.header, 'It holds the headings.'));
  for await (const row of inTurns(table.rows)) {
    const line = readRow(row);
    if (!line.continues) Object.assign(above, { payment: line.note ? undefined : line, wrapped: 0 });
    lines.push(line);
  }

  const notes = lines.filter(({ note }) => note);
  const payments = lines.filter(({ note }) => !note);
  weighFile(payments, layout, openingBalance(notes, mark), table);
  return lines;
}

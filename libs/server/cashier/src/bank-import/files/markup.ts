import { MAX_BANK_STATEMENT_COLUMNS } from '@pavilion/contract/cashier';
import { Parser } from 'htmlparser2';
import { piecesInTurns } from '../in-turns';
import { addRow, type Row, type Sheet, unreadable } from './rows';

const MAX_DEPTH = 500;
const ROWS = ['tr', 'row'];
const CELLS = ['td', 'th', 'cell'];
const BREAKS = ['br', 'p', 'div', 'h1', 'h2', 'h3', 'h4', 'caption', 'table'];
const UNSEEN = ['script', 'style', 'title', 'xml', 'documentproperties', 'excelworkbook', 'worksheetoptions'];

const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
const bounded = (given: string | undefined): number =>
  Math.min(Math.max(Math.trunc(Number(given)) || 0, 0), MAX_BANK_STATEMENT_COLUMNS);

/** HTML tables and Excel 2003 XML, as one sheet whose lines are its rows. Text between tables is a row too. */
export async function readMarkup(markup: string): Promise<Sheet[]> {
  const rows: Row[] = [];
  /** For each column, how many more rows a cell from above covers. */
  let covered: number[] = [];
  let cells: string[] = [];
  let span = { columns: 1, rows: 1 };
  let text = '';
  let [line, depth, unseen, isInCell] = [0, 0, 0, false];

  function endRow(): void {
    if (cells.length > 0) covered = covered.map((left) => left - 1);
    if (text.trim()) cells.push(text);
    if (cells.length > 0) addRow(rows, (line += 1), cells);
    [cells, text, isInCell] = [[], '', false];
  }

  function startCell(attributes: Record<string, string>): void {
    while (cells.length < bounded(attributes['ss:index']) - 1 || (covered[cells.length] ?? 0) > 0)
      cells.push('');
    const columns = bounded(attributes.colspan) || bounded(attributes['ss:mergeacross']) + 1;
    span = { columns, rows: bounded(attributes.rowspan) || bounded(attributes['ss:mergedown']) + 1 };
    [text, isInCell] = ['', true];
  }

  function endCell(): void {
    for (let column = 0; column < span.columns && cells.length <= MAX_BANK_STATEMENT_COLUMNS; column++) {
      covered[cells.length] = span.rows;
      cells.push(column === 0 ? text : '');
    }
    [text, isInCell] = ['', false];
  }

  function breakText(): void {
    if (isInCell || cells.length > 0) text += ' ';
    else endRow();
  }

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if ((depth += 1) > MAX_DEPTH) throw unreadable(`its tags are nested over ${MAX_DEPTH} deep.`);
        const name = localName(tag);
        if (UNSEEN.includes(name)) unseen += 1;
        else if (ROWS.includes(name)) endRow();
        else if (CELLS.includes(name)) startCell(attributes);
        else if (BREAKS.includes(name)) breakText();
      },
      ontext(part) {
        if (unseen === 0) text += part.replace(/\s+/g, ' ');
      },
      onclosetag(tag) {
        depth -= 1;
        const name = localName(tag);
        if (UNSEEN.includes(name)) unseen -= 1;
        else if (ROWS.includes(name)) endRow();
        else if (CELLS.includes(name) && isInCell) endCell();
        else if (BREAKS.includes(name)) breakText();
      },
    },
    { recognizeSelfClosing: true, recognizeCDATA: true },
  );
  for await (const piece of piecesInTurns(markup)) parser.write(piece);
  parser.end();
  endRow();
  return [{ name: '', rows }];
}

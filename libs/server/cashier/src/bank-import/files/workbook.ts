import { text } from 'node:stream/consumers';
import { AppError } from '@pavilion/runtime';
import { Parser } from 'htmlparser2';
import readExcelFile from 'read-excel-file/universal';
import yauzl from 'yauzl';
import { inTurns, piecesInTurns } from '../in-turns';
import { addRow, type Row, type Sheet, unreadable } from './rows';

const MAX_UNPACKED_MEGABYTES = 50;
const MAX_PARTS = 500;
const MAX_CELLS = 5_000_000;
/** A spreadsheet keeps so many. What follows them in the file is the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;

const columnNumber = (address = ''): number =>
  [...address.replace(/[^A-Z]/g, '')].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills the whole rectangle, so that one far-off cell in a tiny file could take all memory. */
async function cellsSpannedBy(xml: string): Promise<number> {
  let [rows, columns, column] = [0, 1, 0];
  const parser = new Parser(
    {
      onopentag(tag, { r: address }) {
        const name = tag.slice(tag.indexOf(':') + 1);
        if (name === 'row' || name === 'c')
          rows = Math.max(rows, Number(address?.replace(/^[A-Z]+/, '') ?? rows + 1));
        if (name === 'c') column = columnNumber(address);
        if (name === 'v' || name === 'is') columns = Math.max(columns, column);
      },
    },
    { xmlMode: true },
  );
  for await (const piece of piecesInTurns(xml)) parser.write(piece);
  return rows * columns;
}

/** The zip reader refuses a part that unpacks to more than it declares. */
async function checkSize(bytes: Buffer): Promise<void> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw unreadable(`the workbook has over ${MAX_PARTS} parts.`);
  let [unpackedBytes, cells] = [0, 0];
  for await (const entry of zip.eachEntry()) {
    unpackedBytes += entry.uncompressedSize;
    if (unpackedBytes > MAX_UNPACKED_MEGABYTES * 2 ** 20)
      throw unreadable(`the workbook unpacks to over ${MAX_UNPACKED_MEGABYTES} MB. Export a shorter period.`);
    const content = await text(await zip.openReadStreamPromise(entry));
    if (content.includes('sheetData')) cells += await cellsSpannedBy(content);
    if (!(cells <= MAX_CELLS))
      throw unreadable(`the workbook spans over ${MAX_CELLS.toLocaleString('en')} cells. Save it as CSV.`);
  }
}

/** A fourth decimal keeps 19.987 from looking like a grouped thousand. */
function numberAsText(stored: string): string {
  if (/^-?\d+$/.test(stored)) return stored;
  const number = Number(Number(stored).toPrecision(SIGNIFICANT_DIGITS));
  const digits = number.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 18 });
  return digits.replace(/\.\d{3}$/, '$&0');
}

function cellAsText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '');
  return (value.toJSON() ?? '').slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    await checkSize(bytes);
    const sheets = await readExcelFile(new Blob([new Uint8Array(bytes)]), { parseNumber: numberAsText });
    const read: Sheet[] = [];
    for (const { sheet: name, data } of sheets) {
      const rows: Row[] = [];
      for await (const [index, cells] of inTurns(data.entries()))
        addRow(rows, index + 1, cells.map(cellAsText));
      read.push({ name, rows });
    }
    return read;
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw unreadable(
      'it is a damaged workbook, or another kind of archive. Open it, and save it as .xlsx or CSV.',
    );
  }
}

import { crc32, deflateRawSync } from 'node:zlib';
import { type Client, picture, registeredPlayer, type TestServer } from '@pavilion/testing-server';

/** Makes a pending deposit of each `[reference, amount]`, with as many players as that takes. */
export async function claim(
  server: TestServer,
  gateway: string,
  claims: [string, number | string][],
  brandId = 'alpha',
) {
  const image = await picture();
  const ids: number[] = [];
  let player!: Client;
  for (const [utr, amount] of claims) {
    if (ids.length % 10 === 0) player = await registeredPlayer(server, { brandId, funds: 0 });
    const { data, body } = await player.postForm('/deposit/create', { gateway, amount, utr, image });
    if (!data) throw new Error(`Could not claim ${utr}: ${JSON.stringify(body)}`);
    ids.push(data.id);
  }
  return ids;
}

export async function importStatement(
  server: TestServer,
  file: string | Buffer,
  fields = {},
  staff?: Client,
) {
  // Past the limit on forms.
  await server.clock.jump(10_000);
  return (staff ?? (await server.staff())).postForm('/admin/bank-import', {
    file: Buffer.from(file),
    ...fields,
  });
}

export const listedLines = ({ matches, questions = [], unmatched = [], passedOver = [] }: any): any[] =>
  [...matches, ...questions, ...unmatched, ...passedOver].sort((a, b) => a.line - b.line);

export function zipOf(parts: Record<string, string>) {
  const [bodies, directory]: Buffer[][] = [[], []];
  const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);
  const halves = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
  let offset = 0;
  for (const [path, content] of Object.entries(parts)) {
    const [name, plain, packed] = [Buffer.from(path), Buffer.from(content), deflateRawSync(content)];
    const about = [
      halves(20, 0, 8, 0, 33),
      words(crc32(plain), packed.length, plain.length),
      halves(name.length, 0),
    ];
    const body = Buffer.concat([words(0x04034b50), ...about, name, packed]);
    directory!.push(words(0x02014b50), halves(20), ...about, halves(0, 0, 0), words(0, offset), name);
    bodies!.push(body);
    offset += body.length;
  }
  const [listing, count] = [Buffer.concat(directory!), bodies!.length];
  const end = [words(0x06054b50), halves(0, 0, count, count), words(listing.length, offset), halves(0)];
  return Buffer.concat([...bodies!, listing, ...end]);
}

type Cell = string | number | { stored: string };

function cellXml(cell: Cell, address: string) {
  if (typeof cell === 'string') return cell && `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}"><v>${typeof cell === 'number' ? cell : cell.stored}</v></c>`;
}

const rowsXml = (rows: Cell[][]) =>
  rows
    .map((cells, row) => {
      const inner = cells.map((cell, column) =>
        cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`),
      );
      return `<row r="${row + 1}">${inner.join('')}</row>`;
    })
    .join('');

/** An .xlsx file. A sheet is its rows, or their XML. */
export function workbookOf(sheets: Record<string, Cell[][] | string>) {
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join('');
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="rId${id}" Type="${relations}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
  });
}

import { text } from 'node:stream/consumers';
import { MAX_EXPORT_ROWS, type RouteSpec } from '@pavilion/contract';
import { staffListQuery } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { type CsvColumns, serveList } from './lists';

const spec: RouteSpec = {
  method: 'GET',
  path: '/admin/things',
  summary: '',
  access: 'staff',
  exports: 'things',
  query: staffListQuery,
  data: z.any(),
};

function exportOf<Row>(rows: Row[], columns: CsvColumns<Row>, query = {}) {
  const handlers = new Map();
  const route = ({ path }, handle) => void handlers.set(path, handle);
  serveList({ route, timeZoneFor: async () => 'Asia/Kathmandu' }, spec, columns, async (call) => {
    const { cursor = 0, limit } = call.query as { cursor?: number; limit: number };
    return {
      items: rows.slice(cursor, cursor + limit),
      nextCursor: cursor + limit < rows.length ? String(cursor + limit) : null,
    };
  });
  return handlers
    .get('/admin/things/export')({ params: {}, query })
    .then(({ body }) => text(body));
}

const numbered = (length: number) => Array.from({ length }, (_, id) => ({ id }));

test('an export has every page, and one row too many has it refused', async () => {
  expect((await exportOf(numbered(2500), { Id: 'id' })).trim().split('\r\n').slice(1).map(Number)).toEqual(
    numbered(2500).map(({ id }) => id),
  );
  await expect(exportOf(numbered(MAX_EXPORT_ROWS + 1), { Id: 'id' })).rejects.toMatchObject({
    code: 'EXPORT_TOO_LARGE',
  });
});

test.each([
  [{}, `Name,Note,Amount,When (Asia/Kathmandu)\r\n'=1+1,"a;b, c",-12.5,2030-06-02 00:15:00\r\n`],
  [
    { decimal: 'comma', timeZone: 'UTC' },
    `Name;Note;Amount;When (UTC)\r\n'=1+1;"a;b, c";-12,5;2030-06-01 18:30:00\r\n`,
  ],
])(
  'with %j, text stays text, and numbers and times are as a spreadsheet reads them',
  async (query, expected) => {
    const rows = [{ name: '=1+1', note: 'a;b, c', amount: -12.5, at: '2030-06-01T18:30:00Z' }];
    expect(
      await exportOf(rows, { Name: 'name', Note: 'note', Amount: 'amount', When: { at: 'at' } }, query),
    ).toBe(expected);
  },
);

test('text that begins like a number cannot be split into a formula at its comma', async () => {
  expect(await exportOf([{ name: '1,=2+3' }], { Name: 'name' }, { decimal: 'comma' })).toContain('"1,=2+3"');
});

import { type Database, rowsOf } from '../src';
import { openInMemory } from '@pavilion/testing-database';
import { sql } from 'kysely';

let database: Database;
const rows = (query: TemplateStringsArray, ...values: unknown[]) =>
  rowsOf(database.db, sql<any>(query, ...values));

beforeAll(async () => {
  database = await openInMemory();
  await rows`create table notes (id int primary key, body text)`;
});
afterAll(() => database.close());

test('a statement is prepared once, and survives its own failure', async () => {
  const add = (id: number) => rows`insert into notes values (${id}, 'once')`;
  await add(-1);
  await expect(add(-1)).rejects.toMatchObject({ code: '23505', constraint: 'notes_pkey' });
  await add(-2);
  expect(await rows`select from pg_prepared_statements where statement like 'insert%once%'`).toHaveLength(1);
});

test('a statement that could not be parsed works once it can be', async () => {
  const read = () => rows`select id from later where id = ${1}`;
  await expect(read()).rejects.toMatchObject({ code: '42P01' });
  await rows`create table later as select 1 as id`;
  expect(await read()).toEqual([{ id: 1 }]);
});

test('a failure among queries asked together rolls back, and each later query gets its own answer', async () => {
  const together = database.transaction(({ db }) =>
    Promise.all([1, 0, 2].map((by) => sql`insert into notes values (-100 / ${by}, 'lost')`.execute(db))),
  );
  await expect(together).rejects.toMatchObject({ code: '22012' });
  expect(await rows`select from notes where body = ${'lost'}`).toEqual([]);
  expect(await rows`select ${7}::int as seven`).toEqual([{ seven: 7 }]);
});

test('megabytes cross both ways unchanged', async () => {
  const text = 'é✓x'.repeat(1_000_000);
  expect((await rows`select ${text}::text as text`)[0].text === text).toBe(true);
});

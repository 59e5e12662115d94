import { setTimeout as pause } from 'node:timers/promises';
import { anyOf, type Database, insertAll, rowsOf, unnest } from '../src';
import { createStatementNames } from '../src/statements';
import { openTestDatabase } from '@pavilion/testing-database';
import fc from 'fast-check';
import { sql } from 'kysely';

let database: Database;
beforeAll(async () => {
  database = await openTestDatabase();
  await sql`create table notes (turn int generated always as identity, id int primary key)`.execute(
    database.db,
  );
});
beforeEach(() => sql`delete from notes`.execute(database.db));
afterAll(() => database.close());

const note = (id: number) => insertAll('notes', [id], { id: ['int', (each) => each] });
const stored = async () =>
  (await rowsOf(database.db, sql<{ id: number }>`select id from notes order by turn`)).map(({ id }) => id);

describe.each([false, true])('a transaction, prepared: %s', (isPrepared) => {
  const transaction: Database['transaction'] = (work) => database.transaction(work, { isPrepared });

  test('runs what was sent now before what is asked later, though nothing was awaited', async () => {
    await transaction((tx) =>
      Promise.all([tx.sendNow(note(1)), tx.sendNow(note(2)), note(3).execute(tx.db)]),
    );
    expect(await stored()).toEqual([1, 2, 3]);
  });

  test('fails with the first cause, undoes what shared its round trip, and pushes nothing', async () => {
    let pushes = 0;
    const failed = transaction(async (tx) => {
      tx.afterCommit(() => (pushes += 1));
      const [first, repeat, behind] = [1, 1, 2].map((id) => tx.sendNow(note(id)));
      await Promise.allSettled([first, repeat, behind]);
      await behind;
    });
    await expect(failed).rejects.toMatchObject({ code: '23505' });
    expect([await stored(), pushes]).toEqual([[], 0]);
  });

  test('does not pass for committed when the work swallowed a failure', async () => {
    const swallowing = transaction((tx) => Promise.allSettled([tx.sendNow(note(1)), tx.sendNow(note(1))]));
    await expect(swallowing).rejects.toMatchObject({ code: '23505' });
    expect(await stored()).toEqual([]);
  });

  test('refuses the queries of a branch that outlives it', async () => {
    let late: Promise<unknown> | undefined;
    const failed = transaction(async (tx) => {
      late = pause(20).then(() => note(1).execute(tx.db));
      await Promise.all([late, Promise.reject(new Error('refused'))]);
    });
    await expect(failed).rejects.toThrow('refused');
    await expect(late).rejects.toThrow('The transaction is over');
    expect(await stored()).toEqual([]);
  });

  test('leaves the planner as it found it', async () => {
    await transaction((tx) => tx.sendNow(note(1)));
    expect(await rowsOf(database.db, sql`show enable_seqscan`)).toEqual([{ enable_seqscan: 'on' }]);
  });
});

test('items sent as one table arrive as they are, whatever their texts hold', async () => {
  const text = fc.string({
    unit: fc.constantFrom('"', '\\', ',', '{', '}', ' ', '\n', "'", 'NULL', 'é', '🏏'),
  });
  const item = fc.record({
    label: fc.option(text),
    count: fc.option(fc.integer()),
    total: fc.option(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)),
    flag: fc.option(fc.boolean()),
    at: fc.option(fc.date({ min: new Date(0), max: new Date('2200-01-01'), noInvalidDate: true })),
    extra: fc.option(fc.array(text)),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(item), async (items) => {
      const given = unnest(items, {
        label: ['text', (each) => each.label],
        count: ['int', (each) => each.count],
        total: ['bigint', (each) => each.total],
        flag: ['boolean', (each) => each.flag],
        at: ['timestamptz', (each) => each.at],
        extra: ['jsonb', (each) => each.extra],
      });
      expect(await rowsOf(database.db, sql`select * from ${given}`)).toEqual(items);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a list of any length, even none, is one statement', async () => {
  await insertAll('notes', [1, 2, 3], { id: ['int', (each) => each] }).execute(database.db);
  const among = (ids: number[]) =>
    sql<{ id: number }>`select id from notes where id = ${anyOf(ids)} order by id`;
  expect(await rowsOf(database.db, among([]))).toEqual([]);
  expect(await rowsOf(database.db, among([3, 1]))).toEqual([{ id: 1 }, { id: 3 }]);
  expect(among([]).compile(database.db).sql).toBe(among([3, 1]).compile(database.db).sql);
});

test('plain statements leave names for the hot ones, and share none with them', () => {
  const nameOf = createStatementNames({ namesAll: true });
  const plain = Array.from({ length: 600 }, (_, index) => nameOf(`select $1 + ${index}`, [1], false));
  expect(new Set(plain.filter(Boolean)).size).toBe(500);
  expect(nameOf('select $1 + 0', [1], false)).toBe(plain[0]);
  expect([nameOf('select $1 + 0', [1], true), nameOf('select $1', [1], true)]).toEqual(['hot_0', 'hot_500']);
});

import { rowsOf } from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { createJobs, ManualClock } from '@pavilion/scheduling';
import { openInMemory } from '@pavilion/testing-database';
import { sql } from 'kysely';
import { keepEmbeddedTidy } from '../src';

const database = await openInMemory();
const rows = (query: TemplateStringsArray) => rowsOf(database.db, sql<any>(query));
beforeAll(() => rows`create table notes (id int primary key, body text)`);
afterAll(() => database.close());

test('upkeep analyses a table that has doubled, and checkpoints a long log', async () => {
  const clock = new ManualClock(0);
  const log = createLogger('error');
  keepEmbeddedTidy({ database, jobs: createJobs(clock, log) });
  const state = async () =>
    (
      await rows`select reltuples, redo_lsn from pg_class, pg_control_checkpoint() where relname = 'notes'`
    )[0];

  const before = await state();
  await clock.advance(10_000);
  expect(await state()).toEqual(before);

  await rows`insert into notes select id, repeat('x', 1800) from generate_series(1, 20000) as id`;
  await clock.advance(10_000);
  const after = await state();
  expect(after.reltuples).toBeGreaterThanOrEqual(20_000);
  expect(after.redo_lsn).not.toBe(before.redo_lsn);
});

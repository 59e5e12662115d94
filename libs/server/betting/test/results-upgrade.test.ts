import { migrate } from '@pavilion/database';
import { openTestDatabase } from '@pavilion/testing-database';
import { migrations } from '@pavilion/testing-server';
import { sql } from 'kysely';

test('matches that finished before the upgrade are numbered, can be searched, and never expire', async () => {
  const database = await openTestDatabase(migrations.filter(({ order }) => order < 470));
  const rows = async (query: string) => (await sql.raw(query).execute(database.db)).rows;
  try {
    await rows(`
      insert into matches (source, sport_id, name, competition, starts_at, finished_at, is_pruned) values
        ('live', 1, 'Köln v ÉVIAN', 'Cup', now(), now(), true),
        ('staff', 1, 'Open', null, now(), null, false),
        ('simulated', 4, 'Earlier', null, now(), now() - interval '1 day', true)`);
    await migrate(database, migrations);
    const stored = await rows('select result_number::int, search_text, expires_at from matches order by id');
    expect(stored.map((row) => Object.values(row as object))).toEqual([
      [2, 'koln v evian cup', null],
      [null, 'open', null],
      [1, 'earlier', null],
    ]);
    expect(await rows(`select nextval('result_numbers')::int`)).toEqual([{ nextval: 3 }]);
  } finally {
    await database.close();
  }
});

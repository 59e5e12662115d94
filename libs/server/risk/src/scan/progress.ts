import type { Db } from '@pavilion/database';
import { tablesOf } from '../tables';

type Name = 'changes' | 'files';

export async function readProgress<Progress>(db: Db, name: Name): Promise<Progress | undefined> {
  const row = await tablesOf(db)
    .selectFrom('risk_progress')
    .select('progress')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.progress as Progress | undefined;
}

export async function saveProgress(db: Db, name: Name, progress: object): Promise<void> {
  const stored = { progress: JSON.stringify(progress) };
  await tablesOf(db)
    .insertInto('risk_progress')
    .values({ name, ...stored })
    .onConflict((known) => known.column('name').doUpdateSet(stored))
    .execute();
}

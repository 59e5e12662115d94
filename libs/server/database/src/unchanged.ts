import { isDeepStrictEqual } from 'node:util';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Database } from './database';
import type { Db } from './statements';

/** Refuses, with the record as it now is, unless each field of `seen` still holds. Call it under the record's lock. */
export function requireUnchanged<Fields extends object>(
  seen: Partial<Fields> | undefined,
  now: Fields,
): void {
  const current = JSON.stringify(now);
  const sent = JSON.parse(current) as Record<string, unknown>;
  if (Object.entries(seen ?? {}).some(([name, value]) => !isDeepStrictEqual(value, sent[name])))
    throw new AppError('CHANGED_MEANWHILE', { current });
}

interface Reading<Fields> {
  /** Saves of one name take turns. The name is locked and not a row, since the first save may find none. */
  readonly name: string;
  readonly seen: Partial<NoInfer<Fields>> | undefined;
  readonly read: (db: Db) => Promise<Fields>;
}

/** Saves a record in a transaction, unless it has changed since its editor read it. */
export const saveIfUnchanged = <Fields extends object, Saved>(
  database: Database,
  { name, seen, read }: Reading<Fields>,
  save: (db: Db) => Promise<Saved>,
): Promise<Saved> =>
  database.transaction(async ({ db }) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(db);
    if (seen) requireUnchanged(seen, await read(db));
    return save(db);
  });

import type { Db } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import type { Lease } from '@pavilion/scheduling';
import type { Vault } from '@pavilion/vault';
import { sql, type RawBuilder } from 'kysely';
import { LIVE, type SavedMatch } from '../port';
import { type Tables, tablesOf } from '../tables';

/** How far each running match has got. */
export interface SavedMatches {
  all(): Promise<SavedMatch[]>;
  save(matches: readonly SavedMatch[]): Promise<void>;
  forget(keys: readonly string[]): Promise<void>;
}

type Row = Tables['feed_matches'];

export const IS_RETIRED = sql<boolean>`(memo is null and sealed_memo is null and not starts_with(source, ${LIVE}))`;

const labelOf = (key: string): string => `match ${key}`;

/** A memo fixes the result of any match but a real one. */
const rowOf = (vault: Vault, match: SavedMatch): Row =>
  match.source.startsWith(LIVE)
    ? { ...match, sealed_memo: null }
    : { ...match, memo: null, sealed_memo: vault.sealText(JSON.stringify(match.memo), labelOf(match.key)) };

const matchOf = (vault: Vault, { sealed_memo, ...match }: Row): SavedMatch =>
  sealed_memo === null
    ? match
    : { ...match, memo: JSON.parse(vault.unsealText(sealed_memo, labelOf(match.key))) as unknown };

async function readAll(db: Db, vault: Vault): Promise<SavedMatch[]> {
  const rows = await tablesOf(db)
    .selectFrom('feed_matches')
    .selectAll()
    .where(({ not }) => not(IS_RETIRED))
    .execute();
  return rows.map((row) => matchOf(vault, row));
}

const saving = (vault: Vault, matches: readonly SavedMatch[]): RawBuilder<unknown> => sql`
  insert into feed_matches
  select * from jsonb_populate_recordset(null::feed_matches, ${JSON.stringify(matches.map((match) => rowOf(vault, match)))}::text::jsonb)
  on conflict (key) do update set position = excluded.position, memo = excluded.memo, sealed_memo = excluded.sealed_memo`;

export function savedMatches({ database, leases, vault }: Platform, lease: Lease): SavedMatches {
  async function write(rows: readonly unknown[], run: (db: Db) => Promise<unknown>): Promise<void> {
    if (rows.length === 0) return;
    await database.transaction(async (tx) => {
      await leases.assertHeld(tx, lease);
      await run(tx.db);
    });
  }

  return {
    all: () => readAll(database.db, vault),
    save: (matches) => write(matches, (db) => saving(vault, matches).execute(db)),
    forget: (keys) =>
      write(keys, (db) => tablesOf(db).deleteFrom('feed_matches').where('key', 'in', keys).execute()),
  };
}

/** Seals the memos that an earlier version stored in the clear. */
export async function sealMatchSeeds(db: Db, vault: Vault): Promise<void> {
  await saving(vault, await readAll(db, vault)).execute(db);
}

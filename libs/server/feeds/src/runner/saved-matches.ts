import { type Db, rowsOf } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import type { Lease } from '@pavilion/scheduling';
import type { Vault } from '@pavilion/vault';
import { sql, type RawBuilder } from 'kysely';
import { LIVE, type SavedMatch } from '../port';

/** How far each running match has got. */
export interface SavedMatches {
  all(): Promise<SavedMatch[]>;
  save(matches: readonly SavedMatch[]): Promise<void>;
  forget(keys: readonly string[]): Promise<void>;
}

type Row = SavedMatch & { sealed_memo: string | null };

export const IS_RETIRED = sql`(memo is null and sealed_memo is null and not starts_with(source, ${LIVE}))`;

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
  const rows = await rowsOf(
    db,
    sql<Row>`select key, source, memo, sealed_memo, position from feed_matches where not ${IS_RETIRED}`,
  );
  return rows.map((row) => matchOf(vault, row));
}

const saving = (vault: Vault, matches: readonly SavedMatch[]): RawBuilder<unknown> => sql`
  insert into feed_matches
  select * from jsonb_populate_recordset(null::feed_matches, ${JSON.stringify(matches.map((match) => rowOf(vault, match)))}::text::jsonb)
  on conflict (key) do update set position = excluded.position, memo = excluded.memo, sealed_memo = excluded.sealed_memo`;

export function savedMatches({ database, leases, vault }: Platform, lease: Lease): SavedMatches {
  async function write(rows: readonly unknown[], query: RawBuilder<unknown>): Promise<void> {
    if (rows.length === 0) return;
    await database.transaction(async (tx) => {
      await leases.assertHeld(tx, lease);
      await query.execute(tx.db);
    });
  }

  return {
    all: () => readAll(database.db, vault),
    save: (matches) => write(matches, saving(vault, matches)),
    forget: (keys) => write(keys, sql`delete from feed_matches where key = any(${keys}::text[])`),
  };
}

/** Seals the memos that an earlier version stored in the clear. */
export async function sealMatchSeeds(db: Db, vault: Vault): Promise<void> {
  await saving(vault, await readAll(db, vault)).execute(db);
}

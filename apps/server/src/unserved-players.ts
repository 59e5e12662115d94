import { type Db, rowsOf } from '@pavilion/database';
import type { BrandDirectory } from '@pavilion/ports';
import { sql } from 'kysely';

/** Those of the players whose brand is no longer served. They cannot cancel an order, so none of theirs may match. */
export async function unservedAmong(
  db: Db,
  brands: BrandDirectory,
  playerIds: readonly number[],
): Promise<number[]> {
  const servedIds = brands.served().map(({ id }) => id);
  if (servedIds.length === brands.all().length) return [];
  const rows = await rowsOf(
    db,
    sql<{
      id: number;
    }>`select id from players where id = any(${playerIds}::int[]) and brand_id <> all(${servedIds}::text[])`,
  );
  return rows.map(({ id }) => id);
}

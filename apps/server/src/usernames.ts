import { type Db, rowsOf } from '@pavilion/database';
import { sql } from 'kysely';

export async function usernamesOf(db: Db, playerIds: readonly number[]): Promise<Map<number, string>> {
  const rows = await rowsOf(
    db,
    sql<{
      id: number;
      username: string;
    }>`select id, username from players where id = any(${playerIds}::int[])`,
  );
  return new Map(rows.map(({ id, username }) => [id, username]));
}

import type { Transaction } from '@pavilion/database';
import { sql } from 'kysely';

const TABLES = ['player_limits', 'player_breaks', 'protection_choices', 'sittings', 'review_checks'];

/** A guest has no number, so their breaks bind nobody else. The history of events is append-only, and stays. */
export async function forgetGuests({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  for (const table of TABLES)
    await sql`delete from ${sql.table(table)} where player_id = any(${playerIds}::int[])`.execute(db);
}

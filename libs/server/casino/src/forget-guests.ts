import type { Transaction } from '@pavilion/database';
import { sql } from 'kysely';

/** Rounds stay, since the audit checks the ledger against them, and so does the seed of one that was left open. */
export async function forgetGuests({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  const isTheirs = sql`player_id = any(${playerIds}::int[])`;
  await sql`
    with favourites as (delete from casino_favourites where ${isTheirs}),
      recent as (delete from casino_recent_games where ${isTheirs})
    delete from casino_seeds where ${isTheirs} and not exists (
      select from casino_rounds where seed_id = casino_seeds.id and status = 'open')`.execute(db);
}

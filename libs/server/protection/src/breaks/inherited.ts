import { type Db, rowsOf } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { type NewEvent, recordEvent } from '../events';

/** Whether a row of `player_breaks` is another account's, and binds the player `p` through their number. */
export const IS_INHERITED = sql`
  (phone = p.phone and player_id <> p.id and not exists (
    select from lifted_exclusions lifted where lifted.player_id = p.id and break_id = player_breaks.id))`;

const inheritedBy = (playerId: number, now: Date): RawBuilder<{ id: number; until: Date }> => sql`
  select b.id, b.until from players p
  join lateral (select id, until from player_breaks where ${IS_INHERITED} and until > ${now}) b on true
  where p.id = ${playerId} order by b.until desc`;

/** When the last of the exclusions that the player has inherited ends. */
export async function inheritedUntil(db: Db, playerId: number, now: Date): Promise<Date | null> {
  const [last] = await rowsOf(db, inheritedBy(playerId, now));
  return last?.until ?? null;
}

/** Frees one account from the exclusions that it has inherited so far. Its own stay, and a later one binds it again. */
export function liftInherited(
  { database, ledger, clock }: Context,
  playerId: number,
  staff: NonNullable<NewEvent['staff']>,
): Promise<void> {
  return database.transaction((tx) =>
    ledger.withWallets(tx, { playerIds: [playerId] }, async () => {
      const now = clock.date();
      const inherited = await rowsOf(tx.db, inheritedBy(playerId, now));
      if (!inherited[0]) throw new AppError('NO_INHERITED_EXCLUSION');
      await sql`insert into lifted_exclusions select ${playerId}::int, unnest(${inherited.map(({ id }) => id)}::int[])`.execute(
        tx.db,
      );
      await recordEvent(
        tx.db,
        { playerId, action: 'exclusion_lifted', until: inherited[0].until, staff },
        now,
      );
    }),
  );
}

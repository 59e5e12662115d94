import { DAY_MS } from '@pavilion/contract';
import { RETENTION_DAYS } from '@pavilion/contract/site';
import { anyOf } from '@pavilion/database';
import type { Erasure, ForgetGuests, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf } from './tables';

/** A player's threads are part of their account's record, and stay. */
export async function forgetOldThreads({ database, clock }: Platform): Promise<void> {
  await tablesOf(database.db)
    .deleteFrom('support_threads')
    .where('player_id', 'is', null)
    .where('last_message_at', '<=', new Date(clock.now() - RETENTION_DAYS.visitorMessage * DAY_MS))
    .execute();
}

/** A guest's thread becomes a visitor's if it has an address. Without one, nobody could read it again. */
export const forgetGuests: ForgetGuests = async (tx, playerIds) => {
  const db = tablesOf(tx.db);
  const guests = anyOf(playerIds);
  await db.deleteFrom('support_threads').where('player_id', '=', guests).where('email', 'is', null).execute();
  await db
    .updateTable('support_threads')
    .set({ player_id: null, subject_kind: null, subject_id: null })
    .where('player_id', '=', guests)
    .execute();
};

export const erasure: Erasure = {
  tables: ['support_threads', 'support_messages', 'support_mail'],

  async knownAs(db, playerId) {
    const own = tablesOf(db).selectFrom('support_threads').where('player_id', '=', playerId);
    return (await own.select('email').distinct().execute()).flatMap(({ email }) => email ?? []);
  },

  /** Their own words could say anything of them, so their threads go whole, with those sent while signed out. */
  async erase(tx, player) {
    const db = tablesOf(tx.db);
    const addresses = db.selectFrom('support_threads').select(sql`lower(email)`.as('email'));
    await db
      .deleteFrom('support_threads')
      .where((row) =>
        row('player_id', '=', player.id).or(
          row.and([
            row('player_id', 'is', null),
            row('brand_id', '=', player.brandId),
            row(sql`lower(email)`, '=', player.email?.toLowerCase() ?? null).or(
              sql`lower(email)`,
              'in',
              addresses.where('player_id', '=', player.id),
            ),
          ]),
        ),
      )
      .execute();

    const quoting = [
      ['support_threads', 'name'],
      ['support_threads', 'email'],
      ['support_threads', 'closed_reason'],
      ['support_messages', 'text'],
      ['support_mail', 'failure'],
    ] as const;
    for (const [table, name] of quoting) {
      const column = sql.id(name);
      await sql`update ${sql.id(table)} set ${column} = ${player.redacted(column)} where ${player.isNamedIn(column)}`.execute(
        tx.db,
      );
    }
  },
};

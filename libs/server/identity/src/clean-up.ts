import { DAY_MS } from '@pavilion/contract';
import { sql } from 'kysely';
import type { Context } from './context';
import { hasGoneIdle, idleLimitMs } from './idle';
import { idleCutOff } from './sessions';
import { tablesOf } from './tables';

const TRUSTED_NETWORK_LIFE_MS = 90 * DAY_MS;

/** Deletes what has lapsed. Any number of nodes may run it at once. */
export async function cleanUp(context: Context): Promise<void> {
  const { database, clock, push } = context;
  const db = tablesOf(database.db);
  const sessions = db.deleteFrom('player_sessions').returning('id');
  const end = async (ended: typeof sessions): Promise<void> =>
    push.endSessions((await ended.execute()).map(({ id }) => id));

  await end(sessions.where('last_seen_at', '<=', idleCutOff(context)));
  for (const { id: brandId } of context.brands.all().filter(({ id }) => idleLimitMs(context, id))) {
    const players = db.selectFrom('players').select('id').where('brand_id', '=', brandId);
    await end(sessions.where(hasGoneIdle(context, brandId)).where('player_id', 'in', players));
  }
  await db.deleteFrom('otp_challenges').where('expires_at', '<=', clock.date()).execute();
  const longAgo = new Date(clock.now() - TRUSTED_NETWORK_LIFE_MS);
  await db.deleteFrom('player_addresses').where('last_login_at', '<=', longAgo).execute();
  await db
    .updateTable('account_events')
    .set({ detail: null })
    .where('action', '=', sql.lit('signed_in'))
    .where('detail', 'is not', null)
    .where('at', '<=', longAgo)
    .execute();
}

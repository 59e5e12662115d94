import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Context } from './context';
import { updatePlayer } from './players';
import { endSessions } from './sessions';
import { tablesOf } from './tables';

const NO_DETAILS = {
  name: 'Erased player',
  username_key: null,
  phone: null,
  is_phone_verified: false,
  email: null,
  password_hash: null,
  password_changed_at: null,
  agent_code: null,
  source: null,
  registered_from: '',
  preferences: '{}',
  totp_secret: null,
  totp_step: null,
  restrictions: null,
};

/** The row stays, since the books refer to it. Nobody can register a username with a # in it. */
export const createErasure = (context: Context): Erasure => ({
  tables: ['players', 'player_sessions', 'player_addresses', 'otp_challenges', 'account_events'],
  async knownAs(db, playerId) {
    const corrected = await tablesOf(db)
      .selectFrom('account_events')
      .select('detail')
      .where('player_id', '=', playerId)
      .where('action', 'in', ['name_corrected', 'email_corrected', 'phone_corrected'])
      .execute();
    return corrected.flatMap(({ detail }) => detail ?? []);
  },
  async erase(tx, player) {
    const { id, brandId, phone } = player;
    const db = tablesOf(tx.db);
    // First, so that a sign-in which is under way has ended and its session is found.
    await updatePlayer(tx, id, {
      ...NO_DETAILS,
      username: `Erased #${id}`,
      recovery_code_hashes: [],
      ...(!player.isErased && { erased_at: context.clock.date() }),
    });
    await endSessions(context, tx, { playerId: id });
    for (const table of ['player_addresses', 'account_events'] as const)
      await db.deleteFrom(table).where('player_id', '=', id).execute();
    if (phone) await db.deleteFrom('otp_challenges').where('phone', '=', phone).execute();
    await db
      .updateTable('players')
      .set({ agent_code: null, source: null })
      .where('brand_id', '=', brandId)
      .where(player.isNamedIn(sql`(agent_code || ' ' || coalesce(source, ''))`))
      .execute();
  },
});

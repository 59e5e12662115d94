import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf } from './tables';

export const notificationsErasure: Erasure = {
  tables: ['notifications'],
  async erase({ db }, player) {
    await tablesOf(db).deleteFrom('notifications').where('player_id', '=', player.id).execute();
    // Staff's reasons are the only free text in what others were told.
    const reason = sql`(toast #>> '{params,reason}')`;
    const withReason = sql`jsonb_set(toast, '{params,reason}', to_jsonb(${player.redacted(reason)}))`;
    await sql`
      update notifications
      set toast = ${withReason} || jsonb_build_object('message', ${player.redacted(sql`(toast ->> 'message')`)})
      where ${player.isNamedIn(reason)}`.execute(db);
  },
};

import { erased } from '@pavilion/database';
import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import { markExclusions } from './breaks/exclusions';
import type { Context } from './context';
import { tablesOf } from './tables';

/** It reads the player's identity checks, so it must come before their erasure. */
export const createErasure = (context: Context): Erasure => ({
  tables: ['player_breaks', 'exclusion_marks', 'protection_events', 'sittings'],
  async erase(tx, player) {
    const [db, reason] = [tablesOf(tx.db), sql.ref('reason')];
    await markExclusions(context, tx, player);
    await db.updateTable('player_breaks').set({ phone: null }).where('player_id', '=', player.id).execute();
    await db.deleteFrom('sittings').where('player_id', '=', player.id).execute();
    const events = db.updateTable('protection_events');
    await events
      .set({ reason: erased('reason') })
      .where('player_id', '=', player.id)
      .execute();
    await events
      .set({ reason: player.redacted(reason) })
      .where(player.isNamedIn(reason))
      .execute();
  },
});

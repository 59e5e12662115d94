import { type Db, erased } from '@pavilion/database';
import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import { takeScanLock } from './scan/lock';
import { tablesOf } from './tables';

/** Alerts are left out of a player's download, since telling them of a suspicion can be an offence. */
export const marksKeptOf = (db: Db, playerId: number): Promise<unknown> =>
  tablesOf(db)
    .selectFrom('account_marks')
    .select(['sign as of', 'seen_at as seenAt'])
    .where('player_id', '=', playerId)
    .orderBy('id')
    .execute();

/** Findings hold ids and no details, so only a reviewer's note can name anyone. */
export const erasure: Erasure = {
  tables: ['alerts', 'account_marks', 'pair_markets'],
  async erase({ db }, player) {
    await takeScanLock(db);
    await tablesOf(db).deleteFrom('account_marks').where('player_id', '=', player.id).execute();
    await tablesOf(db)
      .updateTable('alerts')
      .set({ note: erased('note') })
      .where(sql<boolean>`player_ids = array[${player.id}::int]`)
      .execute();
    const note = sql.ref('note');
    await tablesOf(db)
      .updateTable('alerts')
      .set({ note: player.redacted(note) })
      .where(player.isNamedIn(note))
      .execute();
  },
};

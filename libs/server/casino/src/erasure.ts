import { ERASED } from '@pavilion/contract';
import type { Erasure } from '@pavilion/ports';
import { forgetGuests } from './forget-guests';
import { OPEN } from './rounds/round-row';
import { tablesOf } from './tables';

/** A client seed is the player's own text. Tables and feeds of results look a name up as they are drawn. */
export const casinoErasure: Erasure = {
  tables: ['casino_seeds', 'casino_favourites', 'casino_recent_games', 'casino_results'],
  async unfinished(db, playerId) {
    const open = tablesOf(db).selectFrom('casino_rounds').select('id').where('player_id', '=', playerId);
    return (await open.where('status', '=', OPEN).execute()).map(({ id }) => `game round #${id} is open`);
  },
  async erase(tx, { id }) {
    const db = tablesOf(tx.db);
    await forgetGuests(tx, [id]);
    await db.updateTable('casino_seeds').set({ client_seed: ERASED }).where('player_id', '=', id).execute();
    await db.deleteFrom('casino_results').where('player_id', '=', id).execute();
  },
};

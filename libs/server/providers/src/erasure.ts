import type { Erasure } from '@pavilion/ports';
import { tablesOf } from './tables';
import { roundsOf } from './wallet/rounds';

/** A provider knows a player only by their id, which stays so that a late win can still be paid. */
export const providersErasure: Erasure = {
  tables: ['provider_launches'],
  async unfinished(db, playerId) {
    const open = roundsOf(db).where('player_id', '=', playerId).where('closes_at', 'is not', null);
    return (await open.execute()).map(({ name }) => `a round of ${name} is open`);
  },
  async erase({ db }, { id }) {
    await tablesOf(db)
      .updateTable('provider_launches')
      .set({ country: null })
      .where('player_id', '=', id)
      .execute();
  },
};

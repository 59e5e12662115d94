import { anyOf, type Db } from '@pavilion/database';
import type { KnownPlayer, PlayerDirectory } from '@pavilion/ports';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Tables, tablesOf } from './tables';

const selectByIds = (
  db: Db,
  playerIds: readonly number[],
): SelectQueryBuilder<Tables, 'players', KnownPlayer> =>
  tablesOf(db)
    .selectFrom('players')
    .select(['id', 'brand_id as brandId', 'username', 'name', 'phone'])
    .select(['is_demo as isDemo', 'created_at as registeredAt'])
    .select(sql<boolean>`erased_at is not null`.as('isErased'))
    .where('id', '=', anyOf(playerIds));

const selectSession = (db: Db, id: number): SelectQueryBuilder<Tables, 'player_sessions', { id: number }> =>
  tablesOf(db).selectFrom('player_sessions').select('id').where('id', '=', id);

export const playerDirectory: PlayerDirectory = {
  selectByIds,
  byIds: async (db, playerIds) =>
    new Map((await selectByIds(db, playerIds).execute()).map((player) => [player.id, player])),
  async idsWithPhone(db, brandIds, phone) {
    const players = await tablesOf(db)
      .selectFrom('players')
      .select('id')
      .where('brand_id', '=', anyOf(brandIds))
      .where('phone', '=', phone)
      .execute();
    return players.map(({ id }) => id);
  },
  isSignedIn: async (db, sessionId) => (await selectSession(db, sessionId).execute()).length > 0,
  async noteActivity(db, sessionId, now) {
    await tablesOf(db)
      .updateTable('player_sessions')
      .set({ active_at: now })
      .where('id', 'in', selectSession(db, sessionId).forUpdate().skipLocked())
      .execute();
  },
};

import { PLAYER_TAGS } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { anyOf, type Db } from '@pavilion/database';
import { type Api, visibleBrands } from '@pavilion/http';
import type { Erasure } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from './context';
import { tablesOf } from './tables';

async function tagsOf(db: Db, playerId: number): Promise<{ tags: string[] }> {
  const own = tablesOf(db).selectFrom('player_tags').select('tag').where('player_id', '=', playerId);
  return { tags: (await own.orderBy('tag').execute()).map(({ tag }) => tag) };
}

export const tagsErasure: Erasure = {
  tables: ['player_tags'],
  async erase({ db }, player) {
    await tablesOf(db)
      .deleteFrom('player_tags')
      .where((row) => row('player_id', '=', player.id).or(player.isNamedIn(sql.ref('tag'))))
      .execute();
  },
};

export function registerTagRoutes(api: Api, { database, ledger, playerFor }: Context): void {
  api.route(staffRoutes.playerTags, async ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    let used = tablesOf(database.db).selectFrom('player_tags').select('tag').groupBy('tag');
    if (brandIds) used = used.where('brand_id', '=', anyOf(brandIds));
    const rows = await used
      .orderBy(sql`count(*)`, 'desc')
      .orderBy('tag')
      .limit(PLAYER_TAGS.suggested)
      .execute();
    return { tags: rows.map(({ tag }) => tag) };
  });

  api.route(staffRoutes.tagPlayer, async ({ staff, params, body: { tag } }) => {
    const { id: playerId, brandId } = await playerFor(staff, params.id);
    return ledger.once({ playerId, idempotency: null }, async ({ db }) => {
      await tablesOf(db)
        .insertInto('player_tags')
        .values({ player_id: playerId, brand_id: brandId, tag })
        .onConflict((known) => known.doNothing())
        .execute();
      const now = await tagsOf(db, playerId);
      if (now.tags.length > PLAYER_TAGS.perPlayer)
        throw new AppError('TOO_MANY_TAGS', { max: PLAYER_TAGS.perPlayer });
      return now;
    });
  });

  api.route(staffRoutes.untagPlayer, async ({ staff, params, body: { tag } }) => {
    const { id } = await playerFor(staff, params.id);
    await tablesOf(database.db)
      .deleteFrom('player_tags')
      .where((row) => row.and({ player_id: id, tag }))
      .execute();
    return tagsOf(database.db, id);
  });
}

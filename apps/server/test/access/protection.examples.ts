import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import { registeredPlayer } from '@pavilion/testing-server';
import type { Examples, World } from './world';

let lastNumber = 9_833_300_000;

const player = async ({ owner }: World) => ({ params: { id: owner.id } });

async function review({ server, owner }: World) {
  const [params] = await rowsOf(
    server.database.db,
    sql<{ id: number }>`
      insert into player_reviews (player_id, brand_id, reasons, opened_at)
      values (${owner.id}, 'alpha', '[]', ${server.clock.date()}) returning id`,
  );
  return { params };
}

export const examples: Examples = {
  'GET /admin/players/:id/protection': player,
  'GET /admin/players/:id/protection/history': player,
  'POST /admin/players/:id/exclude': async (world) => ({
    ...(await player(world)),
    body: { months: 6, reason: 'Asked by phone' },
  }),
  'POST /admin/players/:id/lift-inherited-exclusion': async ({ server }) => {
    const form = { mobile: String((lastNumber += 1)) };
    const heir = await registeredPlayer(server, { form });
    await (
      await registeredPlayer(server, { brandId: 'beta', form })
    ).ok('post', '/self-exclusion', { months: 6 });
    return { params: { id: heir.id }, body: { reason: 'Showed the phone bill' } };
  },
  'GET /admin/reviews/:id': review,
  'POST /admin/reviews/:id/close': async (world) => ({
    ...(await review(world)),
    body: { reason: 'Spoke to the player' },
  }),
};

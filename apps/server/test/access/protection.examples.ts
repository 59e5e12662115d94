import { registeredPlayer } from '@pavilion/testing-server';
import type { Examples, World } from './world';

let lastNumber = 9_833_300_000;

const player = async ({ owner }: World) => ({ params: { id: owner.id } });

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
};

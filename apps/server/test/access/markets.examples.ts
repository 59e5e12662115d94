import { bet, registeredPlayer } from '@pavilion/testing-server';
import type { Examples, World } from './world';

async function restingBet({ server, owner }: World) {
  const [market] = (await server.createMatch()).markets;
  return (await bet(owner, market!, 0, 'back', 5, 10)).betId;
}

export const examples: Examples = {
  'GET /admin/matches/:id': 'public',
  'GET /bet/markets/:marketId/cashout': 'public',
  'POST /bet/cancel': async (world) => ({ body: { betId: await restingBet(world) } }),
  'POST /bet/change': async (world) => ({ body: { betId: await restingBet(world), odds: 6 } }),
  'GET /bet/cashout/:cashOutId': async ({ server, owner }) => {
    const [market] = (await server.createMatch()).markets;
    const other = await registeredPlayer(server);
    await bet(other, market!, 0, 'lay', 2, 10);
    await bet(owner, market!, 0, 'back', 2, 10);
    await bet(other, market!, 0, 'back', 2, 10);
    const { cashOutId } = await owner.ok('post', '/bet/cashout', { marketId: market!.marketId, profit: 0 });
    return { params: { cashOutId } };
  },
};

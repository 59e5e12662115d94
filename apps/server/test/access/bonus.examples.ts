import { addOffer, claimNew, offerWith } from '@pavilion/testing-server/bonuses';
import type { Examples } from './world';

export const examples: Examples = {
  'GET /bonus/offers/:code': 'public',
  'GET /bonus/claims/parts': async ({ server, owner }) => ({
    query: { claimId: (await activeClaim(server, owner)).id },
  }),
  'POST /bonus/claims/cancel': async ({ server, owner }) => ({
    body: { claimId: (await activeClaim(server, owner)).id },
  }),
  'POST /admin/offers': async () => ({ body: { ...offerWith(), brandId: 'alpha' } }),
  'POST /admin/offers/:id': async ({ server }) => {
    const { id, settings } = await addOffer(server);
    return { params: { id }, body: settings };
  },
  'POST /admin/loyalty': async () => ({ body: { brandId: 'alpha', rateBps: 10 } }),
  'GET /admin/players/:id/bonuses': async ({ owner }) => ({ params: { id: owner.id } }),
};

async function activeClaim(server, owner) {
  return (await owner.ok('get', '/bonus/claims/stats')).active ?? claimNew(server, owner);
}

import { bet, sendKyc } from '@pavilion/testing-server';
import type { Examples, World } from './world';

async function alert({ server, owner, admin }: World) {
  const player = { id: owner.id, brandId: 'alpha' } as never;
  const reasons = [{ signal: 'losses', recent: 900, usual: 100 }] as const;
  await server.database.transaction((tx) => server.services.risk.alerts.reportRise(tx, player, reasons));
  const { items } = await admin.ok('get', `/admin/alerts?kind=sharp_rise&playerId=${owner.id}`);
  return { params: { id: items[0].id } };
}

const reason = 'Spoke to the player';
const thresholds = { largeDeposits: 10_000, moneyPassed: 500, littlePlayHold: 2000 };

export const examples: Examples = {
  'GET /admin/alerts/:id': alert,
  'POST /admin/alerts/:id/review': async (world) => ({
    ...(await alert(world)),
    body: { outcome: 'cleared', reason },
  }),
  'GET /admin/reviews/:id': alert,
  'POST /admin/reviews/:id/close': async (world) => ({ ...(await alert(world)), body: { reason } }),
  'POST /admin/alert-thresholds': async () => ({ body: { brandId: 'alpha', thresholds } }),
  'GET /admin/kyc/:id/seen-before': async ({ owner }) => ({
    params: { id: (await sendKyc(owner)).data.request.id },
  }),
  'GET /admin/markets/:id/bets': 'public',
  'GET /admin/bets/:id': async ({ server, owner }) => {
    const [market] = (await server.createMatch()).markets;
    return { params: { id: (await bet(owner, market!, 0, 'back', 2, 10)).betId } };
  },
};

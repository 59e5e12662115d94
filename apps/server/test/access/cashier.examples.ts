import { addSepa, BANK, deposit, sepa, withdraw } from '@pavilion/testing-server/cashier';
import { verify } from '@pavilion/testing-server';
import type { Examples, World } from './world';

async function verified({ server, owner }: World) {
  if ((await owner.ok('get', '/cashier/status')).locks.withdrawal) await verify(server, owner);
  return owner;
}

const aDeposit = async ({ owner }: World) => ({ id: (await deposit(owner)).data.id });
const aWithdrawal = async (world: World) => ({ id: (await withdraw(await verified(world), 10)).data.id });
const anAccount = async ({ owner }: World) => ({ id: (await owner.ok('post', '/bank', BANK)).id });

const aMethod = async ({ server }: World) => ({
  brandId: 'alpha',
  code: await addSepa(await server.staff(), 'alpha'),
});

const reason = { reason: 'Not received' };
const ofOwner = async ({ owner }: World) => ({ query: { playerId: owner.id, brandId: 'alpha' } });

export const examples: Examples = {
  'GET /gateways/:code': 'public',
  'POST /withdrawRequest/dynamic': 'public',
  'GET /getAccountstatement/:from/:to': 'public',
  'POST /deposit/cancel': async (world) => ({ body: await aDeposit(world) }),
  'POST /withdrawRequest/cancel': async (world) => ({ body: await aWithdrawal(world) }),
  'POST /withdrawRequest/create': async (world) => {
    await verified(world);
    return { body: { amount: 10, bankId: (await anAccount(world)).id } };
  },
  'POST /bank/remove': async (world) => ({ body: await anAccount(world) }),
  'GET /admin/deposits': ofOwner,
  'GET /admin/deposits/:id': async (world) => ({ params: await aDeposit(world) }),
  'POST /admin/deposits/:id/approve': async (world) => ({ params: await aDeposit(world) }),
  'POST /admin/deposits/:id/decline': async (world) => ({ params: await aDeposit(world), body: reason }),
  'GET /admin/withdrawals': ofOwner,
  'GET /admin/withdrawals/:id': async (world) => ({ params: await aWithdrawal(world) }),
  'POST /admin/withdrawals/:id/approve': async (world) => ({ params: await aWithdrawal(world) }),
  'POST /admin/withdrawals/:id/decline': async (world) => ({
    params: await aWithdrawal(world),
    body: reason,
  }),
  'POST /admin/brands/:brandId/gateways/:code': async () => ({
    params: { brandId: 'alpha', code: 'm_nagad' },
    body: { rate: 2 },
  }),
  'POST /admin/brands/:brandId/methods': async () => ({ params: { brandId: 'alpha' }, body: sepa('PLAY') }),
  'POST /admin/brands/:brandId/methods/:code': async (world) => ({
    params: await aMethod(world),
    body: { walletCurrency: 'PLAY', rate: 3 },
  }),
  'POST /admin/brands/:brandId/methods/:code/remove': async (world) => ({ params: await aMethod(world) }),
  'POST /admin/deposits/:id/credit': async (world) => {
    const { id } = await world.owner.ok('post', '/deposit/transfer', {
      gateway: (await aMethod(world)).code,
      amount: 20,
    });
    return { params: { id }, body: { amount: 19 } };
  },
  'POST /admin/bank-import': async () => ({
    form: { brandId: 'alpha', file: Buffer.from('UTR,Amount\n400000000001,5') },
  }),
};

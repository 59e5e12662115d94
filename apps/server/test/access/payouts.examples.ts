import { verify } from '@pavilion/testing-server';
import { withdraw } from '@pavilion/testing-server/cashier';
import { sql } from 'kysely';
import type { Examples, World } from './world';

async function aPayout({ server, owner, admin }: World) {
  await verify(server, owner);
  const { id } = (await withdraw(owner, 10)).data;
  await admin.ok('post', `/admin/withdrawals/${id}/approve`);
  return { id };
}

/** Made by the admin of all brands, long enough ago for a colleague to cancel it. */
async function aFile(world: World) {
  const { id } = await world.admin.ok('post', '/admin/payout-files', {
    ids: [(await aPayout(world)).id],
    format: 'csv',
  });
  await sql`update payout_files set made_at = made_at - interval '1 hour' where id = ${id}`.execute(
    world.server.database.db,
  );
  return { id };
}

async function anApproval({ owner, admin }: World) {
  const body = { amount: 50_000, reason: 'Prize' };
  return { id: (await admin.ok('post', `/admin/players/${owner.id}/adjustments`, body)).approvalId };
}

const on = (make: (world: World) => Promise<{ id: number }>, body?: object) => async (world: World) => ({
  params: await make(world),
  body,
});
const reason = { reason: 'Account closed' };
const reference = { reference: 'BANK-1' };

export const examples: Examples = {
  'POST /admin/withdrawals/:id/claim': on(aPayout),
  'POST /admin/withdrawals/:id/release': on(aPayout),
  'POST /admin/withdrawals/:id/paid': on(aPayout, reference),
  'POST /admin/withdrawals/:id/failed': on(aPayout, reason),
  'POST /admin/withdrawals/:id/take-over': async (world) => {
    const { id } = await aPayout(world);
    await world.admin.ok('post', `/admin/withdrawals/${id}/claim`);
    await sql`update payment_requests set claimed_at = claimed_at - interval '1 hour' where id = ${id}`.execute(
      world.server.database.db,
    );
    return { params: { id }, body: { from: 'admin', ...reason } };
  },
  'POST /admin/payout-files': async (world) => ({
    body: { ids: [(await aPayout(world)).id], format: 'csv' },
  }),
  'GET /admin/payout-files/:id': on(aFile),
  'GET /admin/payout-files/:id/download': on(aFile),
  'POST /admin/payout-files/:id/paid': on(aFile, reference),
  'POST /admin/payout-files/:id/cancel': on(aFile, reason),
  'GET /admin/approvals': async ({ owner }) => ({ query: { playerId: owner.id, brandId: 'alpha' } }),
  'GET /admin/approvals/:id': on(anApproval),
  'POST /admin/approvals/:id/approve': on(anApproval),
  'POST /admin/approvals/:id/decline': on(anApproval, reason),
  'POST /admin/brands/:brandId/threshold': async () => ({
    params: { brandId: 'alpha' },
    body: { threshold: 10_000 },
  }),
};

import { sendKyc, smallPdf } from '@pavilion/testing-server';
import type { Examples } from './world';

async function requestOf(owner) {
  const sent = await sendKyc(owner);
  // An owner who is verified already has one.
  return (sent.data ?? (await owner.ok('get', '/kyc'))).request;
}

const request = async ({ owner }) => ({ params: { id: (await requestOf(owner)).id } });
const document = async ({ owner }) => ({ params: { id: (await requestOf(owner)).files.identityFront.id } });

export const examples: Examples = {
  'GET /uploads/:id': document,
  'GET /admin/uploads/kyc/:id': document,
  'GET /admin/uploads/payment/:id': async ({ server, owner }) => {
    const { id } = await server.database.transaction((tx) =>
      server.pavilion.platform.uploads.store(
        tx,
        { playerId: owner.id, brandId: 'alpha', purpose: 'payment' },
        { contentType: 'application/pdf', bytes: smallPdf() },
      ),
    );
    return { params: { id } };
  },
  'GET /admin/kyc/:id': request,
  'POST /admin/kyc/:id/approve': request,
  'POST /admin/kyc/:id/decline': async (world) => ({
    ...(await request(world)),
    body: { reason: 'underage' },
  }),
  'POST /admin/kyc/:id/correct': async (world) => {
    const { params } = await request(world);
    await world.admin.post(`/admin/kyc/${params.id}/approve`);
    return { params, body: { identity: { fullName: 'Asha R. Rao' }, reason: 'Misspelt' } };
  },
  'POST /admin/kyc/:id/revoke': async (world) => {
    const { params } = await request(world);
    await world.admin.post(`/admin/kyc/${params.id}/approve`);
    return { params, body: { reason: 'Your name has changed.' } };
  },
};

import { sql } from 'kysely';
import { applicationOf, DEAL } from '@pavilion/testing-server/referrals';
import type { Examples, World } from './world';

const reason = { reason: 'Not this time.' };
const application = async ({ owner }: World) => ({ params: { id: (await applicationOf(owner)).id } });

async function affiliate(world: World) {
  const { params } = await application(world);
  await world.admin.ok('post', `/admin/affiliates/${params.id}/approve`, { ...DEAL, fee: 10 });
  return { params };
}

/** The shared clock must not move, so the affiliate and a qualified player are dated back a month. */
async function statement(world: World) {
  const { server, owner } = world;
  const { id } = (await affiliate(world)).params;
  await sql`
    with dated as (update affiliates set open_month = '2030-05-01T00:00Z' where id = ${id} returning *)
    insert into referrals (player_id, referrer_id, affiliate_id, brand_id, source, status, reward, min_deposit,
      min_stake, expires_at, created_at, active_at, qualified_at)
    select -id, player_id, id, brand_id, '', 'qualified', 0, 0, 0, open_month, open_month, open_month, open_month
    from dated`.execute(server.database.db);
  await server.services.referral.upkeep();
  return { params: { id: (await owner.ok('get', '/affiliate/statements')).items[0].id } };
}

export const examples: Examples = {
  'GET /admin/affiliates/:id': application,
  'POST /admin/affiliates/:id/approve': async (world) => ({ ...(await application(world)), body: DEAL }),
  'POST /admin/affiliates/:id/decline': async (world) => ({ ...(await application(world)), body: reason }),
  'POST /admin/affiliates/:id/end': async (world) => ({ ...(await affiliate(world)), body: reason }),
  'GET /admin/affiliate-statements/:id': statement,
  'POST /admin/affiliate-statements/:id/approve': statement,
  'POST /admin/affiliate-statements/:id/decline': async (world) => ({
    ...(await statement(world)),
    body: reason,
  }),
  'POST /admin/brands/:brandId/referral-terms': async ({ admin }) => ({
    params: { brandId: 'alpha' },
    body: (await admin.ok('get', '/admin/referral-programmes?brandId=alpha')).items[0].terms,
  }),
};

import { picture } from '@pavilion/testing-server';
import { sql } from 'kysely';
import type { Examples, World } from './world';

const player =
  (body?: object) =>
  async ({ owner }: World) => ({ params: { id: owner.id }, body });
const brand = (body: object) => async () => ({ params: { brandId: 'alpha' }, body });

export const examples: Examples = {
  'GET /admin/players/:id': player(),
  'GET /admin/players/:id/statement': player(),
  'GET /admin/players/:id/bets': player(),
  'GET /admin/players/:id/results': player(),
  'GET /admin/players/:id/notes': player(),
  'POST /admin/players/:id/notes': player({ text: 'Called about a bet.' }),
  'POST /admin/players/:id/block': player(),
  'GET /admin/players/:id/timeline': player(),
  'GET /admin/players/:id/erasure': player(),
  'POST /admin/players/:id/tag': player({ tag: 'vip' }),
  'POST /admin/players/:id/untag': player({ tag: 'vip' }),
  'POST /admin/players/:id/details': player({ name: 'Asha', email: null, reason: 'Misspelt' }),
  'POST /admin/players/:id/phone': async ({ owner }) => ({
    params: { id: owner.id },
    body: { phone: `+91 8${String(owner.id).padStart(9, '0')}`, reason: 'New phone' },
  }),
  'POST /admin/players/:id/restrictions': player({
    percent: 10,
    max: null,
    bannedProducts: [],
    reason: 'Sharp',
  }),
  'POST /admin/players/:id/hold-withdrawals': player({ reason: 'Checks' }),
  'POST /admin/players/:id/release-withdrawals': player({ reason: 'Checked' }),
  'POST /admin/players/:id/limits': player({ kind: 'loss', period: 'day', amount: 50, reason: 'By phone' }),
  'POST /admin/players/:id/bonuses': player({
    product: 'sports',
    amount: 5,
    rollover: 2,
    days: 7,
    reason: 'Goodwill',
  }),
  'POST /admin/players/:id/bonuses/close': player({ key: 'lost' }),
  'POST /admin/players/:id/erase': player({ reason: 'Asked' }),
  'POST /admin/players/:id/keep': async ({ server, owner }) => {
    // Only with real money does an erasure wait, and this brand has none.
    await sql`
      insert into erasures (player_id, brand_id, reason, asked_by, asked_at, due_at)
      values (${owner.id}, 'alpha', 'Asked', 'admin', now(), '2999-01-01')`.execute(server.database.db);
    return { params: { id: owner.id }, body: { reason: 'A dispute' } };
  },
  'POST /admin/brands/:brandId/retention': brand({ years: 7 }),
  'POST /admin/players/:id/unblock': player(),
  'POST /admin/players/:id/reset-two-factor': player({ reason: 'Lost phone' }),
  'POST /admin/players/:id/adjustments/close': player({ key: 'lost' }),
  'POST /admin/players/:id/adjustments': player({ amount: 5, reason: 'Goodwill' }),
  'POST /admin/brands/:brandId/settings': brand({ title: 'Alpha' }),
  'POST /admin/brands/:brandId/banners': brand({ banners: [] }),
  'POST /admin/brands/:brandId/announcements': brand({ announcements: [] }),
  'POST /admin/brands/:brandId/pictures': async () => ({
    params: { brandId: 'alpha' },
    form: { kind: 'logo', picture: await picture() },
  }),
  'POST /profile/devices/:id/signout': async ({ owner }) => ({
    params: { id: (await owner.ok('get', '/profile/devices'))[0].id },
  }),
  // A high-water mark within the caller's own notifications.
  'POST /notifications/read': 'public',
};

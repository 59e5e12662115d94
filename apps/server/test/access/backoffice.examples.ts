import { picture } from '@pavilion/testing-server';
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

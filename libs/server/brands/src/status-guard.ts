import type { Guard } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { tablesOf } from './tables';

/** Refuses stakes and deposits while a brand is not live, or not served. A player can always take money out. */
export const statusGuard =
  (servedIds: readonly string[]): Guard =>
  async ({ db }, players) => {
    const query = tablesOf(db).selectFrom('brands').select('id').where('status', '=', 'live');
    const live = players.length > 0 ? await query.execute() : [];
    return {
      refusalFor: ({ kind, brandId }) =>
        kind === 'withdrawal' || (servedIds.includes(brandId) && live.some(({ id }) => id === brandId))
          ? null
          : new AppError('BRAND_NOT_LIVE'),
      // They cannot reach the site to cancel an order.
      bars: ({ brandId }) => !servedIds.includes(brandId),
    };
  };

import { PREVIEW_BRAND_ID } from '@pavilion/contract';
import type { Guard } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { LiveDirectory } from './directory';
import { tablesOf } from './tables';

/** Refuses stakes and deposits while a brand is not live, or not served. A player can always take money out. */
export const statusGuard =
  (directory: LiveDirectory): Guard =>
  async ({ db }, players) => {
    const query = tablesOf(db).selectFrom('brands').select('id').where('status', '=', 'live');
    const live = players.length > 0 ? await query.execute() : [];
    const isOpen = (brandId: string): boolean =>
      brandId === PREVIEW_BRAND_ID || (directory.isServed(brandId) && live.some(({ id }) => id === brandId));
    return {
      refusalFor: ({ kind, brandId }) =>
        kind === 'withdrawal' || isOpen(brandId) ? null : new AppError('BRAND_NOT_LIVE'),
      // They cannot reach the exchange to cancel an order.
      bars: ({ brandId }) =>
        brandId !== PREVIEW_BRAND_ID &&
        !(directory.isServed(brandId) && directory.get(brandId)?.features.includes('sports-exchange')),
    };
  };

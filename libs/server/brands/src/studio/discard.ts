import { requireUnchanged } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { type BrandState, stateOf } from '../brand-state';
import { tablesOf } from '../tables';
import { type Author, inTurn, type Studio } from './context';

const NO_SETTINGS = {
  status: 'live',
  title: null,
  logo_url: null,
  otp_required: null,
  email_required: null,
  time_zone: null,
  banners: null,
  announcements: '[]',
} as const;

/** Null for a brand that was never published, which is then gone. */
export const discardDraft = (
  studio: Studio,
  brandId: string,
  revision: number | undefined,
  author: Author,
): Promise<BrandState | null> =>
  inTurn(studio, async (tx) => {
    const { store } = studio;
    const state = await store.lock(tx, brandId);
    const { row, built, isPublished } = state;
    if (isPublished && Object.keys(row.draft).length === 0) return state;
    if (revision !== undefined) requireUnchanged({ revision }, { revision: row.draft_revision });
    const emptied = { draft: '{}', draft_authors: '{}', draft_revision: row.draft_revision + 1 };
    if (isPublished) return stateOf(built, await store.write(tx, brandId, emptied));

    // Whoever may not create a brand may not delete one.
    if (author.brandIds) throw new AppError('FORBIDDEN');
    for (const area of Object.values(studio.brandData())) await area.forget(tx, brandId);
    await tablesOf(tx.db).deleteFrom('brand_pictures').where('brand_id', '=', brandId).execute();
    await store.write(tx, brandId, { ...emptied, ...NO_SETTINGS, origin: 'discarded' });
    return null;
  });

import type { PlayerReview } from '@pavilion/contract/protection';
import { protectionRoutes } from '@pavilion/contract/protection/schemas';
import { anyOf, mapPage, pageOf } from '@pavilion/database';
import { type Api, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Context } from '../context';
import { type ReviewRow, tablesOf } from '../tables';

const toReview = (row: ReviewRow, username = ''): PlayerReview => ({
  id: row.id,
  playerId: row.player_id,
  brandId: row.brand_id,
  username,
  reasons: row.reasons,
  openedAt: row.opened_at.toISOString(),
  closed: row.closed_at && {
    by: row.closed_by ?? '',
    at: row.closed_at.toISOString(),
    reason: row.outcome ?? '',
  },
});

export function registerReviewRoutes(api: Api, { database: { db }, clock, players }: Context): void {
  const reviews = tablesOf(db).selectFrom('player_reviews');

  function reviewsOf(brandIds: readonly string[] | null, isOpen: boolean): typeof reviews {
    const all = reviews.where('closed_at', isOpen ? 'is' : 'is not', null);
    return brandIds ? all.where('brand_id', '=', anyOf(brandIds)) : all;
  }

  async function findReview(staff: StaffSession, id: number): Promise<ReviewRow> {
    const review = await reviews.selectAll().where('id', '=', id).executeTakeFirst();
    if (!review) throw new AppError('NOT_FOUND');
    requireBrand(staff, review.brand_id, review.player_id);
    return review;
  }

  api.route(protectionRoutes.playerReviews, async ({ staff, query }) => {
    const isOpen = query.status === 'open';
    const list = reviewsOf(visibleBrands(staff, query.brandId), isOpen).selectAll();
    const page = await pageOf(db, list, 'id', { ...query, oldestFirst: isOpen });
    const playerIds = page.items.map(({ player_id }) => player_id);
    const known = await players.byIds(db, playerIds);
    return mapPage(page, (row) => toReview(row, known.get(row.player_id)?.username));
  });

  api.route(protectionRoutes.playerReviewCount, ({ staff, query }) =>
    reviewsOf(visibleBrands(staff, query.brandId), true)
      .select((eb) => eb.cast<number>(eb.fn.countAll(), 'integer').as('count'))
      .executeTakeFirstOrThrow(),
  );

  api.route(protectionRoutes.playerReview, async ({ staff, params }) => {
    const row = await findReview(staff, params.id);
    return toReview(row, (await players.byIds(db, [row.player_id])).get(row.player_id)?.username);
  });

  api.route(protectionRoutes.closePlayerReview, async ({ staff, params: { id }, body }) => {
    await findReview(staff, id);
    const { numUpdatedRows } = await tablesOf(db)
      .updateTable('player_reviews')
      .set({ closed_at: clock.date(), closed_by: staff.username, outcome: body.reason })
      .where('id', '=', id)
      .where('closed_at', 'is', null)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new AppError('REVIEW_ALREADY_CLOSED');
    return { id };
  });
}

import type { PlayerReview } from '@pavilion/contract/protection';
import { protectionRoutes } from '@pavilion/contract/protection/schemas';
import { rowsOf } from '@pavilion/database';
import {
  type Api,
  pageFrom,
  requireBrand,
  STAFF_PAGE_SIZE,
  type StaffSession,
  visibleBrands,
} from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';

type Row = Omit<PlayerReview, 'openedAt' | 'closed'> & {
  openedAt: Date;
  closedAt: Date | null;
  by: string;
  reason: string;
};

const toReview = ({ openedAt, closedAt, by, reason, ...review }: Row): PlayerReview => ({
  ...review,
  openedAt: openedAt.toISOString(),
  closed: closedAt && { by, at: closedAt.toISOString(), reason },
});

function amongBrands(staff: StaffSession, brandId?: string): RawBuilder<boolean> {
  const brandIds = visibleBrands(staff, brandId);
  return brandIds ? sql`r.brand_id = any(${brandIds}::text[])` : sql`true`;
}

export function registerReviewRoutes(api: Api, { database: { db }, clock }: Context): void {
  api.route(
    protectionRoutes.playerReviews,
    async ({ staff, query: { status, brandId, cursor, limit = STAFF_PAGE_SIZE } }) => {
      // Open ones come oldest first, and closed ones newest first.
      const [hasStatus, beyond, order] =
        status === 'open'
          ? [sql`closed_at is null`, sql`>`, sql`asc`]
          : [sql`closed_at is not null`, sql`<`, sql`desc`];
      const rows = await rowsOf(
        db,
        sql<Row>`
        select r.id, player_id as "playerId", r.brand_id as "brandId", username, reasons, opened_at as "openedAt",
          closed_at as "closedAt", closed_by as "by", outcome as reason
        from player_reviews r join players p on p.id = player_id
        where ${hasStatus} and ${amongBrands(staff, brandId)} ${cursor ? sql`and r.id ${beyond} ${cursor}::bigint` : sql``}
        order by r.id ${order} limit ${limit + 1}`,
      );
      return pageFrom(rows.map(toReview), limit);
    },
  );

  api.route(protectionRoutes.playerReviewCount, async ({ staff, query }) => {
    const [row] = await rowsOf(
      db,
      sql<{ count: number }>`
        select count(*)::int from player_reviews r where closed_at is null and ${amongBrands(staff, query.brandId)}`,
    );
    return { count: row?.count ?? 0 };
  });

  api.route(protectionRoutes.closePlayerReview, async ({ staff, params: { id }, body }) => {
    const [review] = await rowsOf(
      db,
      sql<{
        brand_id: string;
        player_id: number;
      }>`select brand_id, player_id from player_reviews where id = ${id}`,
    );
    if (!review) throw new AppError('NOT_FOUND');
    requireBrand(staff, review.brand_id, review.player_id);
    const closed = await rowsOf(
      db,
      sql`
        update player_reviews set closed_at = ${clock.date()}, closed_by = ${staff.username}, outcome = ${body.reason}
        where id = ${id} and closed_at is null returning id`,
    );
    if (closed.length === 0) throw new AppError('REVIEW_ALREADY_CLOSED');
    return { id };
  });
}

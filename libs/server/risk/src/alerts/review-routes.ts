import type { PlayerReview } from '@pavilion/contract/risk';
import { riskRoutes } from '@pavilion/contract/risk/schemas';
import { mapPage, pageOf } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Context } from '../context';
import type { AlertRow } from '../tables';
import { alertsFor, countOf, findAlert, reviewAlert } from './queue';

const kind = 'sharp_rise';

export function registerReviewRoutes(api: Api, context: Context): void {
  const { db } = context.database;

  async function viewOf(rows: readonly AlertRow[]): Promise<(row: AlertRow) => PlayerReview> {
    const known = await context.players.byIds(
      db,
      rows.flatMap((row) => row.player_ids),
    );
    return ({ player_ids: [playerId = 0], brand_ids: [brandId = ''], ...row }) => ({
      id: row.id,
      playerId,
      brandId,
      username: known.get(playerId)?.username ?? '',
      reasons: row.rises,
      openedAt: row.opened_at.toISOString(),
      closed: row.reviewed_at && {
        by: row.reviewed_by ?? '',
        at: row.reviewed_at.toISOString(),
        reason: row.note ?? '',
      },
    });
  }

  api.route(riskRoutes.playerReviews, async ({ staff, query }) => {
    const isOpen = query.status === 'open';
    const list = alertsFor(db, staff, { brandId: query.brandId, kind, status: isOpen ? 'open' : 'reviewed' });
    const page = await pageOf(db, list.selectAll(), 'id', { ...query, oldestFirst: isOpen });
    return mapPage(page, await viewOf(page.items));
  });

  api.route(riskRoutes.playerReviewCount, ({ staff, query }) =>
    countOf(alertsFor(db, staff, { ...query, kind, status: 'open' })),
  );

  api.route(riskRoutes.playerReview, async ({ staff, params: { id } }) => {
    const row = await findAlert(context, db, staff, { id, kind });
    return (await viewOf([row]))(row);
  });

  api.route(riskRoutes.closePlayerReview, async ({ staff, params: { id }, body: { reason } }) => {
    if (!(await reviewAlert(context, staff, { id, kind }, { outcome: null, reason })))
      throw new AppError('REVIEW_ALREADY_CLOSED');
    return { id };
  });
}

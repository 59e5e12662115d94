import { ageOn, type KycQueueItem, type KycReason, type KycReview } from '@pavilion/contract/kyc';
import { kycRoutes } from '@pavilion/contract/kyc/schemas';
import { type Api, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from './context';
import { dayOf, SECTIONS } from './form';
import { NOTICES } from './notices';
import { asOf, requestOf, requestsOf, summaryOf } from './requests';
import { type RequestRow, tablesOf } from './tables';

const HISTORY_SHOWN = 20;

interface Decision {
  status: keyof typeof NOTICES;
  reason?: KycReason;
  note?: string;
}

function amongBrands(staff: StaffSession, brandId?: string): RawBuilder<boolean> {
  const brandIds = visibleBrands(staff, brandId);
  return brandIds ? sql`kyc_requests.brand_id = any(${brandIds}::text[])` : sql`true`;
}

export function registerStaffRoutes(api: Api, context: Context): void {
  const { database, clock, notifier } = context;
  const withPlayers = tablesOf(database)
    .selectFrom('kyc_requests')
    .innerJoin('players', 'players.id', 'player_id')
    .selectAll('kyc_requests')
    .select(['username', 'name']);

  const itemOf = (row: RequestRow & { username: string }): KycQueueItem => ({
    ...summaryOf(context, row),
    playerId: row.player_id,
    brandId: row.brand_id,
    username: row.username,
    decidedBy: row.decided_by,
  });

  async function review(staff: StaffSession, id: number): Promise<KycReview> {
    const row = await withPlayers.where('kyc_requests.id', '=', id).executeTakeFirst();
    if (!row) throw new AppError('NOT_FOUND');
    requireBrand(staff, row.brand_id, row.player_id);
    const request = requestOf(context, row);
    const born = request.values['dateOfBirth'];
    const all = await requestsOf(database, row.player_id, HISTORY_SHOWN);
    return {
      ...itemOf(row),
      ...request,
      accountName: row.name,
      age: born ? ageOn(dayOf(clock.date()), born) : null,
      sections: SECTIONS,
      history: all.filter((other) => other.id !== id).map((other) => summaryOf(context, other)),
    };
  }

  async function decide(
    staff: StaffSession,
    id: number,
    { status, reason, note }: Decision,
  ): Promise<KycReview> {
    await database.transaction(async (tx) => {
      const row = await tablesOf(tx)
        .selectFrom('kyc_requests')
        .selectAll()
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirst();
      if (!row) throw new AppError('NOT_FOUND');
      requireBrand(staff, row.brand_id, row.player_id);
      const current = asOf(clock.date(), row).status;
      if (current !== (status === 'expired' ? 'approved' : 'pending'))
        throw new AppError('KYC_WRONG_STATUS', { status: current });
      await tablesOf(tx)
        .updateTable('kyc_requests')
        .set({
          status,
          reason,
          note,
          decided_at: clock.date(),
          decided_by: staff.username,
          due_at: status === 'approved' ? row.document_expires_at : null,
        })
        .where('id', '=', id)
        .execute();
      await notifier.notify(tx, [{ playerId: row.player_id, ...NOTICES[status] }]);
    });
    return review(staff, id);
  }

  api.route(kycRoutes.kycQueue, async ({ staff, query: { status, brandId, playerId, cursor, limit } }) => {
    const isOldestFirst = status === 'pending';
    let page = withPlayers.where(amongBrands(staff, brandId));
    if (status) page = page.where('status', '=', status);
    if (playerId) page = page.where('player_id', '=', playerId);
    if (cursor) page = page.where('kyc_requests.id', isOldestFirst ? '>' : '<', cursor);
    const rows = await page
      .orderBy('kyc_requests.id', isOldestFirst ? 'asc' : 'desc')
      .limit(limit + 1)
      .execute();
    const items = rows.slice(0, limit).map(itemOf);
    return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.id) : null };
  });
  api.route(kycRoutes.kycCount, ({ staff, query }) =>
    tablesOf(database)
      .selectFrom('kyc_requests')
      .select(sql<number>`count(*)::int`.as('count'))
      .where('status', '=', 'pending')
      .where(amongBrands(staff, query.brandId))
      .executeTakeFirstOrThrow(),
  );
  api.route(kycRoutes.kycReview, ({ staff, params }) => review(staff, params.id));
  api.route(kycRoutes.approveKyc, ({ staff, params }) => decide(staff, params.id, { status: 'approved' }));
  api.route(kycRoutes.declineKyc, ({ staff, params, body }) =>
    decide(staff, params.id, { status: 'declined', ...body }),
  );
  api.route(kycRoutes.revokeKyc, ({ staff, params, body }) =>
    decide(staff, params.id, { status: 'expired', reason: 'revoked', note: body.reason }),
  );
}

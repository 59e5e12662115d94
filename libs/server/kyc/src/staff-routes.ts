import { ageOn, type KycQueueItem, type KycReason, type KycReview } from '@pavilion/contract/kyc';
import { kycRoutes } from '@pavilion/contract/kyc/schemas';
import { anyOf, mapPage, pageOf, within } from '@pavilion/database';
import { type Api, type CsvColumns, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import type { KnownPlayer } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from './context';
import { correctIdentity } from './correct';
import { dayOf, SECTIONS } from './form';
import { NOTICES } from './notices';
import { asOf, requestOf, requestsIn, requestsOf, summaryOf, updateRequest } from './requests';
import { type RequestRow, tablesOf } from './tables';

const HISTORY_SHOWN = 20;

interface Decision {
  status: keyof typeof NOTICES;
  reason?: KycReason;
  note?: string;
}

async function requestFor(
  staff: StaffSession,
  among: ReturnType<typeof requestsIn>,
  id: number,
): Promise<RequestRow> {
  const row = await among.where('id', '=', id).executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
  requireBrand(staff, row.brand_id, row.player_id);
  return row;
}

const COLUMNS: CsvColumns<KycQueueItem> = {
  Id: 'id',
  Sent: { at: 'createdAt' },
  Brand: 'brandId',
  'Player id': 'playerId',
  Player: 'username',
  Status: 'status',
  Decided: { at: 'decidedAt' },
  'Decided by': 'decidedBy',
  Reason: 'reason',
  Note: 'note',
};

export function registerStaffRoutes(api: Api, context: Context): void {
  const { database, clock, notifier, players } = context;
  const requests = tablesOf(database.db).selectFrom('kyc_requests');

  function shownTo(staff: StaffSession, brandId?: string): typeof requests {
    const brandIds = visibleBrands(staff, brandId);
    return brandIds ? requests.where('brand_id', '=', anyOf(brandIds)) : requests;
  }

  const itemOf = (row: RequestRow, player: KnownPlayer | undefined): KycQueueItem => ({
    ...summaryOf(context, row),
    playerId: row.player_id,
    brandId: row.brand_id,
    username: player?.username ?? '',
    decidedBy: row.decided_by,
  });

  async function review(staff: StaffSession, id: number): Promise<KycReview> {
    const row = await requestFor(staff, requestsIn(database.db), id);
    const player = (await players.byIds(database.db, [row.player_id])).get(row.player_id);
    const request = requestOf(context, row);
    const born = request.values['dateOfBirth'];
    const all = await requestsOf(database.db, row.player_id, HISTORY_SHOWN);
    return {
      ...itemOf(row, player),
      ...request,
      accountName: player?.name ?? '',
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
      const row = await requestFor(staff, requestsIn(tx.db).forUpdate(), id);
      const current = asOf(clock.date(), row).status;
      if (current !== (status === 'expired' ? 'approved' : 'pending'))
        throw new AppError('KYC_WRONG_STATUS', { status: current });
      await updateRequest(tx.db, id, {
        status,
        reason,
        note,
        decided_at: clock.date(),
        decided_by: staff.username,
        due_at: status === 'approved' ? row.document_expires_at : null,
      });
      await notifier.notify(tx, [{ playerId: row.player_id, ...NOTICES[status] }]);
    });
    return review(staff, id);
  }

  api.list(kycRoutes.kycQueue, COLUMNS, async ({ staff, query, period }) => {
    const { status, brandId, playerId, cursor, limit } = query;
    let queue = shownTo(staff, brandId).selectAll().where(within('created_at', period));
    if (status) queue = queue.where('status', '=', status);
    if (playerId) queue = queue.where('player_id', '=', playerId);
    const page = await pageOf(database.db, queue, 'id', { cursor, limit, oldestFirst: status === 'pending' });
    const playerIds = page.items.map((row) => row.player_id);
    const known = await players.byIds(database.db, playerIds);
    return mapPage(page, (row) => itemOf(row, known.get(row.player_id)));
  });
  api.route(kycRoutes.kycCount, ({ staff, query }) =>
    shownTo(staff, query.brandId)
      .select(sql<number>`count(*)::int`.as('count'))
      .where('status', '=', 'pending')
      .executeTakeFirstOrThrow(),
  );
  api.route(kycRoutes.kycReview, ({ staff, params }) => review(staff, params.id));
  api.route(kycRoutes.approveKyc, ({ staff, params }) => decide(staff, params.id, { status: 'approved' }));
  api.route(kycRoutes.declineKyc, ({ staff, params, body }) =>
    decide(staff, params.id, { status: 'declined', ...body }),
  );
  api.route(kycRoutes.correctKyc, async ({ staff, params, body }) => {
    const row = await requestFor(staff, requestsIn(database.db), params.id);
    await correctIdentity(context, row, { ...body, by: staff.username });
    return review(staff, params.id);
  });
  api.route(kycRoutes.revokeKyc, ({ staff, params, body }) =>
    decide(staff, params.id, { status: 'expired', reason: 'revoked', note: body.reason }),
  );
}

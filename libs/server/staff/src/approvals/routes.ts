import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { anyOf, mapPage, pageOf, within } from '@pavilion/database';
import { type Api, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import type { Clearance } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { adjustCash } from '../players/adjust-cash';
import type { ApprovalContext } from './context';
import {
  aloneFrom,
  alreadyDecided,
  approvalsWhere,
  colleaguesFor,
  endPending,
  findApproval,
  sign,
} from './requests';
import type { ApprovalRow } from './tables';
import { describeThreshold, raiseThreshold, setThreshold } from './thresholds';
import { COLUMNS, show, viewOf } from './views';

/** Does what was asked as if for the first time, with every check, and signs in place of asking. */
function carryOut(context: ApprovalContext, staff: StaffSession, row: ApprovalRow): Promise<unknown> {
  const { platform, others } = context;
  const { id, kind, player_id: playerId, withdrawal_id: withdrawalId, amount } = row;
  const reason = row.reason ?? '';
  const signing: Clearance = ({ db }) => sign(db, staff, id, platform.clock.date()).then(() => null);
  if (playerId === null) return raiseThreshold(platform, staff, row);
  if (withdrawalId === null)
    return adjustCash(context, { playerId, amount, reason, idempotency: null }, signing);
  const { seconded } = others().cashier;
  return kind === 'payout'
    ? seconded.approve(staff, withdrawalId, signing)
    : seconded.bounce(staff, withdrawalId, reason, signing);
}

export function registerApprovalRoutes(api: Api, context: ApprovalContext): void {
  const { platform, brands } = context;
  const { database, clock } = platform;
  const { db } = database;

  async function approvalFor(staff: StaffSession, id: number): Promise<ApprovalRow> {
    const row = await findApproval(db, id);
    requireBrand(staff, row.brand_id, row.player_id);
    return row;
  }

  function listed(
    staff: StaffSession,
    { brandId, status, playerId }: { brandId?: string; status?: ApprovalRow['status']; playerId?: number },
  ): ReturnType<typeof approvalsWhere> {
    const brandIds = visibleBrands(staff, brandId);
    const all = approvalsWhere(db, { status, player_id: playerId });
    return brandIds ? all.where('brand_id', '=', anyOf(brandIds)) : all;
  }

  api.list(staffRoutes.approvals, COLUMNS, async ({ staff, query, period }) => {
    const page = await pageOf(db, listed(staff, query).where(within('asked_at', period)), 'id', {
      ...query,
      oldestFirst: query.status === 'pending',
    });
    return mapPage(page, await viewOf(context, page.items));
  });

  api.route(staffRoutes.approvalCount, async ({ staff, query }) => {
    const { count } = await listed(staff, { ...query, status: 'pending' })
      .clearSelect()
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    return { count: Number(count) };
  });

  api.route(staffRoutes.approval, async ({ staff, params }) => {
    const row = await approvalFor(staff, params.id);
    const [colleagues, from] = [await colleaguesFor(db, row), aloneFrom(row)];
    const alone = colleagues.length > 0 ? null : { from: from.toISOString(), isDue: clock.date() >= from };
    return { ...(await show(context, row)), colleagues, alone };
  });

  api.route(staffRoutes.giveApproval, async ({ staff, params: { id } }) => {
    const row = await approvalFor(staff, id);
    if (row.status !== 'pending') throw await alreadyDecided(db, id);
    await carryOut(context, staff, row);
    return show(context, await findApproval(db, id));
  });

  api.route(staffRoutes.declineApproval, async ({ staff, params: { id }, body }) => {
    await approvalFor(staff, id);
    const ending = { decided_by: staff.username, decided_at: clock.date(), note: body.reason };
    const declined = await endPending(db, { id }, { ...ending, status: 'declined' });
    if (!declined) throw await alreadyDecided(db, id);
    return show(context, declined);
  });

  api.route(staffRoutes.thresholds, ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const theirs = brands.all().filter(({ id }) => brandIds?.includes(id) ?? true);
    return Promise.all(theirs.map((brand) => describeThreshold(db, brand)));
  });

  api.route(staffRoutes.setThreshold, ({ staff, params, body }) => {
    // A draft can still change its currency, or be deleted.
    const brand = brands.all().find(({ id }) => id === params.brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    return setThreshold(platform, staff, brand, body);
  });
}

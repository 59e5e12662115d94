import type { QueuedPayment } from '@pavilion/contract/cashier';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { anyOf, mapPage, pageOf, within } from '@pavilion/database';
import { type Api, visibleBrands } from '@pavilion/http';
import type { CashierContext } from '../context';
import { claimPayout, releasePayout, takeOverPayout } from '../payouts/claims';
import { FILE_COLUMNS, PAYOUT_COLUMNS } from '../payouts/columns';
import { batchesFor } from '../payouts/files/batches';
import { makeFile } from '../payouts/files/make-file';
import { cancelFile, downloadFile, recordFile } from '../payouts/files/use-file';
import { payoutFiles, reviewFile, toFile } from '../payouts/files/views';
import { payoutsWhere } from '../payouts/lists';
import { failPayout, recordPayout } from '../payouts/outcomes';
import { findRequest } from '../requests/lifecycle';
import { countOf } from '../requests/lists';
import { staffViewOf } from '../requests/views';

export function registerPayoutRoutes(api: Api, context: CashierContext): void {
  const { database, clock } = context.platform;
  const { db } = database;

  async function shown(id: number): Promise<QueuedPayment> {
    const row = await findRequest(db, 'withdrawal', id);
    return (await staffViewOf(context, [row]))(row);
  }

  api.list(cashierRoutes.payouts, PAYOUT_COLUMNS, async ({ staff, query, period }) => {
    const paging = {
      ...query,
      oldestFirst: ['unpaid', 'waiting', 'claimed', 'filed'].includes(query.state ?? ''),
    };
    const listed = payoutsWhere(db, staff, query).where(within('decided_at', period));
    const page = await pageOf(db, listed.selectAll(), 'id', paging);
    return mapPage(page, await staffViewOf(context, page.items));
  });
  api.route(cashierRoutes.payoutCount, async ({ staff, query }) => ({
    count: await countOf(payoutsWhere(db, staff, { ...query, state: 'unpaid' })),
  }));

  api.route(cashierRoutes.claimPayout, async ({ staff, params: { id } }) => {
    await claimPayout(context, staff, id);
    return shown(id);
  });
  api.route(cashierRoutes.releasePayout, async ({ staff, params: { id } }) => {
    await releasePayout(context, staff, id);
    return shown(id);
  });
  api.route(cashierRoutes.takeOverPayout, async ({ staff, params: { id }, body }) => {
    await takeOverPayout(context, staff, id, body.from);
    return shown(id);
  });
  api.route(cashierRoutes.recordPayout, async ({ staff, params: { id }, body }) => {
    await recordPayout(context, staff, id, body);
    return shown(id);
  });
  api.route(cashierRoutes.failPayout, async ({ staff, params: { id }, body }) => {
    const approvalId = await failPayout(
      context,
      staff,
      id,
      body,
      context.others().approvals.clearanceFor(staff),
    );
    return { ...(await shown(id)), approvalId: approvalId ?? undefined };
  });

  api.route(cashierRoutes.payoutBatches, ({ staff, query }) => batchesFor(context, staff, query.brandId));
  api.list(cashierRoutes.payoutFiles, FILE_COLUMNS, async ({ staff, query, period }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const made = payoutFiles(db).where(within('made_at', period));
    const files = brandIds ? made.where('brand_id', '=', anyOf(brandIds)) : made;
    return mapPage(await pageOf(db, files, 'id', query), (file) => toFile(file, clock.date()));
  });
  api.route(cashierRoutes.makePayoutFile, async ({ staff, body }) =>
    reviewFile(context, staff, await makeFile(context, staff, body)),
  );
  api.route(cashierRoutes.payoutFile, ({ staff, params }) => reviewFile(context, staff, params.id));
  api.route(cashierRoutes.downloadPayoutFile, ({ staff, params }) => downloadFile(context, staff, params.id));
  api.route(cashierRoutes.recordPayoutFile, async ({ staff, params: { id }, body }) => {
    await recordFile(context, staff, id, body.reference);
    return reviewFile(context, staff, id);
  });
  api.route(cashierRoutes.cancelPayoutFile, async ({ staff, params: { id } }) => {
    await cancelFile(context, staff, id);
    return reviewFile(context, staff, id);
  });
}

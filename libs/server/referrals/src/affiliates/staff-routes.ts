import type { StaffAffiliate, StaffAffiliateStatement } from '@pavilion/contract/referral';
import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { type Api, visibleBrands } from '@pavilion/http';
import type { Context } from '../context';
import { AFFILIATE_COLUMNS, STATEMENT_COLUMNS } from '../csv-columns';
import { type AffiliateRow, type StatementRow, tablesOf } from '../tables';
import { decide, findAffiliate } from './applications';
import {
  affiliatesPage,
  countOf,
  staffAffiliateOf,
  staffStatementOf,
  statementsPage,
  totalPaidTo,
  withNames,
} from './lists';
import { openMonthOf } from './month';
import { decideStatement, findStatement } from './statements';

export function registerAffiliateStaffRoutes(api: Api, context: Context): void {
  const { db } = context.database;
  const affiliate = async (row: AffiliateRow): Promise<StaffAffiliate> =>
    staffAffiliateOf(row, await context.usernamesOf([row.player_id]));
  const statement = async (row: StatementRow): Promise<StaffAffiliateStatement> =>
    staffStatementOf(row, await context.usernamesOf([row.player_id]));

  api.list(referralRoutes.staffAffiliates, AFFILIATE_COLUMNS, async ({ staff, query, period }) => {
    const page = await affiliatesPage(
      db,
      { ...query, brandIds: visibleBrands(staff, query.brandId) },
      period,
    );
    return withNames(context, page, staffAffiliateOf);
  });
  api.route(referralRoutes.affiliateCount, ({ staff, query }) =>
    countOf(db, 'affiliates', { status: 'pending', brandIds: visibleBrands(staff, query.brandId) }),
  );
  api.route(referralRoutes.staffAffiliate, async ({ staff, params }) => {
    const row = await findAffiliate(db, staff, params.id);
    const { players } = await tablesOf(db)
      .selectFrom('referrals')
      .select(({ fn }) => fn.countAll().as('players'))
      .where('affiliate_id', '=', row.id)
      .executeTakeFirstOrThrow();
    return {
      ...(await affiliate(row)),
      current: (await openMonthOf(context, db, row))?.figures ?? null,
      players: Number(players),
      totalPaid: await totalPaidTo(db, row.player_id),
    };
  });
  api.route(referralRoutes.approveAffiliate, async ({ staff, params, body: { seen, ...deal } }) =>
    affiliate(await decide(context, staff, params.id, { status: 'approved', deal, seen })),
  );
  api.route(referralRoutes.declineAffiliate, async ({ staff, params, body }) =>
    affiliate(await decide(context, staff, params.id, { status: 'declined', ...body })),
  );
  api.route(referralRoutes.endAffiliate, async ({ staff, params, body }) =>
    affiliate(await decide(context, staff, params.id, { status: 'ended', ...body })),
  );

  api.list(referralRoutes.staffAffiliateStatements, STATEMENT_COLUMNS, async ({ staff, query }) => {
    const page = await statementsPage(db, { ...query, brandIds: visibleBrands(staff, query.brandId) });
    return withNames(context, page, staffStatementOf);
  });
  api.route(referralRoutes.affiliateStatementCount, ({ staff, query }) =>
    countOf(db, 'affiliate_statements', { status: 'pending', brandIds: visibleBrands(staff, query.brandId) }),
  );
  api.route(referralRoutes.staffAffiliateStatement, async ({ staff, params }) =>
    statement(await findStatement(db, staff, params.id)),
  );
  api.route(referralRoutes.payAffiliateStatement, async ({ staff, params }) =>
    statement(await decideStatement(context, staff, params.id, { status: 'paid' })),
  );
  api.route(referralRoutes.declineAffiliateStatement, async ({ staff, params, body }) =>
    statement(await decideStatement(context, staff, params.id, { status: 'declined', ...body })),
  );
}

import type { StaffAffiliate, StaffAffiliateStatement } from '@pavilion/contract/referral';
import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { everyPage, mapPage, type Page } from '@pavilion/database';
import { type Api, csvFile, type CsvRow, visibleBrands } from '@pavilion/http';
import { amountFromWire, amountToDecimal } from '@pavilion/money';
import type { Context } from '../context';
import { type AffiliateRow, type StatementRow, tablesOf } from '../tables';
import { decide, findAffiliate } from './applications';
import {
  affiliatesPage,
  countOf,
  type Filter,
  staffAffiliateOf,
  staffStatementOf,
  statementsPage,
  totalPaidTo,
  withNames,
} from './lists';
import { openMonthOf } from './month';
import { decideStatement, findStatement } from './statements';

const AMOUNT_COLUMNS = {
  revenue: 'Revenue',
  bonuses: 'Bonuses',
  netRevenue: 'Net revenue',
  carriedIn: 'Carried in',
  share: 'Share',
  fees: 'Fees',
  total: 'Total',
  carriedOut: 'Carried out',
} as const;
const HEADER = ['Month', 'Brand', 'Affiliate', 'Status', 'Qualified players'];

function csvRowOf(statement: StaffAffiliateStatement): CsvRow {
  const { month, brandId, username, status, qualifiedPlayers } = statement;
  const amounts = (Object.keys(AMOUNT_COLUMNS) as (keyof typeof AMOUNT_COLUMNS)[]).map((name) => ({
    decimal: amountToDecimal(amountFromWire(statement[name])),
  }));
  return [month, brandId, username, status, qualifiedPlayers, ...amounts];
}

export function registerAffiliateStaffRoutes(api: Api, context: Context): void {
  const { db } = context.database;
  const affiliate = async (row: AffiliateRow): Promise<StaffAffiliate> =>
    staffAffiliateOf(row, await context.usernamesOf([row.player_id]));
  const statement = async (row: StatementRow): Promise<StaffAffiliateStatement> =>
    staffStatementOf(row, await context.usernamesOf([row.player_id]));
  const statements = async (filter: Filter): Promise<Page<StaffAffiliateStatement>> =>
    withNames(context, await statementsPage(db, filter), staffStatementOf);

  api.route(referralRoutes.staffAffiliates, async ({ staff, query }) => {
    const page = await affiliatesPage(db, { ...query, brandIds: visibleBrands(staff, query.brandId) });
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

  api.route(referralRoutes.staffAffiliateStatements, ({ staff, query }) =>
    statements({ ...query, brandIds: visibleBrands(staff, query.brandId) }),
  );
  api.route(referralRoutes.affiliateStatementCount, ({ staff, query }) =>
    countOf(db, 'affiliate_statements', { status: 'pending', brandIds: visibleBrands(staff, query.brandId) }),
  );
  api.route(referralRoutes.exportAffiliateStatements, async ({ staff, query }) => {
    const filter = { status: query.status, brandIds: visibleBrands(staff, query.brandId) };
    const rows = everyPage(async (page) => mapPage(await statements({ ...filter, ...page }), csvRowOf));
    return csvFile('affiliate-statements.csv', [...HEADER, ...Object.values(AMOUNT_COLUMNS)], rows);
  });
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

import type { StaffDays } from '@pavilion/contract';
import type {
  AffiliateStatement,
  AffiliateStatementStatus,
  AffiliateStatus,
  StaffAffiliate,
  StaffAffiliateStatement,
} from '@pavilion/contract/referral';
import {
  anyOf,
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import { type Expression, expressionBuilder, sql, type SqlBool } from 'kysely';
import type { Context } from '../context';
import { type AffiliateRow, type StatementRow, type Tables, tablesOf } from '../tables';
import { applicationOf } from './applications';

type Listed = 'affiliates' | 'affiliate_statements';

interface Filter extends PageRequest {
  readonly brandIds?: readonly string[] | null;
  readonly playerId?: number;
  readonly status?: AffiliateStatus | AffiliateStatementStatus;
}

function matching({ brandIds, playerId, status }: Filter): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, Listed>();
  const own = eb.and({ player_id: playerId, status });
  return brandIds ? own.and('brand_id', '=', anyOf(brandIds)) : own;
}

export const affiliatesPage = (db: Db, filter: Filter, period?: Period): Promise<Page<AffiliateRow>> =>
  pageOf(
    db,
    tablesOf(db)
      .selectFrom('affiliates')
      .selectAll()
      .where(matching(filter))
      .where(within('created_at', period)),
    'id',
    filter,
  );

/** Days choose every month that they touch. */
export function statementsPage(
  db: Db,
  { from, to, ...filter }: Filter & StaffDays,
): Promise<Page<StatementRow>> {
  let statements = tablesOf(db).selectFrom('affiliate_statements').selectAll();
  if (from) statements = statements.where('month', '>=', from.slice(0, 7));
  if (to) statements = statements.where('month', '<=', to.slice(0, 7));
  return pageOf(db, statements.where(matching(filter)), 'id', filter);
}

export const countOf = (db: Db, table: Listed, filter: Filter): Promise<{ count: number }> =>
  tablesOf(db)
    .selectFrom(table)
    .select(sql<number>`count(*)::int`.as('count'))
    .where(matching(filter))
    .executeTakeFirstOrThrow();

export async function totalPaidTo(db: Db, playerId: number): Promise<number> {
  const { paid } = await tablesOf(db)
    .selectFrom('affiliate_statements')
    .select(sql<Amount>`coalesce(sum(total), 0)::bigint`.as('paid'))
    .where(matching({ playerId, status: 'paid' }))
    .executeTakeFirstOrThrow();
  return amountToNumber(paid);
}

export function statementOf(row: StatementRow): AffiliateStatement {
  const { id, figures, status, reason } = row;
  return { ...figures, id, status, reason, decidedAt: row.decided_at?.toISOString() ?? null };
}

type Owner = Pick<StaffAffiliate, 'playerId' | 'brandId' | 'username' | 'decidedBy'>;

const ownerOf = (row: AffiliateRow | StatementRow, names: Map<number, string>): Owner => ({
  playerId: row.player_id,
  brandId: row.brand_id,
  username: names.get(row.player_id) ?? '',
  decidedBy: row.decided_by,
});

export const staffAffiliateOf = (row: AffiliateRow, names: Map<number, string>): StaffAffiliate => ({
  ...applicationOf(row),
  ...ownerOf(row, names),
});

export const staffStatementOf = (row: StatementRow, names: Map<number, string>): StaffAffiliateStatement => ({
  ...statementOf(row),
  ...ownerOf(row, names),
  affiliateId: row.affiliate_id,
});

export async function withNames<Row extends { player_id: number }, Item>(
  { usernamesOf }: Context,
  page: Page<Row>,
  present: (row: Row, names: Map<number, string>) => Item,
): Promise<Page<Item>> {
  const names = await usernamesOf(page.items.map(({ player_id }) => player_id));
  return mapPage(page, (row) => present(row, names));
}

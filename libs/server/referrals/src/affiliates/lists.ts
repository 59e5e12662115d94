import type {
  AffiliateStatement,
  AffiliateStatementStatus,
  AffiliateStatus,
  StaffAffiliate,
  StaffAffiliateStatement,
} from '@pavilion/contract/referral';
import { type Db, rowsOf } from '@pavilion/database';
import { type KeyedPage, pageFrom, type PageRequest, STAFF_PAGE_SIZE } from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import type { Context } from '../context';
import type { AffiliateRow, StatementRow } from '../tables';
import { applicationOf } from './applications';

interface Rows {
  affiliates: AffiliateRow;
  affiliate_statements: StatementRow;
}

export interface Filter extends PageRequest {
  readonly brandIds?: readonly string[] | null;
  readonly playerId?: number;
  readonly status?: AffiliateStatus | AffiliateStatementStatus;
}

const matching = ({ brandIds, playerId, status, cursor }: Filter): unknown =>
  sql.join(
    [
      brandIds ? sql`brand_id = any(${brandIds}::text[])` : sql`true`,
      playerId ? sql`player_id = ${playerId}` : sql`true`,
      status ? sql`status = ${status}` : sql`true`,
      cursor ? sql`id < ${cursor}::bigint` : sql`true`,
    ],
    sql` and `,
  );

export async function pageOf<Table extends keyof Rows>(
  db: Db,
  table: Table,
  filter: Filter,
): Promise<KeyedPage<Rows[Table]>> {
  const { limit = STAFF_PAGE_SIZE } = filter;
  const query = sql<
    Rows[Table]
  >`select * from ${sql.table(table)} where ${matching(filter)} order by id desc limit ${limit + 1}`;
  return pageFrom(await rowsOf(db, query), limit);
}

export async function countOf(db: Db, table: keyof Rows, filter: Filter): Promise<{ count: number }> {
  const query = sql<{
    count: number;
  }>`select count(*)::int from ${sql.table(table)} where ${matching(filter)}`;
  return (await rowsOf(db, query))[0] ?? { count: 0 };
}

export async function totalPaidTo(db: Db, playerId: number): Promise<number> {
  const query = sql<{ paid: Amount | null }>`
    select sum(total)::bigint as paid from affiliate_statements where player_id = ${playerId} and status = 'paid'`;
  return amountToNumber((await rowsOf(db, query))[0]?.paid ?? ZERO);
}

export const statementOf = ({
  id,
  figures,
  status,
  reason,
  decided_at,
}: StatementRow): AffiliateStatement => ({
  ...figures,
  id,
  status,
  reason,
  decidedAt: decided_at?.toISOString() ?? null,
});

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
  { items, nextCursor }: KeyedPage<Row>,
  present: (row: Row, names: Map<number, string>) => Item,
): Promise<KeyedPage<Item>> {
  const names = await usernamesOf(items.map(({ player_id }) => player_id));
  return { items: items.map((row) => present(row, names)), nextCursor };
}

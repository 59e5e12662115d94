import { type Db, mapPage, type Page, pageOf, type PageRequest, rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import { type RawBuilder, sql } from 'kysely';
import { accountName, cashOf } from './entries';

const PAGE_SIZE = 50;
const MAX_LINES = 100_000;
const END_OF_LEDGER = 2n ** 62n;

export interface StatementLine {
  id: number;
  kind: string;
  comment: string;
  amount: number;
  /** The player's cash after this line. */
  balance: number;
  createdAt: string;
}

export interface StatementQuery extends Pick<PageRequest, 'cursor' | 'limit'> {
  readonly from?: Date;
  /** The first moment that is left out. */
  readonly until?: Date;
}

export interface StatementPage extends Page<StatementLine> {
  /** Cash before and after the whole period, whichever page this is. */
  openingBalance: number;
  closingBalance: number;
}

interface Move {
  id: bigint;
  kind: string;
  comment: string;
  change: Amount;
  balance: Amount;
  created_at: Date;
}

/**
 * The account's last postings before an id. With a plain `=` the planner may walk the primary key instead of
 * the account's index, which takes seconds when a busy account's other side is rare.
 */
function lastMoves(account: string, before: RawBuilder<unknown>, limit: number): RawBuilder<Move> {
  const side = (name: string, sign: number): RawBuilder<unknown> => sql`(
    select id, entry_id, ${sql.lit(sign)} * amount as change, ${sql.ref(`${name}_balance`)} as balance from postings
    where ${sql.ref(name)} = any(array[${account}, ${account}]::text[]) and ${sql.ref(`${name}_balance`)} is not null and id < ${before}
    order by ${sql.ref(name)} desc, id desc limit ${sql.lit(limit)})`;
  return sql`
    select moves.id, kind, comment, change, balance, created_at
    from (${side('source', -1)} union all ${side('destination', 1)} order by id desc limit ${sql.lit(limit)}) as moves
    cross join lateral (select kind, comment, created_at from ledger_entries where id = entry_id limit 1) as entry
    order by moves.id desc`;
}

const balanceBefore = async (db: Db, account: string, id: bigint): Promise<number> =>
  amountToNumber((await rowsOf(db, lastMoves(account, sql`${id}::bigint`, 1)))[0]?.balance ?? ZERO);

/**
 * The id that parts the account's postings before a moment from the rest. They are written under the wallet's
 * lock, so their times rise with their ids, and a binary search needs no index on time.
 */
async function idAt(db: Db, account: string, moment: Date): Promise<bigint> {
  const [found] = await rowsOf(
    db,
    sql<{ id: bigint }>`
      with recursive search(low, high) as (
        select 0::bigint, coalesce(max(id), 0) + 1 from postings
        union all
        select case when is_past then low else middle end, case when is_past then middle - 1 else high end
        from search,
          lateral (select (low + high + 1) / 2 as middle) as halved,
          lateral (select coalesce(bool_or(created_at >= ${moment}), false) as is_past from (${lastMoves(account, sql`middle`, 1)}) as last) as probed
        where low < high
      )
      select max(low) as id from search`,
  );
  return found?.id ?? 0n;
}

const toLine = ({ id, kind, comment, change, balance, created_at }: Move): StatementLine => ({
  id: Number(id),
  kind,
  comment,
  amount: amountToNumber(change),
  balance: amountToNumber(balance),
  createdAt: created_at.toISOString(),
});

/** One page of the movements of a player's cash, newest first. Its cost does not grow with their number. */
export async function statementPage(db: Db, playerId: number, query: StatementQuery): Promise<StatementPage> {
  const account = accountName(cashOf(playerId));
  const first = query.from ? await idAt(db, account, query.from) : 0n;
  const end = query.until ? await idAt(db, account, query.until) : END_OF_LEDGER;
  const { cursor = end, limit = PAGE_SIZE } = query;
  // Each side of the account is cut short by itself, which the pager's own bounds could not do.
  const moves = lastMoves(account, sql`least(${cursor}::bigint, ${end}::bigint)`, limit + 1);
  return {
    ...mapPage(await pageOf(db, moves, 'id', { limit }, ({ id }) => id >= first), toLine),
    openingBalance: await balanceBefore(db, account, first),
    closingBalance: await balanceBefore(db, account, end),
  };
}

/** The latest 100,000 movements of a player's cash, newest first. */
export const cashStatement = async (db: Db, playerId: number): Promise<StatementLine[]> =>
  (await statementPage(db, playerId, { limit: MAX_LINES })).items;

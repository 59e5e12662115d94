import { type Database, type Db, rowsOf } from '@pavilion/database';
import { type Amount, amountToDecimal, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { accountName, clearing, CLEARING_PREFIX, house } from './entries';
import { tablesOf } from './tables';

export interface ExpectedHold {
  readonly playerId: number;
  readonly reference: string;
  readonly amount: Amount;
}

/** A product's own account of itself, worked out from its bets and not from the ledger. */
export interface ProductAudit {
  readonly holds: readonly ExpectedHold[];
  /** References whose clearing account may be off zero, because they are being settled now. */
  readonly settling: readonly string[];
  readonly problems: readonly string[];
}

export type ProductAuditor = (db: Db) => Promise<ProductAudit>;

export interface AuditReport {
  readonly wallets: number;
  readonly postings: number;
  readonly holds: number;
  readonly problems: string[];
}

const MOVES = sql`(
  select id, currency, money_mode, source as account, -amount as change, source_balance as balance from postings
  union all
  select id, currency, money_mode, destination, amount, destination_balance from postings
) as moves`;

const differs = (what: string, stored: Amount, expected: Amount, source: string): string =>
  `${what} is ${amountToDecimal(stored)}, but ${source} give ${amountToDecimal(expected)}`;

/** The join is on currency and money mode too, so a posting in the wrong one shows as a difference. */
async function auditBalances(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ account: string; pool: string; stored: Amount; posted: Amount }>`
      with stored as (
        select 'player:' || player_id || ':' || part as account, currency, money_mode, amount
        from wallets, lateral (values ('cash', cash), ('coins', coins), ('sports', sports), ('wicket', wicket)) as parts(part, amount)
      ), posted as (
        select account, currency, money_mode, sum(change)::bigint as amount from ${MOVES} where account like 'player:%' group by 1, 2, 3
      )
      select account, currency || '/' || money_mode as pool, coalesce(stored.amount, 0) as stored, coalesce(posted.amount, 0) as posted
      from stored full join posted using (account, currency, money_mode)
      where coalesce(stored.amount, 0) <> coalesce(posted.amount, 0) order by 1`,
  );
  return rows.map((row) => differs(`${row.account} in ${row.pool}`, row.stored, row.posted, 'its postings'));
}

async function auditRunningBalances(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ account: string; id: bigint }>`
      select account, min(id) as id from (
        select account, id, balance, sum(change) over (partition by account order by id) as running
        from ${MOVES} where account like 'player:%'
      ) as history where balance is distinct from running group by account order by 1`,
  );
  return rows.map(({ account, id }) => `the running balance of ${account} is wrong from posting ${id}`);
}

async function auditClearing(db: Db, settling: readonly string[]): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ account: string; currency: string; amount: Amount }>`
      select account, currency, sum(change)::bigint as amount from ${MOVES}
      where starts_with(account, ${accountName(house(CLEARING_PREFIX))}) and account <> all(${settling.map(clearing).map(accountName)}::text[])
      group by account, currency, money_mode having sum(change) <> 0 order by 1`,
  );
  return rows.map((row) => `${row.account} is left with ${amountToDecimal(row.amount)} ${row.currency}`);
}

async function auditExposures(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ player_id: number; exposure: Amount; held: Amount }>`
      select player_id, coalesce(exposure, 0) as exposure, coalesce(held, 0) as held
      from wallets full join (select player_id, sum(amount)::bigint as held from holds group by 1) as sums using (player_id)
      where coalesce(exposure, 0) <> coalesce(held, 0) order by 1`,
  );
  return rows.map((row) =>
    differs(`the exposure of player ${row.player_id}`, row.exposure, row.held, 'their holds'),
  );
}

function compareHolds(stored: readonly ExpectedHold[], expected: readonly ExpectedHold[]): string[] {
  const byName = (holds: readonly ExpectedHold[]): Map<string, Amount> =>
    new Map(holds.map((hold) => [`the hold of player ${hold.playerId} on ${hold.reference}`, hold.amount]));
  const [have, want] = [byName(stored), byName(expected)];
  return [...new Set([...have.keys(), ...want.keys()])].flatMap((name) => {
    const [held, due] = [have.get(name) ?? ZERO, want.get(name) ?? ZERO];
    return held === due ? [] : [differs(name, held, due, 'their open bets')];
  });
}

/** Recomputes each balance from postings and each hold from open bets. It reads one snapshot, so bets may go on meanwhile. */
export function auditLedger(database: Database, auditors: readonly ProductAuditor[]): Promise<AuditReport> {
  return database.snapshot(async (db) => {
    const products: ProductAudit[] = [];
    for (const auditor of auditors) products.push(await auditor(db));
    const holds = await tablesOf(db)
      .selectFrom('holds')
      .select(['player_id as playerId', 'reference', 'amount'])
      .execute();
    const counting = sql<Record<'wallets' | 'postings', bigint>>`
      select (select count(*) from wallets) as wallets, (select count(*) from postings) as postings`;
    const [counts] = await rowsOf(db, counting);
    const settling = products.flatMap((product) => product.settling);
    const expected = products.flatMap((product) => product.holds);
    return {
      wallets: Number(counts?.wallets),
      postings: Number(counts?.postings),
      holds: holds.length,
      problems: [
        ...(await auditBalances(db)),
        ...(await auditRunningBalances(db)),
        ...(await auditClearing(db, settling)),
        ...(await auditExposures(db)),
        ...compareHolds(holds, expected),
        ...products.flatMap(({ problems }) => problems),
      ],
    };
  });
}

import { type Database, type Db, rowsOf } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';

const POSTINGS_PER_STEP = 20_000n;
const MAX_STEPS_PER_RUN = 50;

/** Ids become visible out of order. All up to `postingId` are final once every transaction before `xid` has ended. */
interface Horizon {
  postingId: bigint;
  xid: string;
}

const NEXT_HORIZON = sql<Horizon>`
  select id as "postingId", pg_current_xact_id()::text as xid from (select max(id) as id from postings) as newest
  where id > (select posting_id from ledger_totals_cursor)`;

const totalsOf = (postings: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  select brand_id, kind, part, sum(change)::bigint as amount from (
    select (select kind from ledger_entries where id = entry_id), split_part(account, ':', 3) as part, change,
      (select brand_id from wallets where player_id = split_part(account, ':', 2)::int)
    from postings, lateral (values (source, -amount), (destination, amount)) as sides(account, change)
    where ${postings} and account like 'player:%'
  ) as moves group by 1, 2, 3`;

async function readCursor(db: Db, lock = sql``): Promise<bigint> {
  const query = sql<{ posting_id: bigint }>`select posting_id from ledger_totals_cursor ${lock}`;
  const [cursor] = await rowsOf(db, query);
  return cursor?.posting_id ?? 0n;
}

/** brand_id, kind, part, amount: the stored totals and the postings since. A key may come twice. */
export const currentLedgerTotals = async (db: Db): Promise<RawBuilder<unknown>> =>
  sql`(select * from ledger_totals union all ${totalsOf(sql`id > ${await readCursor(db)}`)})`;

/** True once the totals have reached `lastId`. */
const addUpStep = (database: Database, lastId: bigint): Promise<boolean> =>
  database.transaction(async ({ db }) => {
    const from = await readCursor(db, sql`for update`);
    if (from >= lastId) return true;
    const to = lastId - from > POSTINGS_PER_STEP ? from + POSTINGS_PER_STEP : lastId;
    await sql`
      with moved as (update ledger_totals_cursor set posting_id = ${to})
      insert into ledger_totals ${totalsOf(sql`id > ${from} and id <= ${to}`)}
      on conflict (brand_id, kind, part) do update
      set amount = ledger_totals.amount + excluded.amount`.execute(db);
    return to === lastId;
  });

/** Returns the job that adds new postings to the totals. It takes no lock that a bet could wait for. */
export function createLedgerAdder(database: Database): () => Promise<void> {
  const { db } = database;
  let horizon: Horizon | undefined;
  return async () => {
    horizon ??= (await rowsOf(db, NEXT_HORIZON))[0];
    if (!horizon) return;
    const { postingId, xid } = horizon;
    const passed = await rowsOf(db, sql`select where pg_snapshot_xmin(pg_current_snapshot()) > ${xid}::xid8`);
    for (let step = 0; passed.length > 0 && horizon && step < MAX_STEPS_PER_RUN; step++)
      if (await addUpStep(database, postingId)) horizon = undefined;
  };
}

import { type Database, type Db, fieldsOf, rowsOf, type Transaction, unnest } from '@pavilion/database';
import { catchUpOnWagers, type WagerRecord } from '@pavilion/ledger';
import { type RawBuilder, sql } from 'kysely';
import { visitsAddedBy } from './active-players';

const CONSUMER = 'reports';
const MAX_PAGES_PER_RUN = 200;

const DAY = sql`(settled_at at time zone 'UTC')::date`;

const totalsOf = (wagers: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  select ${DAY} as day, brand_id, product,
    sum(case when is_void then 0 else staked end)::bigint as turnover, sum(commission - result)::bigint as revenue
  from ${wagers} group by 1, 2, 3`;

const playersOf = (wagers: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`select distinct ${DAY} as day, brand_id, player_id from ${wagers} where not is_reversal`;

async function unconsumedWagers(db: Db): Promise<RawBuilder<unknown>> {
  const query = sql<{ position: bigint }>`select position from wager_cursors where consumer = ${CONSUMER}`;
  const [cursor] = await rowsOf(db, query);
  return sql`(
    select * from settled_wagers where position > ${cursor?.position ?? 0}
    union all select * from settled_wagers where position is null) as unconsumed`;
}

interface WagerTotals {
  /** day, brand_id, product, turnover, revenue. A key may come twice. */
  readonly totals: RawBuilder<unknown>;
  /** day, brand_id, previous_day, players. A key may come twice. */
  readonly visits: RawBuilder<unknown>;
}

/** The stored totals with the wagers that are not in them yet, so that in a snapshot they are exact. */
export async function currentWagerTotals(db: Db): Promise<WagerTotals> {
  const wagers = await unconsumedWagers(db);
  return {
    totals: sql`(select * from daily_totals union all ${totalsOf(wagers)}) as totals`,
    visits: sql`(select * from daily_visits union all ${visitsAddedBy(playersOf(wagers))}) as visits`,
  };
}

async function addUpPage({ db }: Transaction, wagers: readonly WagerRecord[]): Promise<void> {
  const given = unnest(
    wagers,
    fieldsOf({
      timestamptz: ['settledAt'],
      text: ['brandId', 'product'],
      int: ['playerId'],
      bigint: ['staked', 'result', 'commission'],
      boolean: ['isVoid', 'isReversal'],
    }),
  );
  await sql`
        with page as (select * from ${given}),
          active as (insert into daily_players ${playersOf(sql`page`)} on conflict do nothing),
          counted as (
            insert into daily_visits select * from ${visitsAddedBy(playersOf(sql`page`))} as added
            on conflict (day, brand_id, previous_day) do update set players = daily_visits.players + excluded.players)
        insert into daily_totals ${totalsOf(sql`page`)}
        on conflict (day, brand_id, product) do update
        set turnover = daily_totals.turnover + excluded.turnover,
          revenue = daily_totals.revenue + excluded.revenue`.execute(db);
}

export const addUpWagers = (database: Database): Promise<boolean> =>
  catchUpOnWagers(database, CONSUMER, addUpPage, MAX_PAGES_PER_RUN);

import { type Db, rowsOf } from '@pavilion/database';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { visitsAddedBy } from './active-players';
import { countOf, followZones, isBehind, type Mark, NEWEST, newestMark, readCursors } from './cursors';
import { activeIn, cashSumsOf, columnOf, figureSumsOf, ledgerSumsOf, STORED } from './figure-sums';
import { type Stretch, stretchOf } from './stretch';

/** Small, since on the embedded database a bet waits for the step in hand. */
const ROWS_PER_STEP = 2000n;
/** A long recount then pauses, for the other brands' totals and for a server that is stopping. */
const STEPS_PER_RUN = 10;

/** Ids become visible out of order. All up to the mark are final once every transaction before `xid` has ended. */
interface Horizon extends Mark {
  readonly xid: string;
}

const NEXT_HORIZON = sql<Horizon>`select *, pg_current_xact_id()::text as xid from (${NEWEST}) as newest`;

const hasPassed = async (db: Db, { xid }: Horizon): Promise<boolean> =>
  (await rowsOf(db, sql`select where pg_snapshot_xmin(pg_current_snapshot()) > ${xid}::xid8`)).length > 0;

async function store(db: Db, stretch: Stretch): Promise<void> {
  const [wagers, moves] = [sql`wagers`, sql`moves`];
  const added = STORED.map(columnOf).map((column) => sql`${column} = kept.${column} + excluded.${column}`);
  await sql`
    with wagers as materialized ${stretch.wagers}, moves as materialized ${stretch.moves},
      active as (insert into daily_players ${activeIn(wagers)} on conflict do nothing),
      visits as (
        insert into daily_visits as kept select * from ${visitsAddedBy(activeIn(wagers))} as added
        on conflict (day, brand_id, previous_day) do update set players = kept.players + excluded.players),
      posted as (
        insert into ledger_totals as kept ${ledgerSumsOf(moves)}
        on conflict (brand_id, kind, part) do update set amount = kept.amount + excluded.amount),
      cash as (
        insert into cash_totals as kept ${cashSumsOf(moves)}
        on conflict (brand_id, minutes, starts_at, kind) do update set amount = kept.amount + excluded.amount)
    insert into daily_figures as kept ${figureSumsOf({ wagers, moves })}
    on conflict (brand_id, topic, day, item) do update set ${sql.join(added)}`.execute(db);
}

const toward = (from: bigint, to: bigint): bigint =>
  to < from ? from : to - from > ROWS_PER_STEP ? from + ROWS_PER_STEP : to;

/** Moves on the brands that are nearest the horizon and not at it. False if there were none. */
const addUpStep = (
  { database, clock }: Platform,
  brandIds: readonly string[],
  horizon: Mark,
): Promise<boolean> =>
  database.transaction(async ({ db }) => {
    const behind = (await readCursors(db, brandIds, sql`for update`)).filter((cursor) =>
      isBehind(cursor, horizon),
    );
    const [from] = behind.sort((a, b) => countOf(b) - countOf(a));
    if (!from) return false;
    const cursors = behind.filter(
      ({ wagerId, postingId }) => wagerId === from.wagerId && postingId === from.postingId,
    );
    const to = {
      wagerId: toward(from.wagerId, horizon.wagerId),
      postingId: toward(from.postingId, horizon.postingId),
    };
    await store(db, stretchOf(cursors, to, clock.now()));
    await sql`
      update report_cursors
      set wager_id = ${to.wagerId}, posting_id = ${to.postingId}, is_recounting = is_recounting and ${isBehind(to, horizon)}
      where brand_id = any(${cursors.map(({ brandId }) => brandId)}::text[])`.execute(db);
    return true;
  });

/**
 * Returns what stores the sums of new wagers and postings, and says whether more are ready.
 * Any number of nodes may run it, and it takes no lock that a bet could wait for.
 */
export function createAdder(platform: Platform, brands: BrandDirectory): () => Promise<boolean> {
  const { database } = platform;
  const { db } = database;
  let waitedFor: Horizon | undefined;

  /** The latest horizon that has passed. Asking for one uses up a transaction id, so an idle server does not. */
  async function finalMark(brandIds: readonly string[]): Promise<Mark | undefined> {
    const newest = await newestMark(db);
    if (!(await readCursors(db, brandIds)).some((cursor) => isBehind(cursor, newest))) return undefined;
    const earlier = waitedFor;
    if (earlier && !(await hasPassed(db, earlier))) return undefined;
    const [next] = await rowsOf(db, NEXT_HORIZON);
    waitedFor = next && !(await hasPassed(db, next)) ? next : undefined;
    return waitedFor ? earlier : next;
  }

  return async () => {
    const brandIds = brands.all().map(({ id }) => id);
    await followZones(database, brands, brandIds);
    const horizon = await finalMark(brandIds);
    if (!horizon) return false;
    for (let step = 0; step < STEPS_PER_RUN; step++)
      if (!(await addUpStep(platform, brandIds, horizon))) return false;
    return true;
  };
}

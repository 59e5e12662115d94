import { type Database, type Db, rowsOf } from '@pavilion/database';
import type { BrandDirectory } from '@pavilion/ports';
import { sql } from 'kysely';

/** A place in the settled wagers and in the postings. */
export interface Mark {
  readonly wagerId: bigint;
  readonly postingId: bigint;
}

/** A brand's stored totals hold everything up to this mark, by this zone's days. */
export interface Cursor extends Mark {
  readonly brandId: string;
  readonly timeZone: string;
  /** It began again from nothing, and has not caught up yet. */
  readonly isRecounting: boolean;
}

export const NEWEST = sql<Mark>`
  select (select coalesce(max(id), 0) from settled_wagers) as "wagerId", (select coalesce(max(id), 0) from postings) as "postingId"`;

export const newestMark = async (db: Db): Promise<Mark> =>
  (await rowsOf(db, NEWEST))[0] ?? { wagerId: 0n, postingId: 0n };

export const isBehind = (mark: Mark, other: Mark): boolean =>
  mark.wagerId < other.wagerId || mark.postingId < other.postingId;

/** How many wagers and postings lie before it. */
export const countOf = ({ wagerId, postingId }: Mark): number => Number(wagerId + postingId);

export const readCursors = (db: Db, brandIds: readonly string[], lock = sql``): Promise<Cursor[]> =>
  rowsOf(
    db,
    sql<Cursor>`
      select brand_id as "brandId", time_zone as "timeZone", wager_id as "wagerId", posting_id as "postingId", is_recounting as "isRecounting"
      from report_cursors where brand_id = any(${brandIds}::text[]) order by brand_id ${lock}`,
  );

/** A brand with no wallet has nothing to count, so it starts where the furthest brand stands. */
const startAgain = (database: Database, brandId: string, timeZone: string): Promise<void> =>
  database.transaction(async ({ db }) => {
    const started = await rowsOf(
      db,
      sql`
        insert into report_cursors as kept
        select ${brandId}::text, ${timeZone}::text, coalesce(max(wager_id), 0), coalesce(max(posting_id), 0), true
        from report_cursors where not exists (select from wallets where brand_id = ${brandId})
        on conflict (brand_id) do update
        set time_zone = excluded.time_zone, wager_id = excluded.wager_id, posting_id = excluded.posting_id, is_recounting = true
        where kept.time_zone <> excluded.time_zone returning 1`,
    );
    if (started.length === 0) return;
    for (const table of ['daily_figures', 'daily_players', 'daily_visits', 'cash_totals', 'ledger_totals'])
      await sql`delete from ${sql.table(table)} where brand_id = ${brandId}`.execute(db);
  });

/** Starts the count of each brand that has none, or whose time zone has changed. */
export async function followZones(
  database: Database,
  brands: BrandDirectory,
  brandIds: readonly string[],
): Promise<void> {
  const stored = new Map(
    (await readCursors(database.db, brandIds)).map((cursor) => [cursor.brandId, cursor.timeZone]),
  );
  const changed = brandIds.filter((brandId) => stored.get(brandId) !== brands.timeZoneOf(brandId));
  for (const brandId of changed) await startAgain(database, brandId, brands.timeZoneOf(brandId));
}

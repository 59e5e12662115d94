import type { StaffMarket, StaffMatch, StaffMatchesQuery, StaffMatchRow } from '@pavilion/contract/betting';
import { type Db, rowsOf } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import { rateToNumber } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BettingContext } from '../context';
import type { MarketRow } from '../markets/market-row';
import { ofMatches, readMarkets } from '../markets/market-store';
import { toMarket } from '../markets/market-view';
import { readHeads, withGameIds } from '../markets/match-queries';
import { booksOf, STAFF_POOL } from './books';

const DEFAULT_PAGE_SIZE = 25;

const STATES = {
  in_play: sql`finished_at is null and phase = 'in_play'`,
  upcoming: sql`finished_at is null and phase = 'upcoming'`,
  unfinished: sql`finished_at is null`,
  finished: sql`finished_at is not null`,
  waiting: sql`id in (select match_id from markets where review is not null)`,
};

export async function listMatches(
  db: Db,
  query: StaffMatchesQuery,
): Promise<{ items: StaffMatchRow[]; nextCursor: string | null }> {
  const { limit = DEFAULT_PAGE_SIZE, cursor, state, sportId, search = '' } = query;
  const conditions = [
    state ? STATES[state] : sql`true`,
    ...search
      .split(/\s+/)
      .filter(Boolean)
      .map(
        (word) =>
          sql`(strpos(lower(concat_ws(' ', name, competition)), lower(${word})) > 0 or id::text = ${word})`,
      ),
  ];
  if (cursor !== undefined) conditions.push(sql`id < ${cursor}::bigint`);
  if (sportId !== undefined) conditions.push(sql`sport_id = ${sportId}`);
  const rows = await rowsOf(
    db,
    sql<Omit<StaffMatchRow, 'startsAt'> & { startsAt: Date }>`
      select id as "gameId", sport_id as "sportId", name, competition, starts_at as "startsAt", phase, source, counts.*
      from (select * from matches where ${sql.join(conditions, sql` and `)} order by id desc limit ${limit + 1}) as page,
        lateral (
          select count(*) filter (where result is null)::int as undecided, count(review)::int as waiting,
            count(*) filter (where result is null and staff_suspended)::int as "suspendedByStaff"
          from markets where match_id = page.id
        ) as counts
      order by id desc`,
  );
  const items = rows.slice(0, limit).map((row) => ({ ...row, startsAt: row.startsAt.toISOString() }));
  return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.gameId) : null };
}

function ratesOf({ quote }: MarketRow): StaffMarket['rates'] {
  const inUnits = (rate: number | null): number | null => rate && rateToNumber(rate);
  return quote && 'runners' in quote
    ? quote.runners.map(({ back, lay }) => ({ back: inUnits(back), lay: inUnits(lay) }))
    : null;
}

export async function staffMatchOf(context: BettingContext, gameId: number): Promise<StaffMatch> {
  const { db } = context.platform.database;
  const [head] = await readHeads(db, STAFF_POOL, withGameIds([gameId]));
  if (!head) throw new AppError('MATCH_NOT_FOUND');
  const markets = await readMarkets(db, ofMatches([gameId]));
  const books = await booksOf(context, markets);
  const held = await rowsOf(db, sql`select from matches where id = ${gameId} and is_held`);
  return {
    ...head,
    suspendedByStaff: held.length > 0,
    limits: markets[0]?.limits ?? {},
    usualHouseLiabilityCap: amountToNumber(context.houseLiabilityCap),
    markets: markets.map((market) => ({
      ...toMarket(market, STAFF_POOL),
      suspendedByStaff: market.staffSuspended,
      suspendedByFeed: market.feedSuspended,
      review: market.review,
      revision: market.revision,
      isPaid: market.settledAt !== null,
      rates: ratesOf(market),
      books: books.get(market.id) ?? [],
    })),
  };
}

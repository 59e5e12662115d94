import type { StaffMarket, StaffMatch, StaffMatchesQuery, StaffMatchRow } from '@pavilion/contract/betting';
import { type Db, mapPage, type Page, pageOf, type Period, within } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import { rateToNumber } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BettingContext } from '../context';
import type { MarketRow } from '../markets/market-row';
import { IS_UNDECIDED, ofMatches, readMarkets } from '../markets/market-store';
import { toMarket } from '../markets/market-view';
import { readHeads, readMatch, withGameIds } from '../markets/match-queries';
import { type Condition, countOf, eb, tablesOf } from '../tables';
import { booksOf, STAFF_POOL } from './books';

const DEFAULT_PAGE_SIZE = 25;

const IS_UNFINISHED = eb('finished_at', 'is', null);
const IS_WAITING = eb('review', 'is not', null);

const STATES = {
  in_play: IS_UNFINISHED.and('phase', '=', 'in_play'),
  upcoming: IS_UNFINISHED.and('phase', '=', 'upcoming'),
  unfinished: IS_UNFINISHED,
  finished: eb.not(IS_UNFINISHED),
  waiting: eb('matches.id', 'in', eb.selectFrom('markets').select('match_id').where(IS_WAITING)),
};

const hasWord = (word: string): Condition =>
  sql`(strpos(lower(concat_ws(' ', name, competition)), lower(${word})) > 0 or id::text = ${word})`;

export async function listMatches(
  db: Db,
  query: StaffMatchesQuery,
  period: Period,
): Promise<Page<StaffMatchRow>> {
  const { limit = DEFAULT_PAGE_SIZE, cursor, state, sportId, search = '' } = query;
  const counts = eb
    .selectFrom('markets')
    .select([countOf(IS_UNDECIDED).as('undecided'), countOf(IS_WAITING).as('waiting')])
    .select(countOf(IS_UNDECIDED.and('staff_suspended', '=', true)).as('suspendedByStaff'))
    .whereRef('match_id', '=', 'matches.id');
  const matches = tablesOf(db)
    .selectFrom('matches')
    .crossJoinLateral(counts.as('counts'))
    .select(['id as gameId', 'sport_id as sportId', 'name', 'competition', 'starts_at as startsAt'])
    .select(['phase', 'source', 'undecided', 'waiting', 'suspendedByStaff'])
    .where(eb.and({ sport_id: sportId }).and(state ? STATES[state] : eb.lit(true)))
    .where(within('starts_at', period))
    .where(eb.and(search.split(/\s+/).filter(Boolean).map(hasWord)));
  const page = await pageOf(db, matches, 'gameId', { cursor, limit });
  return mapPage(page, (row) => ({ ...row, startsAt: row.startsAt.toISOString() }));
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
  return {
    ...head,
    suspendedByStaff: (await readMatch(db, gameId))?.is_held ?? false,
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

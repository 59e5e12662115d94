import type { Competition, MatchesQuery } from '@pavilion/contract/betting';
import type { Match, MatchView } from '@pavilion/contract/matches';
import { anyOf, type Db } from '@pavilion/database';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import { type Selectable, sql } from 'kysely';
import { type Condition, countOf, eb, type Tables, tablesOf } from '../tables';
import type { MarketRow } from './market-row';
import { IS_UNDECIDED, ofMatches, readMarkets, undecidedOf, withIds } from './market-store';
import { toMarket } from './market-view';
import { isOfferedTo, offeredTo } from './pools';
import { searchTextOf, wordsOf } from './search-text';

/** How long a finished match stays in the list, and a feed's closed fancy market in its match. */
const RESULT_SHOWN_MS = 10 * 60_000;
/** The list of all matches lets closed fancy markets go sooner, since each cricket match has dozens. */
const FANCY_RESULT_LISTED_MS = 60_000;
const MAX_LISTED_MATCHES = 1000;

export const IS_IN_PLAY = eb('phase', '=', 'in_play').$castTo<boolean>();
export const MATCH_STATE = ['id as gameId', 'version', 'phase', IS_IN_PLAY.as('inPlay'), 'score'] as const;

type MatchHead = Omit<Match, 'markets' | 'marketCounts'>;

export const withGameIds = (gameIds: readonly number[]): Condition => eb('matches.id', '=', anyOf(gameIds));

export function isCurrent(now: number, { sportId, inPlay, competition }: MatchesQuery): Condition {
  const phase = inPlay === undefined ? undefined : inPlay ? 'in_play' : 'upcoming';
  const isShown = eb('finished_at', 'is', null).or('finished_at', '>', new Date(now - RESULT_SHOWN_MS));
  return eb.and({ sport_id: sportId, phase, competition }).and(isShown);
}

export async function readHeads(db: Db, pool: Pool, where: Condition): Promise<MatchHead[]> {
  const rows = await tablesOf(db)
    .selectFrom('matches')
    .select(MATCH_STATE)
    .select(['sport_id as sportId', 'name', 'competition', 'starts_at as startsAt', 'source', 'credit'])
    .where(eb.and([where, offeredTo(pool)]))
    .orderBy(sql`finished_at desc nulls first, phase <> 'in_play', starts_at, id`)
    .limit(MAX_LISTED_MATCHES)
    .execute();
  return rows.map((row) => ({ ...row, startsAt: row.startsAt.toISOString() }));
}

async function withMarkets(
  db: Db,
  pool: Pool,
  heads: readonly MatchHead[],
  view: MatchView,
  closedSince: number,
): Promise<Match[]> {
  const isSummary = view === 'summary';
  const matches = new Map(
    heads.map((head): [number, Match] => [
      head.gameId,
      { ...head, markets: [], ...(isSummary && { marketCounts: {} }) },
    ]),
  );
  const gameIds = [...matches.keys()];
  const isMain = eb('is_main', '=', true);
  const isTimely = IS_UNDECIDED.or('closed_at', '>', new Date(closedSince));
  const shown = isSummary ? isMain : isTimely.or(isMain).or('kind', '<>', 'fancy').or('source', '=', 'staff');
  for (const market of await readMarkets(db, ofMatches(gameIds), shown)) {
    matches.get(market.gameId)?.markets.push(toMarket(market, pool));
  }
  if (isSummary) {
    const counts = tablesOf(db)
      .selectFrom('markets')
      .select(['match_id as gameId', 'kind', countOf().as('count')])
      .where(undecidedOf(gameIds))
      .groupBy(['match_id', 'kind']);
    for (const { gameId, kind, count } of await counts.execute())
      Object.assign(matches.get(gameId)?.marketCounts ?? {}, { [kind]: count });
  }
  return [...matches.values()];
}

export const matchesById = async (
  db: Db,
  pool: Pool,
  now: number,
  gameIds: readonly number[],
  view: MatchView = 'full',
): Promise<Match[]> =>
  withMarkets(db, pool, await readHeads(db, pool, withGameIds(gameIds)), view, now - RESULT_SHOWN_MS);

export async function currentMatches(db: Db, pool: Pool, now: number, query: MatchesQuery): Promise<Match[]> {
  const words = wordsOf(query.search);
  const heads = (await readHeads(db, pool, isCurrent(now, query))).filter((head) =>
    words.every((word) => searchTextOf(head).includes(word)),
  );
  return withMarkets(db, pool, heads, query.view ?? 'full', now - FANCY_RESULT_LISTED_MS);
}

export const competitionsOf = (db: Db, pool: Pool): Promise<Competition[]> =>
  tablesOf(db)
    .selectFrom('matches')
    .select(['sport_id as sportId', 'competition as name'])
    .select([countOf().as('matches'), countOf(IS_IN_PLAY).as('inPlay')])
    .where(eb('finished_at', 'is', null).and(offeredTo(pool)))
    .groupBy(['sport_id', 'competition'])
    .orderBy('sport_id')
    .orderBy('competition')
    .execute();

export const readMatch = (db: Db, gameId: number): Promise<Selectable<Tables['matches']> | undefined> =>
  tablesOf(db).selectFrom('matches').selectAll().where('id', '=', gameId).executeTakeFirst();

export async function findOfferedMatch(
  db: Db,
  pool: Pool,
  gameId: number,
): Promise<Selectable<Tables['matches']>> {
  const match = await readMatch(db, gameId);
  if (!match || !isOfferedTo(pool, match.source)) throw new AppError('MATCH_NOT_FOUND');
  return match;
}

export async function findOfferedMarket(db: Db, pool: Pool, marketId: number): Promise<MarketRow> {
  const [market] = await readMarkets(db, withIds([marketId]));
  if (!market || !isOfferedTo(pool, market.source)) throw new AppError('MARKET_NOT_FOUND');
  return market;
}

export async function findExchangeMarket(db: Db, pool: Pool, marketId: number): Promise<MarketRow> {
  const market = await findOfferedMarket(db, pool, marketId);
  if (market.kind !== 'match_odds') throw new AppError('WRONG_MARKET_KIND');
  return market;
}

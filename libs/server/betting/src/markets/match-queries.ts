import type { Competition, MatchesQuery, MatchLimits } from '@pavilion/contract/betting';
import type { MarketKind, Match, MatchState, MatchView } from '@pavilion/contract/matches';
import { type Db, rowsOf } from '@pavilion/database';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { MarketRow } from './market-row';
import { ofMatches, readMarkets, undecidedOf, withIds } from './market-store';
import { toMarket } from './market-view';
import { isOfferedTo, offeredTo } from './pools';

/** How long a finished match stays in the list, and a feed's closed fancy market in its match. */
const RESULT_SHOWN_MS = 10 * 60_000;
/** The list of all matches lets closed fancy markets go sooner, since each cricket match has dozens. */
const FANCY_RESULT_LISTED_MS = 60_000;
const MAX_LISTED_MATCHES = 1000;

export const MATCH_STATE_COLUMNS = sql<MatchState>`id as "gameId", version, phase, phase = 'in_play' as "inPlay", score`;

export type MatchHead = Omit<Match, 'markets' | 'marketCounts'>;

export const withGameIds = (gameIds: readonly number[]): RawBuilder<unknown> =>
  sql`id = any(${gameIds}::int[])`;

export function isCurrent(now: number, { sportId, inPlay, competition }: MatchesQuery): RawBuilder<unknown> {
  const conditions = [sql`(finished_at is null or finished_at > ${new Date(now - RESULT_SHOWN_MS)})`];
  if (sportId !== undefined) conditions.push(sql`sport_id = ${sportId}`);
  if (inPlay !== undefined) conditions.push(sql`phase = ${inPlay ? 'in_play' : 'upcoming'}`);
  if (competition !== undefined) conditions.push(sql`competition = ${competition}`);
  return sql.join(conditions, sql` and `);
}

export async function readHeads(db: Db, pool: Pool, where: RawBuilder<unknown>): Promise<MatchHead[]> {
  const rows = await rowsOf(
    db,
    sql<Omit<MatchHead, 'startsAt'> & { startsAt: Date }>`
      select ${MATCH_STATE_COLUMNS}, sport_id as "sportId", name, competition, starts_at as "startsAt", source, credit
      from matches where ${where} and ${offeredTo(pool)}
      order by finished_at desc nulls first, phase <> 'in_play', starts_at, id limit ${MAX_LISTED_MATCHES}`,
  );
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
  const shown = isSummary
    ? sql`is_main`
    : sql`(is_main or kind <> 'fancy' or result is null or source = 'staff' or closed_at > ${new Date(closedSince)})`;
  for (const market of await readMarkets(db, sql`${ofMatches(gameIds)} and ${shown}`)) {
    matches.get(market.gameId)?.markets.push(toMarket(market, pool));
  }
  if (isSummary) {
    const counts = sql<{ gameId: number; kind: MarketKind; count: number }>`
      select match_id as "gameId", kind, count(*)::int from markets where ${undecidedOf(gameIds)} group by 1, 2`;
    for (const { gameId, kind, count } of await rowsOf(db, counts))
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

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export async function currentMatches(db: Db, pool: Pool, now: number, query: MatchesQuery): Promise<Match[]> {
  const words = plain(query.search ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const heads = (await readHeads(db, pool, isCurrent(now, query))).filter(({ name, competition }) =>
    words.every((word) => plain(`${name} ${competition ?? ''}`).includes(word)),
  );
  return withMarkets(db, pool, heads, query.view ?? 'full', now - FANCY_RESULT_LISTED_MS);
}

export const competitionsOf = (db: Db, pool: Pool): Promise<Competition[]> =>
  rowsOf(
    db,
    sql<Competition>`
      select sport_id as "sportId", competition as name, count(*)::int as matches, count(*) filter (where phase = 'in_play')::int as "inPlay"
      from matches where finished_at is null and ${offeredTo(pool)} group by 1, 2 order by 1, 2`,
  );

export async function limitsOf(db: Db, pool: Pool, gameId: number): Promise<MatchLimits | undefined> {
  const [row] = await rowsOf(
    db,
    sql<{ limits: MatchLimits }>`select limits from matches where id = ${gameId} and ${offeredTo(pool)}`,
  );
  return row?.limits;
}

export async function findExchangeMarket(db: Db, pool: Pool, marketId: number): Promise<MarketRow> {
  const [market] = await readMarkets(db, withIds([marketId]));
  if (!market || !isOfferedTo(pool, market.source)) throw new AppError('MARKET_NOT_FOUND');
  if (market.kind !== 'match_odds') throw new AppError('WRONG_MARKET_KIND');
  return market;
}

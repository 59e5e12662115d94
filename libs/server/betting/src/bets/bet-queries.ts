import type { BetsPage, BetsQuery, CancelAllBets, ProfitQuery } from '@pavilion/contract/betting';
import { type Db, rowsOf } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';
import { ORDER_COLUMNS } from '../exchange/order';
import { type BetRow, toBet } from './bet-view';

const DEFAULT_PAGE_SIZE = 50;

const IS_OPEN = sql`orders.settled_at is null and (state in ('pending', 'resting') or matched > 0)`;

const STATES = {
  open: IS_OPEN,
  unmatched: sql`orders.settled_at is null and state in ('pending', 'resting')`,
  settled: sql`not (${IS_OPEN})`,
};

/** Conditions on a join with `markets` and `matches`. The dates apply to `time`. */
export function filtersOf(
  { sportId, kind, from, to }: ProfitQuery,
  time: RawBuilder<unknown>,
): RawBuilder<unknown>[] {
  return [
    ...(sportId === undefined ? [] : [sql`sport_id = ${sportId}`]),
    ...(kind === undefined ? [] : [sql`markets.kind = ${kind}`]),
    ...(from === undefined ? [] : [sql`${time} >= to_timestamp(${Date.parse(from)}::float8 / 1000)`]),
    ...(to === undefined ? [] : [sql`${time} < to_timestamp(${Date.parse(to)}::float8 / 1000)`]),
  ];
}

export async function betsOf(db: Db, playerId: number, query: BetsQuery): Promise<BetsPage> {
  const { limit = DEFAULT_PAGE_SIZE, cursor, state, gameId, marketId, from, ...filter } = query;
  const conditions = [sql`orders.player_id = ${playerId}`, ...filtersOf(filter, sql`placed_at`)];
  if (cursor !== undefined) conditions.push(sql`orders.id < ${cursor}`);
  if (gameId !== undefined) conditions.push(sql`match_id = ${gameId}`);
  if (marketId !== undefined) conditions.push(sql`market_id = ${marketId}`);
  if (state !== undefined) conditions.push(STATES[state]);

  const newest = await rowsOf(
    db,
    sql<BetRow>`
      select ${ORDER_COLUMNS}, orders.settled_at as "settledAt", match_id as "gameId", sport_id as "sportId",
        matches.name as "matchName", credit, markets.name as "marketName", type, params, markets.runners, markets.result, revision,
        positions.result as "marketProfit", commission
      from orders join positions using (market_id, player_id, pool)
        join markets on markets.id = market_id join matches on matches.id = match_id
      where ${sql.join(conditions, sql` and `)} order by orders.id desc limit ${limit + 1}`,
  );
  // Bets are numbered in the order of placing. In the query, `from` would have a short page search all the older ones.
  const rows = newest.filter(({ placedAt }) => from === undefined || placedAt >= new Date(from));
  const items = rows.slice(0, limit).map(toBet);
  return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.betId) : null };
}

export async function marketOfBet(db: Db, playerId: number, betId: number): Promise<number | undefined> {
  const [row] = await rowsOf(
    db,
    sql<{ market_id: number }>`select market_id from orders where id = ${betId} and player_id = ${playerId}`,
  );
  return row?.market_id;
}

export async function marketsWithUnmatched(
  db: Db,
  playerId: number,
  { gameId, marketId }: CancelAllBets = {},
): Promise<number[]> {
  const rows = await rowsOf(
    db,
    sql<{ market_id: number }>`
      select distinct market_id from orders join markets on markets.id = market_id
      where player_id = ${playerId} and orders.settled_at is null and state in ('pending', 'resting')
        and match_id = coalesce(${gameId ?? null}, match_id) and market_id = coalesce(${marketId ?? null}, market_id)`,
  );
  return rows.map((row) => row.market_id);
}

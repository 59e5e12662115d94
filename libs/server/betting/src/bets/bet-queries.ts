import type { BetsPage, BetsQuery, CancelAllBets } from '@pavilion/contract/betting';
import { type Db, mapPage, pageOf } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { IS_LIVE, toOrder } from '../exchange/order';
import { idsOf } from '../markets/market-store';
import { type Condition, eb, tablesOf } from '../tables';
import { toBet } from './bet-view';

const IS_UNSETTLED = eb('orders.settled_at', 'is', null);
const IS_OPEN = IS_UNSETTLED.and(IS_LIVE.or('matched', '>', ZERO));
const STATES = { open: IS_OPEN, unmatched: IS_UNSETTLED.and(IS_LIVE), settled: eb.not(IS_OPEN) };

export type MarketFilter = Pick<BetsQuery, 'sportId' | 'kind' | 'from' | 'to'>;

/** A condition on a join with `markets` and `matches`. The dates apply to `time`. */
export const filterOf = (
  { sportId, kind, from, to }: MarketFilter,
  time: 'placed_at' | 'positions.settled_at',
): Condition =>
  eb.and([
    eb.and({ sport_id: sportId, 'markets.kind': kind }),
    ...(from === undefined ? [] : [eb(time, '>=', new Date(from))]),
    ...(to === undefined ? [] : [eb(time, '<', new Date(to))]),
  ]);

export async function betsOf(db: Db, playerId: number, query: BetsQuery): Promise<BetsPage> {
  const { state, gameId, marketId, from, ...filter } = query;
  const bets = tablesOf(db)
    .selectFrom('orders')
    .innerJoin('positions', (join) =>
      join
        .onRef('positions.market_id', '=', 'orders.market_id')
        .onRef('positions.player_id', '=', 'orders.player_id')
        .onRef('positions.pool', '=', 'orders.pool'),
    )
    .innerJoin('markets', 'markets.id', 'orders.market_id')
    .innerJoin('matches', 'matches.id', 'match_id')
    .selectAll('orders')
    .select(['match_id as gameId', 'sport_id as sportId', 'matches.name as matchName', 'credit'])
    .select(['markets.name as marketName', 'type', 'params', 'markets.runners', 'markets.result', 'revision'])
    .select(['orders.settled_at as settledAt', 'positions.result as marketProfit', 'commission'])
    .where(eb.and({ 'orders.player_id': playerId, match_id: gameId, 'orders.market_id': marketId }))
    .where(filterOf(filter, 'placed_at'))
    .where(state ? STATES[state] : eb.lit(true));
  // Bets are numbered in the order of placing. In the query, `from` would have a short page search all the older ones.
  const page = await pageOf(db, bets, 'id', query, (row) => !from || row.placed_at >= new Date(from));
  return mapPage(page, (row) => toBet({ ...row, ...toOrder(row) }));
}

export async function marketOfBet(db: Db, playerId: number, betId: number): Promise<number> {
  const order = await tablesOf(db)
    .selectFrom('orders')
    .select('market_id')
    .where(eb.and({ id: BigInt(betId), player_id: playerId }))
    .executeTakeFirstOrThrow(() => new AppError('BET_NOT_FOUND'));
  return order.market_id;
}

export async function marketsWithUnmatched(
  db: Db,
  playerId: number,
  { gameId, marketId }: CancelAllBets = {},
): Promise<number[]> {
  const markets = tablesOf(db)
    .selectFrom('orders')
    .innerJoin('markets', 'markets.id', 'market_id')
    .select('markets.id')
    .distinct()
    .where(STATES.unmatched.and(eb.and({ player_id: playerId, match_id: gameId, market_id: marketId })));
  return idsOf(await markets.execute());
}

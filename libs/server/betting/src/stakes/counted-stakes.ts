import { anyOf, type Db, unnest } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import type { BetStakes, CountedStake, SettledBet } from '@pavilion/ports';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { stakedBy } from '../exchange/hedge';
import type { Order } from '../exchange/order';
import { marketReference } from '../markets/market-row';
import { type Tables, tablesOf } from '../tables';

const DROPPED: readonly Order['state'][] = ['cancelled', 'lapsed'];

type Condition = (eb: ExpressionBuilder<Tables, 'orders'>) => Expression<SqlBool>;

/** Each counts as the guard was told when it was placed, less what was cancelled or lapsed unmatched. */
async function stakesWhere(db: Db, condition: Condition): Promise<(CountedStake & { reference: string })[]> {
  const orders = await tablesOf(db)
    .selectFrom('orders')
    .select(['player_id', 'market_id', 'placed_at', 'state', 'matched', 'hedge'])
    .select(['kind', 'runner_index as runnerIndex', 'line', 'side', 'price', 'stake'])
    .where(condition)
    .where('is_cash_out', '=', false)
    .where((eb) => eb('matched', '>', ZERO).or('state', 'not in', DROPPED))
    .execute();
  return orders.map((order) => ({
    playerId: order.player_id,
    reference: marketReference(order.market_id),
    placedAt: order.placed_at,
    amount: stakedBy(DROPPED.includes(order.state) ? { ...order, stake: order.matched } : order, order.hedge),
  }));
}

const keyOf = ({ playerId, reference }: Pick<SettledBet, 'playerId' | 'reference'>): string =>
  `${playerId} ${reference}`;

/** A market's first settlement takes its orders over for good. */
const isFirst = ({ revision, isReversal }: SettledBet): boolean => revision === 0 && !isReversal;

export const bettingStakes: BetStakes = {
  kind: 'bets',

  open: (db, playerIds, since) =>
    stakesWhere(db, (eb) =>
      eb('player_id', '=', anyOf(playerIds)).and('settled_at', 'is', null).and('placed_at', '>=', since),
    ),

  async settledBy(db, wagers) {
    const stakes = new Map(
      wagers.filter(isFirst).map((wager): [string, CountedStake[]] => [keyOf(wager), []]),
    );
    if (stakes.size === 0) return wagers.map(() => []);
    const given = unnest(wagers.filter(isFirst), {
      market_id: ['int', ({ reference }) => Number(reference.split(':')[1])],
      player_id: ['int', ({ playerId }) => playerId],
    });
    for (const stake of await stakesWhere(db, () => sql`(market_id, player_id) in (select * from ${given})`))
      stakes.get(keyOf(stake))?.push(stake);
    return wagers.map((wager) => (isFirst(wager) && stakes.get(keyOf(wager))) || []);
  },

  timesSince(db, playerId, since) {
    // A player's orders are numbered as they are placed, so the index by id also finds those since a moment.
    const own = tablesOf(db).selectFrom('orders').where('player_id', '=', playerId);
    const lastBefore = own.select('id').where('placed_at', '<', since).orderBy('id', 'desc').limit(1);
    return own
      .select('placed_at as at')
      .where('id', '>', sql<bigint>`coalesce(${lastBefore}, 0)`)
      .where('placed_at', '>=', since)
      .where('is_cash_out', '=', false);
  },
};

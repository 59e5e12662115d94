import { anyOf, type Db, rowsOf, unnest } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { SettledBet, WagerProduct } from '@pavilion/ports';
import { type Expression, sql } from 'kysely';
import { tablesOf } from './tables';

interface WagerPeriod {
  readonly from: Date;
  /** The first moment that is left out. */
  readonly until?: Date;
  /** Parts the period into steps of this length, which are numbered from 0. */
  readonly stepMs?: number;
}

interface WagerTotal {
  readonly playerId: number;
  readonly product: WagerProduct;
  readonly step: number;
  /** Before commission. */
  readonly result: Amount;
  readonly commission: Amount;
}

/** What was settled in a period, for each player and product that has a wager in it. */
export function wagerTotals(
  db: Db,
  playerIds: readonly number[],
  { from, until, stepMs = Number.MAX_SAFE_INTEGER }: WagerPeriod,
): Promise<WagerTotal[]> {
  const since = tablesOf(db)
    .selectFrom('settled_wagers')
    .select([
      'player_id as playerId',
      'product',
      sql<number>`floor(extract(epoch from settled_at - ${from}::timestamptz) * 1000 / ${stepMs})::int`.as(
        'step',
      ),
      sql<Amount>`sum(result)::bigint`.as('result'),
      sql<Amount>`sum(commission)::bigint`.as('commission'),
    ])
    .where('player_id', '=', anyOf(playerIds))
    .where('settled_at', '>=', from)
    .groupBy(['player_id', 'product', 'step']);
  return (until ? since.where('settled_at', '<', until) : since).execute();
}

/** The stakes of the wagers that a player placed since a moment, and that were settled and not void. */
export async function stakedSince(db: Db, playerId: number, since: Date): Promise<Amount> {
  const { staked } = await tablesOf(db)
    .selectFrom('settled_wagers')
    .select(sql<Amount>`coalesce(sum(staked), 0)::bigint`.as('staked'))
    .where('player_id', '=', playerId)
    .where('settled_at', '>=', since)
    .where('placed_at', '>=', since)
    .where('is_void', '=', false)
    .executeTakeFirstOrThrow();
  return staked;
}

/** A subquery of when each of a player's wagers on these products was settled since a moment. Void ones are left out. */
export const wagerTimesSince = (
  db: Db,
  playerId: Expression<number>,
  since: Date,
  products: readonly WagerProduct[],
): Expression<{ at: Date }> =>
  tablesOf(db)
    .selectFrom('settled_wagers')
    .select('settled_at as at')
    .where('player_id', '=', playerId)
    .where('settled_at', '>=', since)
    .where('product', '=', anyOf(products))
    .where('is_void', '=', false);

/** A player's wagers are recorded under their wallet's lock, so they commit in the order of their ids. */
interface WagerWindow {
  readonly playerId: number;
  readonly since: Date;
  /** The last that the caller has read of this period. */
  readonly afterId: bigint | null;
}

export interface WindowWager extends SettledBet {
  /** The place of its window among those given. */
  readonly place: number;
  readonly id: bigint;
  readonly product: WagerProduct;
  readonly isVoid: boolean;
  /** After commission. */
  readonly loss: Amount;
}

/** The wagers in each window, as of one moment. Those of a `summed` product come added up, under the last one's id. */
export function wagersIn(
  db: Db,
  windows: readonly WagerWindow[],
  summed: readonly WagerProduct[],
): Promise<WindowWager[]> {
  const given = unnest([...windows.entries()], {
    place: ['int', ([place]) => place],
    player_id: ['int', ([, { playerId }]) => playerId],
    since: ['timestamptz', ([, { since }]) => since],
    after_id: ['bigint', ([, { afterId }]) => afterId],
  });
  // Each half of the union has an index of its own, and `offset 0` keeps the first off the other's.
  return rowsOf(
    db,
    sql<WindowWager>`
      select place, given.player_id as "playerId", product, is_void as "isVoid", max(id) as id,
        sum(staked)::bigint as staked, sum(commission - result)::bigint as loss, min(reference) as reference,
        min(revision) as revision, bool_and(is_reversal) as "isReversal", min(placed_at) as "placedAt"
      from ${given}, lateral (
        (select * from settled_wagers where player_id = given.player_id and id > after_id offset 0)
        union all
        select * from settled_wagers where after_id is null and player_id = given.player_id and settled_at >= since
      ) as wager
      where settled_at >= since
      group by 1, 2, 3, 4, case when product <> all(${summed}::text[]) then id end`,
  );
}

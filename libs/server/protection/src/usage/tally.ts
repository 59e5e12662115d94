import { type Db, fieldsOf, unnest } from '@pavilion/database';
import { wagersIn, type WindowWager } from '@pavilion/ledger';
import { type Amount, sum, ZERO } from '@pavilion/money';
import type { CountedStake, ProductStakes } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Limit } from '../standing';
import { betPortsOf, roundProductsOf } from './products';

// A settled wager never changes. Each limit therefore keeps a tally of its period's wagers up to an id, and reads only those after it.

export interface TimedLimit extends Limit {
  readonly since: Date;
  readonly resetsAt: Date;
}

export interface TalliedLimit extends TimedLimit {
  /** Set where wagers were settled since the stored tally. */
  readonly hasMoved?: boolean;
}

export function placedIn({ player_id, since }: TimedLimit, stakes: readonly CountedStake[]): Amount {
  const placed = stakes.filter(({ playerId, placedAt }) => playerId === player_id && placedAt >= since);
  return sum(placed.map(({ amount }) => amount));
}

const inItsPeriod = (limit: TimedLimit): TimedLimit =>
  limit.counted_since?.getTime() === limit.since.getTime()
    ? limit
    : { ...limit, counted_since: limit.since, counted_wager_id: null, counted_amount: ZERO };

async function stakesSettledBy(
  db: Db,
  stakes: ProductStakes,
  wagers: readonly WindowWager[],
): Promise<Map<WindowWager, CountedStake[]>> {
  const settled = new Map<WindowWager, CountedStake[]>();
  await Promise.all(
    betPortsOf(stakes).map(async (port) => {
      const own = wagers.filter(({ product }) => stakes[product] === port);
      const answers = await port.settledBy(db, own);
      own.forEach((wager, index) => settled.set(wager, answers[index] ?? []));
    }),
  );
  return settled;
}

/** The stake and loss limits, each with the wagers settled so far in its `counted_amount`. */
export async function tallyUp(
  db: Db,
  stakes: ProductStakes,
  given: readonly TimedLimit[],
): Promise<TalliedLimit[]> {
  const limits = given.map(inItsPeriod);
  const windows = limits.map(({ player_id, since, counted_wager_id }) => ({
    playerId: player_id,
    since,
    afterId: counted_wager_id,
  }));
  const wagers = await wagersIn(db, windows, roundProductsOf(stakes));
  const staked = wagers.filter(({ place }) => limits[place]?.kind === 'stake');
  const bets = await stakesSettledBy(db, stakes, staked);

  function costOf(limit: TimedLimit, wager: WindowWager): Amount {
    if (limit.kind === 'loss') return wager.loss;
    if (stakes[wager.product].kind === 'bets') return placedIn(limit, bets.get(wager) ?? []);
    return wager.isVoid ? ZERO : wager.staked;
  }
  return limits.map((limit, place) => {
    const fresh = wagers.filter((wager) => wager.place === place);
    if (fresh.length === 0) return limit;
    return {
      ...limit,
      hasMoved: true,
      counted_wager_id: fresh.reduce((last, { id }) => (id > last ? id : last), 0n),
      counted_amount: sum([limit.counted_amount ?? ZERO, ...fresh.map((wager) => costOf(limit, wager))]),
    };
  });
}

/** One that is locked is skipped, and one may be put back to an older state: the next read counts on from wherever it is. */
export async function storeTallies(db: Db, limits: readonly TalliedLimit[]): Promise<void> {
  const moved = limits.filter(({ hasMoved }) => hasMoved);
  if (moved.length === 0) return;
  const given = unnest(moved, {
    ...fieldsOf({ int: ['player_id'], text: ['kind', 'period'], timestamptz: ['since'] }),
    wager_id: ['bigint', (limit) => limit.counted_wager_id],
    settled: ['bigint', (limit) => limit.counted_amount],
  });
  await sql`
    with free as (
      select given.* from ${given} join player_limits using (player_id, kind, period) for update of player_limits skip locked)
    update player_limits as tally set counted_since = since, counted_wager_id = wager_id, counted_amount = settled
    from free where (tally.player_id, tally.kind, tally.period) = (free.player_id, free.kind, free.period)
  `.execute(db);
}

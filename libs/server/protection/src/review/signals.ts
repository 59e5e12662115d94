import type { ReviewReason, ReviewSignal } from '@pavilion/contract/protection';
import { type Db, rowsOf } from '@pavilion/database';
import {
  type Amount,
  amountFromWire,
  amountToNumber,
  maxAmount,
  MINOR_PER_UNIT,
  roundToCent,
  wholeUnits,
  ZERO,
} from '@pavilion/money';
import { sql } from 'kysely';
import type { Context } from '../context';
import { DAY_MS } from '../periods';
import { stakesSince } from '../usage/stakes';

export const WEEK_MS = 7 * DAY_MS;
const EARLIER_WEEKS = 4;
/** A sharp rise is this many times the usual week. */
const RISE = 3n;
/** Less than this in a week raises nothing. It is in minimum stakes, so that it suits any currency. */
const LEAST_MIN_STAKES = 500n;
const LEAST_NIGHT_HOURS = wholeUnits(6);
const NIGHT_ENDS_AT = 6;

/** Hours are scaled as amounts are, so that one rule serves all three signals. */
interface Figures {
  readonly playerId: number;
  readonly brandId: string;
  readonly signal: ReviewSignal;
  readonly recent: Amount;
  readonly earlier: Amount;
}

function figuresOf(db: Db, playerIds: readonly number[], now: number): Promise<Figures[]> {
  const weekAgo = new Date(now - WEEK_MS);
  const since = sql`${new Date(now - (EARLIER_WEEKS + 1) * WEEK_MS)}::timestamptz`;
  const localTime = sql`(at at time zone 'UTC') + coalesce(s.utc_offset, 0) * interval '1 minute'`;
  return rowsOf(
    db,
    sql<Figures>`
      select p.id as "playerId", p.brand_id as "brandId", signal,
        coalesce(sum(amount) filter (where at >= ${weekAgo}), 0)::bigint as recent,
        coalesce(sum(amount) filter (where at < ${weekAgo}), 0)::bigint as earlier
      from players p left join sittings s on s.player_id = p.id, lateral (
        select 'deposits' as signal, decided_at as at, amount from payment_requests
        where player_id = p.id and kind = 'deposit' and status = 'approved' and decided_at >= ${since}
        union all
        select 'losses', settled_at, commission - result from settled_wagers where player_id = p.id and settled_at >= ${since}
        union all
        select 'night_play', min(at), ${MINOR_PER_UNIT}::bigint from ${stakesSince(sql`p.id`, since)} as stakes
        where extract(hour from ${localTime}) < ${NIGHT_ENDS_AT} group by date_trunc('hour', ${localTime})) as figures
      where p.id = any(${playerIds}::int[]) and not p.is_demo
      group by 1, 2, 3 order by 1, 3`,
  );
}

/** The players for whom the last week stands out from the four before it, and why. */
export async function sharpRisesAmong(
  { clock, brands }: Context,
  db: Db,
  playerIds: readonly number[],
): Promise<Map<number, ReviewReason[]>> {
  const rises = new Map<number, ReviewReason[]>();
  for (const { playerId, brandId, signal, recent, earlier } of await figuresOf(db, playerIds, clock.now())) {
    const leastMoney = amountFromWire(brands.get(brandId)?.minStake ?? 1) * LEAST_MIN_STAKES;
    const usual = roundToCent(maxAmount(ZERO, earlier), BigInt(EARLIER_WEEKS));
    if (recent < (signal === 'night_play' ? LEAST_NIGHT_HOURS : leastMoney) || recent < usual * RISE)
      continue;
    const reason = { signal, recent: amountToNumber(recent), usual: amountToNumber(usual) };
    rises.set(playerId, [...(rises.get(playerId) ?? []), reason]);
  }
  return rises;
}

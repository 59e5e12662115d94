import { DAY_MS } from '@pavilion/contract';
import type { ReviewReason, ReviewSignal } from '@pavilion/contract/protection';
import { type Db, rowsOf } from '@pavilion/database';
import { wagerTimesSince, wagerTotals } from '@pavilion/ledger';
import {
  type Amount,
  amountFromWire,
  amountToNumber,
  maxAmount,
  roundToCent,
  subtract,
  sum,
  wholeUnits,
  ZERO,
} from '@pavilion/money';
import type { KnownPlayer, ProductStakes } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Context } from '../context';
import { betPortsOf, roundProductsOf } from '../usage/products';

export const WEEK_MS = 7 * DAY_MS;
const EARLIER_WEEKS = 4;
/** A sharp rise is this many times the usual week. */
const RISE = 3n;
/** Less than this in a week raises nothing. It is in minimum stakes, so that it suits any currency. */
const LEAST_MIN_STAKES = 500n;
/** A newcomer has no usual week to rise from, so only a large sum stands out. */
const NEWCOMER_MIN_STAKES = 5000n;
const LEAST_NIGHT_HOURS = wholeUnits(6);
const NIGHT_ENDS_AT = 6;

/** Hours are scaled as amounts are, so that one rule serves all three signals. */
interface Figure {
  readonly playerId: number;
  /** From 0, the oldest. The last 7 days are EARLIER_WEEKS. */
  readonly week: number;
  readonly amount: Amount;
}

/** The first stake of each hour in which a player staked at night, by their own clock. */
function nightHours(
  db: Db,
  stakes: ProductStakes,
  playerIds: readonly number[],
  since: Date,
): Promise<{ playerId: number; at: Date }[]> {
  const playerId = sql<number>`p.id`;
  const times = [
    ...betPortsOf(stakes).map((port) => port.timesSince(db, playerId, since)),
    wagerTimesSince(db, playerId, since, roundProductsOf(stakes)),
  ];
  const localTime = sql`(at at time zone 'UTC') + coalesce(utc_offset, 0) * interval '1 minute'`;
  return rowsOf(
    db,
    sql`
      select p.id as "playerId", min(at) as at
      from unnest(${playerIds}::int[]) as p(id) left join sittings on player_id = p.id,
        lateral (${sql.join(times, sql` union all `)}) as stakes
      where extract(hour from ${localTime}) < ${NIGHT_ENDS_AT} group by 1, date_trunc('hour', ${localTime})`,
  );
}

async function figuresOf(
  { clock, others, stakes }: Context,
  db: Db,
  playerIds: readonly number[],
): Promise<Record<ReviewSignal, Figure[]>> {
  const since = new Date(clock.now() - (EARLIER_WEEKS + 1) * WEEK_MS);
  const weekOf = (at: Date): number => Math.floor((at.getTime() - since.getTime()) / WEEK_MS);
  const [paid, played, nights] = await Promise.all([
    others().cashier.payments.approvedSince(db, playerIds, since),
    wagerTotals(db, playerIds, { from: since, stepMs: WEEK_MS }),
    nightHours(db, stakes(), playerIds, since),
  ]);
  return {
    deposits: paid
      .filter(({ kind }) => kind === 'deposit')
      .map((deposit) => ({ ...deposit, week: weekOf(deposit.approvedAt) })),
    losses: played.map(({ playerId, step, commission, result }) => ({
      playerId,
      week: step,
      amount: subtract(commission, result),
    })),
    night_play: nights.map(({ playerId, at }) => ({
      playerId,
      week: weekOf(at),
      amount: wholeUnits(1),
    })),
  };
}

/** `weeks` is how many of the earlier weeks the player has been here for. */
function riseIn(
  signal: ReviewSignal,
  figures: readonly Figure[],
  weeks: number,
  minStake: Amount,
): ReviewReason[] {
  const totalOf = (some: readonly Figure[]): Amount => sum(some.map(({ amount }) => amount));
  const recent = totalOf(figures.filter(({ week }) => week >= EARLIER_WEEKS));
  const earlier = totalOf(figures.filter(({ week }) => week < EARLIER_WEEKS));
  const usual = roundToCent(maxAmount(ZERO, earlier), BigInt(Math.max(weeks, 1)));
  const leastMoney = minStake * (weeks === 0 ? NEWCOMER_MIN_STAKES : LEAST_MIN_STAKES);
  if (recent < (signal === 'night_play' ? LEAST_NIGHT_HOURS : leastMoney) || recent < usual * RISE) return [];
  return [{ signal, recent: amountToNumber(recent), usual: amountToNumber(usual) }];
}

/** The players for whom the last week stands out from the four before it, and why. Guests are not reviewed. */
export async function sharpRisesAmong(
  context: Context,
  db: Db,
  playerIds: readonly number[],
): Promise<{ player: KnownPlayer; reasons: ReviewReason[] }[]> {
  const known = await context.players.byIds(db, playerIds);
  const members = [...known.values()].filter(({ isDemo }) => !isDemo).sort((a, b) => a.id - b.id);
  const memberIds = members.map(({ id }) => id);
  const figures = await figuresOf(context, db, memberIds);
  return members.flatMap((player) => {
    const minStake = amountFromWire(context.brands.get(player.brandId)?.minStake ?? 1);
    const signals = Object.keys(figures) as ReviewSignal[];
    const own = (signal: ReviewSignal): Figure[] =>
      figures[signal].filter(({ playerId }) => playerId === player.id);
    const firstWeek = Math.min(EARLIER_WEEKS, ...signals.flatMap(own).map(({ week }) => week));
    const reasons = signals.flatMap((signal) =>
      riseIn(signal, own(signal), EARLIER_WEEKS - firstWeek, minStake),
    );
    return reasons.length > 0 ? [{ player, reasons }] : [];
  });
}

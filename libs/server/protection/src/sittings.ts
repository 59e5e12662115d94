import type { BrandDefinition } from '@pavilion/contract';
import type { Sitting } from '@pavilion/contract/protection';
import { rowsOf } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from './context';
import { recordEvent } from './events';
import { MINUTE_MS } from './periods';
import { isStrict, realityCheckOf, standingOf } from './standing';
import { netSince } from './usage/stakes';

/** A sitting belongs to the player and not to a sign-in, so only a pause this long starts its clock again. */
const PAUSE_MS = 30 * MINUTE_MS;

const pauseCutOff = ({ clock }: Context): Date => new Date(clock.now() - PAUSE_MS);

export async function notePresence(
  context: Context,
  session: PlayerSession,
  utcOffset?: number,
): Promise<void> {
  const now = context.clock.date();
  const goesOn = sql`s.active_at > ${pauseCutOff(context)}`;
  await context.neighbours().sessions.markActive(session.sessionId);
  await sql`
    insert into sittings as s values (${session.playerId}, ${now}, ${now}, ${now}, ${utcOffset ?? 0})
    on conflict (player_id) do update set
      started_at = case when ${goesOn} then s.started_at else excluded.started_at end,
      checked_at = case when ${goesOn} then s.checked_at else excluded.checked_at end,
      active_at = excluded.active_at,
      utc_offset = coalesce(${utcOffset ?? null}, s.utc_offset)`.execute(context.database.db);
}

export async function acknowledgeCheck(context: Context, session: PlayerSession): Promise<void> {
  await notePresence(context, session);
  await sql`update sittings set checked_at = ${context.clock.date()} where player_id = ${session.playerId}`.execute(
    context.database.db,
  );
}

export async function sittingOf(
  context: Context,
  brand: BrandDefinition,
  session: PlayerSession,
): Promise<Sitting> {
  const {
    database: { db },
    clock,
    neighbours,
  } = context;
  const { playerId } = session;
  const idleInMs = await neighbours().sessions.idleIn(session);
  const every = realityCheckOf(brand, await standingOf(db, playerId, clock.date()));
  const [sitting] = await rowsOf(
    db,
    sql<{ started_at: Date; checked_at: Date }>`
      select started_at, checked_at from sittings where player_id = ${playerId} and active_at > ${pauseCutOff(context)}`,
  );
  if (!sitting) return { checkInMs: null, minutes: 0, net: null, idleInMs };

  const minutes = Math.floor((clock.now() - sitting.started_at.getTime()) / MINUTE_MS);
  const checkInMs = every && Math.max(0, sitting.checked_at.getTime() + every * MINUTE_MS - clock.now());
  if (checkInMs !== 0) return { checkInMs, minutes, net: null, idleInMs };
  const [result] = await rowsOf(
    db,
    sql<{ net: Amount }>`select ${netSince(sql`${playerId}`, sql`${sitting.started_at}`)} as net`,
  );
  return { checkInMs, minutes, net: amountToNumber(result?.net ?? ZERO), idleInMs };
}

export async function setRealityCheck(
  { database, clock }: Context,
  brand: BrandDefinition,
  playerId: number,
  minutes: number | null,
): Promise<void> {
  if (minutes === null && isStrict(brand)) throw new AppError('REALITY_CHECK_REQUIRED');
  await database.transaction(async ({ db }) => {
    await sql`
      insert into protection_choices (player_id, reality_check_minutes) values (${playerId}, ${minutes})
      on conflict (player_id) do update set reality_check_minutes = excluded.reality_check_minutes`.execute(
      db,
    );
    await recordEvent(db, { playerId, action: 'reality_check_set', minutes }, clock.date());
  });
}

import { type BrandDefinition, MINUTE_MS } from '@pavilion/contract';
import type { Sitting } from '@pavilion/contract/protection';
import type { PlayerSession } from '@pavilion/http';
import { wagerTotals } from '@pavilion/ledger';
import { amountToNumber, subtract, sum } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from './context';
import { recordEvent } from './events';
import { isStrict, realityCheckOf, saveChoice, standingOf } from './standing';
import { tablesOf } from './tables';

/** A sitting belongs to the player and not to a sign-in, so only a pause this long starts its clock again. */
const PAUSE_MS = 30 * MINUTE_MS;

const pauseCutOff = ({ clock }: Context): Date => new Date(clock.now() - PAUSE_MS);

export async function notePresence(
  context: Context,
  { playerId, sessionId }: PlayerSession,
  utcOffset?: number,
): Promise<void> {
  const now = context.clock.date();
  const keptUnlessPaused = (column: 'started_at' | 'checked_at'): RawBuilder<Date> =>
    sql`case when sittings.active_at > ${pauseCutOff(context)} then ${sql.ref(`sittings.${column}`)} else ${now} end`;
  await context.others().identity.sessions.markActive(sessionId);
  const times = { started_at: now, active_at: now, checked_at: now };
  await tablesOf(context.database.db)
    .insertInto('sittings')
    .values({ ...times, player_id: playerId, utc_offset: utcOffset ?? 0 })
    .onConflict((row) =>
      row.column('player_id').doUpdateSet({
        started_at: keptUnlessPaused('started_at'),
        checked_at: keptUnlessPaused('checked_at'),
        active_at: now,
        utc_offset: utcOffset,
      }),
    )
    .execute();
}

export async function acknowledgeCheck(context: Context, session: PlayerSession): Promise<void> {
  await notePresence(context, session);
  await tablesOf(context.database.db)
    .updateTable('sittings')
    .set({ checked_at: context.clock.date() })
    .where('player_id', '=', session.playerId)
    .execute();
}

export async function sittingOf(
  context: Context,
  brand: BrandDefinition,
  session: PlayerSession,
): Promise<Sitting> {
  const { clock, others } = context;
  const { db } = context.database;
  const { playerId } = session;
  const idleInMs = await others().identity.sessions.idleIn(session);
  const every = realityCheckOf(brand, await standingOf(context, db, playerId));
  const sitting = await tablesOf(db)
    .selectFrom('sittings')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('active_at', '>', pauseCutOff(context))
    .executeTakeFirst();
  if (!sitting) return { checkInMs: null, minutes: 0, net: null, idleInMs };

  const minutes = Math.floor((clock.now() - sitting.started_at.getTime()) / MINUTE_MS);
  const checkInMs = every && Math.max(0, sitting.checked_at.getTime() + every * MINUTE_MS - clock.now());
  if (checkInMs !== 0) return { checkInMs, minutes, net: null, idleInMs };
  const totals = await wagerTotals(db, [playerId], { from: sitting.started_at });
  const net = sum(totals.map(({ result, commission }) => subtract(result, commission)));
  return { checkInMs, minutes, net: amountToNumber(net), idleInMs };
}

export async function setRealityCheck(
  { database, clock }: Context,
  brand: BrandDefinition,
  playerId: number,
  minutes: number | null,
): Promise<void> {
  if (minutes === null && isStrict(brand)) throw new AppError('REALITY_CHECK_REQUIRED');
  await database.transaction(async ({ db }) => {
    await saveChoice(db, playerId, { reality_check_minutes: minutes });
    await recordEvent(db, { playerId, action: 'reality_check_set', minutes }, clock.date());
  });
}

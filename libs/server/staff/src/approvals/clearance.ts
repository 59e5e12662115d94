import { HOUR_MS } from '@pavilion/contract';
import { THRESHOLD_WINDOW_HOURS, THRESHOLDS_PER_PERSON } from '@pavilion/contract/staff';
import type { Db } from '@pavilion/database';
import type { StaffSession } from '@pavilion/http';
import { type Amount, maxAmount, negate } from '@pavilion/money';
import type { Clearance, Matter, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf as staffTablesOf } from '../tables';
import { approvalsWhere, ask, sign } from './requests';
import { type Tables, tablesOf } from './tables';
import { inFigures, thresholdOf } from './thresholds';

const LATELY = `in the last ${THRESHOLD_WINDOW_HOURS} hours`;

const windowStart = (now: Date): Date => new Date(now.getTime() - THRESHOLD_WINDOW_HOURS * HOUR_MS);
const sizeOf = ({ amount }: Matter): Amount => maxAmount(amount, negate(amount));

async function movedAlone(db: Db, which: Partial<Tables['lone_moves']>, now: Date): Promise<Amount> {
  const { total } = await tablesOf(db)
    .selectFrom('lone_moves')
    .select(sql<Amount>`coalesce(sum(amount), 0)::bigint`.as('total'))
    .where((row) => row.and(which))
    .where('at', '>', windowStart(now))
    .executeTakeFirstOrThrow();
  return total;
}

/** Why one person is not enough. Parts are added up, whoever made them, so splitting a sum is no way round. */
async function causeFor(
  db: Db,
  { staffId }: StaffSession,
  matter: Matter,
  now: Date,
): Promise<string | null> {
  const { kind, brandId, playerId, moneyMode } = matter;
  const [size, threshold] = [sizeOf(matter), await thresholdOf(db, brandId, moneyMode)];
  const limit = `the threshold of ${inFigures(threshold)}`;
  if (size > threshold) return `It is above ${limit}.`;
  const forPlayer = await movedAlone(db, { kind, player_id: playerId }, now);
  if (size + forPlayer > threshold)
    return `With ${inFigures(forPlayer)} for this player ${LATELY}, it is above ${limit}.`;
  if (kind !== 'adjustment') return null;

  // The wallet's lock does not cover the same person's adjustments of other players.
  await staffTablesOf(db)
    .selectFrom('staff')
    .select('id')
    .where('id', '=', staffId)
    .forNoKeyUpdate()
    .execute();
  const byPerson = await movedAlone(db, { kind, staff_id: staffId, brand_id: brandId }, now);
  return size + byPerson > threshold * BigInt(THRESHOLDS_PER_PERSON)
    ? `With ${inFigures(byPerson)} adjusted by the same person ${LATELY}, it is above ${THRESHOLDS_PER_PERSON} times ${limit}.`
    : null;
}

export const clearanceFor =
  ({ clock }: Platform, staff: StaffSession): Clearance =>
  async ({ db }, matter) => {
    const {
      kind,
      brandId: brand_id,
      playerId: player_id,
      withdrawalId: withdrawal_id,
      amount,
      reason,
    } = matter;
    const now = clock.date();
    const earlier =
      withdrawal_id &&
      (await approvalsWhere(db, { kind, withdrawal_id }).orderBy('id', 'desc').executeTakeFirst());
    if (earlier && earlier.status === 'pending') {
      await sign(db, staff, earlier.id, now);
      return null;
    }
    const cause =
      (await causeFor(db, staff, matter, now)) ?? (earlier ? 'It was declined once before.' : null);
    if (cause)
      return ask(db, staff, { kind, brand_id, player_id, withdrawal_id, amount, reason, cause }, now);
    await tablesOf(db)
      .insertInto('lone_moves')
      .values({ kind, brand_id, player_id, staff_id: staff.staffId, amount: sizeOf(matter), at: now })
      .execute();
    return null;
  };

export async function forgetOldMoves({ database, clock }: Platform): Promise<void> {
  await tablesOf(database.db).deleteFrom('lone_moves').where('at', '<=', windowStart(clock.date())).execute();
}

import { LIMIT_CONFIRM_DAYS, LIMIT_WAIT_HOURS, type LimitChange } from '@pavilion/contract/protection';
import type { Db } from '@pavilion/database';
import { type Amount, amountFromNumber, isWholeCents } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { recordEvent } from '../events';
import { DAY_MS, HOUR_MS } from '../periods';
import { type Limit, standingOf } from '../standing';

type Step = 'limit_set' | 'limit_lowered' | 'change_asked' | 'change_confirmed' | 'change_dropped';

/** An unconfirmed change lapses, so that nobody keeps one ready for a weak moment. */
export function pendingOf(
  { confirmFrom, pendingAmount }: Limit,
  now: Date,
): { amount: Amount | null; confirmFrom: Date; lapsesAt: Date } | null {
  if (!confirmFrom) return null;
  const lapsesAt = new Date(confirmFrom.getTime() + LIMIT_CONFIRM_DAYS * DAY_MS);
  return now < lapsesAt ? { amount: pendingAmount, confirmFrom, lapsesAt } : null;
}

/** What asking for `amount` does. Null is nothing. */
function stepFor(current: Limit | undefined, amount: Amount | null, now: Date): Step | null {
  if (!current) return amount === null ? null : 'limit_set';
  if (amount !== null && amount < current.amount) return 'limit_lowered';
  const pending = pendingOf(current, now);
  if (amount === current.amount) return pending && 'change_dropped';
  if (!pending || pending.amount !== amount) return 'change_asked';
  return now >= pending.confirmFrom ? 'change_confirmed' : null;
}

function readAmount(amount: number | null): Amount | null {
  if (amount === null) return null;
  const exact = amountFromNumber(amount);
  if (exact === null || !isWholeCents(exact)) throw new AppError('LIMIT_AMOUNT_INVALID');
  return exact;
}

function statementFor(
  step: Step,
  { playerId, kind, period }: Pick<Limit, 'playerId' | 'kind' | 'period'>,
  amount: Amount | null,
  now: Date,
): RawBuilder<unknown> {
  const isThisOne = sql`player_id = ${playerId} and kind = ${kind} and period = ${period}`;
  if (step === 'change_asked') {
    const confirmFrom = new Date(now.getTime() + LIMIT_WAIT_HOURS * HOUR_MS);
    return sql`update player_limits set pending_amount = ${amount}, confirm_from = ${confirmFrom} where ${isThisOne}`;
  }
  if (amount === null) return sql`delete from player_limits where ${isThisOne}`;
  return sql`
    insert into player_limits (player_id, kind, period, amount) values (${playerId}, ${kind}, ${period}, ${amount})
    on conflict (player_id, kind, period) do update set amount = excluded.amount, pending_amount = null, confirm_from = null`;
}

async function markChosen(db: Db, playerId: number, now: Date): Promise<void> {
  await sql`
    insert into protection_choices (player_id, limits_chosen_at) values (${playerId}, ${now})
    on conflict (player_id) do update set limits_chosen_at = excluded.limits_chosen_at`.execute(db);
}

export async function changeLimit(
  { ledger, clock }: Context,
  playerId: number,
  { kind, period, ...asked }: LimitChange,
): Promise<void> {
  const amount = readAmount(asked.amount);
  await ledger.once({ playerId, idempotency: null }, async ({ db }) => {
    const now = clock.date();
    const { limits, hasChosenLimits } = await standingOf(db, playerId, now);
    const current = limits.find((limit) => limit.kind === kind && limit.period === period);
    const action = stepFor(current, amount, now);
    if (!action) return;
    await statementFor(action, { playerId, kind, period }, amount, now).execute(db);
    await recordEvent(db, { playerId, action, kind, period, amount }, now);
    if (!hasChosenLimits) await markChosen(db, playerId, now);
  });
}

export async function declineLimits({ ledger, clock }: Context, playerId: number): Promise<void> {
  await ledger.once({ playerId, idempotency: null }, async ({ db }) => {
    const now = clock.date();
    if ((await standingOf(db, playerId, now)).hasChosenLimits) return;
    await markChosen(db, playerId, now);
    await recordEvent(db, { playerId, action: 'limits_declined' }, now);
  });
}

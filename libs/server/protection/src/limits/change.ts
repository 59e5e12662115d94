import { DAY_MS, HOUR_MS } from '@pavilion/contract';
import { LIMIT_CONFIRM_DAYS, LIMIT_WAIT_HOURS, type LimitChange } from '@pavilion/contract/protection';
import type { Db } from '@pavilion/database';
import { type Amount, amountFromNumber, amountToNumber, isWholeCents } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { expressionBuilder } from 'kysely';
import type { Context } from '../context';
import { type NewEvent, recordEvent } from '../events';
import { type Limit, saveChoice, standingOf } from '../standing';
import { type Tables, tablesOf } from '../tables';

type Step = 'limit_set' | 'limit_lowered' | 'change_asked' | 'change_confirmed' | 'change_dropped';

/** An unconfirmed change lapses, so that nobody keeps one ready for a weak moment. */
export function pendingOf(
  { confirm_from: confirmFrom, pending_amount: amount }: Limit,
  now: Date,
): { amount: Amount | null; confirmFrom: Date; lapsesAt: Date } | null {
  if (!confirmFrom) return null;
  const lapsesAt = new Date(confirmFrom.getTime() + LIMIT_CONFIRM_DAYS * DAY_MS);
  return now < lapsesAt ? { amount, confirmFrom, lapsesAt } : null;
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

function takeStep(
  db: Db,
  step: Step,
  key: Pick<Limit, 'player_id' | 'kind' | 'period'>,
  amount: Amount | null,
  now: Date,
): Promise<unknown> {
  const tables = tablesOf(db);
  const isThisOne = expressionBuilder<Tables, 'player_limits'>().and(key);
  if (step === 'change_asked') {
    const confirmFrom = new Date(now.getTime() + LIMIT_WAIT_HOURS * HOUR_MS);
    const pending = { pending_amount: amount, confirm_from: confirmFrom };
    return tables.updateTable('player_limits').set(pending).where(isThisOne).execute();
  }
  if (amount === null) return tables.deleteFrom('player_limits').where(isThisOne).execute();
  const settled = { amount, pending_amount: null, confirm_from: null };
  return tables
    .insertInto('player_limits')
    .values({ ...key, amount })
    .onConflict((row) => row.columns(['player_id', 'kind', 'period']).doUpdateSet(settled))
    .execute();
}

const SET_BY_STAFF = {
  code: 'LIMIT_SET_BY_STAFF',
  status: 'info',
  title: 'Your limits',
  message: 'At your request, our staff entered a change to your limits. You can see it under your limits.',
};

/** Staff who act on the player's request take the same steps, and wait as long. */
export async function changeLimit(
  context: Context,
  playerId: number,
  { kind, period, atOnce, ...asked }: LimitChange,
  staff?: NewEvent['staff'],
): Promise<void> {
  const amount = readAmount(asked.amount);
  await context.ledger.once({ playerId, idempotency: null }, async (tx) => {
    const { db } = tx;
    const now = context.clock.date();
    const { limits, hasChosenLimits } = await standingOf(context, db, playerId);
    const current = limits.find((limit) => limit.kind === kind && limit.period === period);
    const action = stepFor(current, amount, now);
    const isLooser = current && (amount === null || amount > current.amount);
    if (atOnce && isLooser && action !== 'change_confirmed')
      throw new AppError('LIMIT_CHANGED', { limit: amountToNumber(current.amount) });
    if (!action) return;
    await takeStep(db, action, { player_id: playerId, kind, period }, amount, now);
    await recordEvent(db, { playerId, action, kind, period, amount, staff }, now);
    if (staff) await context.notifier.notify(tx, [{ playerId, ...SET_BY_STAFF }]);
    if (!hasChosenLimits) await saveChoice(db, playerId, { limits_chosen_at: now });
  });
}

export async function declineLimits(context: Context, playerId: number): Promise<void> {
  await context.ledger.once({ playerId, idempotency: null }, async ({ db }) => {
    const now = context.clock.date();
    if ((await standingOf(context, db, playerId)).hasChosenLimits) return;
    await saveChoice(db, playerId, { limits_chosen_at: now });
    await recordEvent(db, { playerId, action: 'limits_declined' }, now);
  });
}

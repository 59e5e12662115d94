import { type BrandDefinition, DAY_MS } from '@pavilion/contract';
import type { AffiliateApplication, AffiliateDeal, AffiliateStatus } from '@pavilion/contract/referral';
import { type Db, requireUnchanged } from '@pavilion/database';
import { type PlayerSession, requireBrand, type StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { monthStart } from '../calendar';
import { ensureCode, requireMayInvite } from '../codes';
import { type Context, restrictionOf } from '../context';
import { NOTICES } from '../notices';
import { type AffiliateRow, tablesOf } from '../tables';
import { requireEarnings, termsOf } from '../terms';
import { closeMonthsOf } from './statements';

const APPLICATIONS = { max: 5, windowMs: DAY_MS };

export type Decision =
  | { status: 'approved'; deal: AffiliateDeal; seen?: Pick<AffiliateApplication, 'status' | 'deal'> }
  | { status: 'declined' | 'ended'; reason: string };

const FOLLOWS: Record<Decision['status'], AffiliateStatus[]> = {
  approved: ['pending', 'approved'],
  declined: ['pending'],
  ended: ['approved'],
};

export function applicationOf(row: AffiliateRow): AffiliateApplication {
  const { id, status, channel, plan, deal, reason } = row;
  return { id, status, channel, plan, deal, reason, createdAt: row.created_at.toISOString() };
}

export const latestApplicationOf = (db: Db, playerId: number): Promise<AffiliateRow | undefined> =>
  tablesOf(db)
    .selectFrom('affiliates')
    .selectAll()
    .where('player_id', '=', playerId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();

export async function apply(
  context: Context,
  brand: BrandDefinition,
  player: PlayerSession,
  form: { channel: string; plan: string },
): Promise<AffiliateApplication> {
  const { db } = context.database;
  await requireMayInvite(context, player);
  if (!(await termsOf(db, brand)).takesAffiliates) throw new AppError('AFFILIATE_CLOSED');
  await context.rateLimiter.hit(`affiliate application ${player.playerId}`, APPLICATIONS);
  const owner = { player_id: player.playerId, brand_id: brand.id };
  const row = await tablesOf(db)
    .insertInto('affiliates')
    .values({ ...form, ...owner, status: 'pending', created_at: context.clock.date() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(() => new AppError('AFFILIATE_ALREADY_APPLIED'));
  return applicationOf(row);
}

export async function findAffiliate(db: Db, staff: StaffSession, id: number): Promise<AffiliateRow> {
  const row = await tablesOf(db).selectFrom('affiliates').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new AppError('NOT_FOUND');
  requireBrand(staff, row.brand_id, row.player_id);
  return row;
}

export async function decide(
  context: Context,
  staff: StaffSession,
  id: number,
  decision: Decision,
): Promise<AffiliateRow> {
  const now = context.clock.date();
  const found = await findAffiliate(context.database.db, staff, id);
  if (decision.status === 'approved') {
    requireEarnings(decision.deal);
    // New terms must not reach back into a month that is over.
    await closeMonthsOf(context, id, monthStart(now));
  }
  const changes =
    decision.status === 'approved'
      ? { deal: JSON.stringify(decision.deal), open_month: monthStart(now) }
      : { reason: decision.reason, ended_at: now };

  return context.database.transaction(async (tx) => {
    // A second approval would pass for a change of terms, and undo the first.
    if (decision.status === 'approved' && decision.seen) {
      const locked = tablesOf(tx.db).selectFrom('affiliates').select(['status', 'deal']).where('id', '=', id);
      requireUnchanged(decision.seen, await locked.forNoKeyUpdate().executeTakeFirstOrThrow());
    }
    const row = await tablesOf(tx.db)
      .updateTable('affiliates')
      .set({ ...changes, status: decision.status, decided_by: staff.username })
      .where('id', '=', id)
      .where('status', 'in', FOLLOWS[decision.status])
      .returningAll()
      .executeTakeFirst();
    if (!row) {
      const { status } = await findAffiliate(tx.db, staff, id);
      throw new AppError('AFFILIATE_WRONG_STATUS', { status });
    }
    const isWelcome = found.status === 'pending' && row.status === 'approved';
    if (isWelcome) await ensureCode(tx.db, context.random, row.player_id, row.brand_id);
    if (!(await restrictionOf(context, tx.db, row.player_id))) {
      const notice = isWelcome ? NOTICES.approved : NOTICES.changed;
      await context.notifier.notify(tx, [{ playerId: row.player_id, ...notice }]);
    }
    return row;
  });
}

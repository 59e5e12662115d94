import type { StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { UNCLAIMED, updateRequests, withWithdrawal } from './change';
import { requireUnheld } from './holds';
import { requireOwn, requireUnpaid, takenRefusal } from './refusals';
import { isAbandoned } from './state';

export const claimPayout = (context: CashierContext, staff: StaffSession, id: number): Promise<void> =>
  withWithdrawal(context, staff, id, async (locked, row) => {
    requireUnpaid(row);
    if (row.payout === 'filed') throw takenRefusal(row);
    requireOwn(row, staff.username);
    await requireUnheld(context, locked, [row]);
    const claim = { claimed_by: staff.username, claimed_at: context.platform.clock.date() };
    await updateRequests(locked.tx.db, [row], { payout: 'claimed', ...claim });
  });

export const releasePayout = (context: CashierContext, staff: StaffSession, id: number): Promise<void> =>
  withWithdrawal(context, staff, id, async ({ tx }, row) => {
    requireUnpaid(row);
    if (row.payout === 'filed') throw takenRefusal(row);
    requireOwn(row, staff.username);
    await updateRequests(tx.db, [row], { payout: 'waiting', ...UNCLAIMED });
  });

/**
 * The colleague may have paid and not said so. So a claim passes only to one named person, never back to the list,
 * and the payout remembers who had it. A hold does not stop this, or a held payout could never be returned.
 */
export const takeOverPayout = (
  context: CashierContext,
  staff: StaffSession,
  id: number,
  from: string,
): Promise<void> =>
  withWithdrawal(context, staff, id, async ({ tx }, row) => {
    requireUnpaid(row);
    const { payout, claimed_by, claimed_at, earlier_claimers } = row;
    const now = context.platform.clock.date();
    if (!claimed_by || !claimed_at)
      throw new AppError('PAYOUT_TAKEN', { id, cause: 'has no claim to take over. Claim it to pay it' });
    if (payout === 'filed' || claimed_by !== from || !isAbandoned(claimed_at, now)) throw takenRefusal(row);
    await updateRequests(tx.db, [row], {
      claimed_by: staff.username,
      claimed_at: now,
      earlier_claimers: [...new Set([...earlier_claimers, claimed_by])],
    });
  });

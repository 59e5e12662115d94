import type { StaffSession } from '@pavilion/http';
import { negate } from '@pavilion/money';
import { holdsCardNumber } from '@pavilion/money/payments';
import type { Clearance } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { entriesFor } from '../requests/entries';
import { addToDailyPayments, type Locked, matterOf } from '../requests/lifecycle';
import { payoutNotice } from '../requests/notices';
import type { RequestRow } from '../tables';
import { UNCLAIMED, updateRequests, withWithdrawal } from './change';
import { requireUnheld } from './holds';
import { endedRefusal, requireOwn, requireUnpaid } from './refusals';
import { stateOf } from './state';

export async function markSent(
  { platform, notifier }: CashierContext,
  { tx }: Locked,
  rows: readonly RequestRow[],
  { username }: StaffSession,
  reference: string,
): Promise<void> {
  // Only there, since one in ten of a bank's long references would pass for a card's number.
  if (rows.some(({ gateway }) => gateway === 'card') && holdsCardNumber(reference))
    throw new AppError('INVALID_REQUEST', {
      cause: "reference must be the payment's, and not a card's number",
    });
  const paid = { paid_reference: reference, paid_by: username, paid_at: platform.clock.date() };
  const sent = await updateRequests(tx.db, rows, { payout: 'sent', ...paid, ...UNCLAIMED });
  await notifier.notify(tx, sent.map(payoutNotice));
}

export const recordPayout = (
  context: CashierContext,
  staff: StaffSession,
  id: number,
  { reference, fileId }: { reference: string; fileId?: number },
): Promise<void> =>
  withWithdrawal(context, staff, id, async (locked, row) => {
    requireUnpaid(row);
    // Someone whose claim was taken over may have paid after all, and saying so is what stops a second payment.
    if (!row.earlier_claimers.includes(staff.username)) requireOwn(row, staff.username, fileId);
    await requireUnheld(context, locked, [row]);
    await markSent(context, locked, [row], staff, reference);
  });

export async function returnPayout(
  context: CashierContext,
  { tx, wallets }: Locked,
  row: RequestRow,
  { reason, by }: { reason: string; by: string | null },
): Promise<void> {
  const now = context.platform.clock.date();
  const changes = { reason, failed_by: by, failed_at: now, ...UNCLAIMED };
  const failed = await updateRequests(tx.db, [row], { payout: 'failed', ...changes });
  await wallets.post(failed.flatMap(entriesFor));
  await context.notifier.notify(tx, failed.map(payoutNotice));
  await addToDailyPayments(tx.db, { ...row, amount: negate(row.amount) }, now);
}

interface Failure {
  readonly reason: string;
  readonly fileId?: number;
  readonly wasSent?: boolean;
}

/**
 * Returns the money to the wallet, or gives the approval that this waits for: to call a recorded payment failed
 * is to credit the player, as an adjustment does.
 */
export const failPayout = (
  context: CashierContext,
  staff: StaffSession,
  id: number,
  { reason, fileId, wasSent }: Failure,
  clear: Clearance,
): Promise<number | null> =>
  withWithdrawal(context, staff, id, async ({ tx, wallets }, row) => {
    if (holdsCardNumber(reason)) throw new AppError('REASON_HOLDS_CARD_NUMBER');
    const isBounce = stateOf(row) === 'sent' || stateOf(row) === 'earlier';
    const ended = endedRefusal(row);
    if (ended && (!isBounce || wasSent === false)) throw ended;
    requireOwn(row, staff.username, fileId);
    const approvalId = isBounce ? await clear(tx, { ...matterOf('bounce', row), reason }) : null;
    if (approvalId) return approvalId;

    await returnPayout(context, { tx, wallets }, row, { reason, by: staff.username });
    return null;
  });

import type { PaymentRecord, RequestKind } from '@pavilion/contract/cashier';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { holdsCardNumber } from '@pavilion/money/payments';
import type { Clearance } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { CashierContext, Caller } from '../context';
import { withWithdrawal } from '../payouts/change';
import { type Hold, holdsOn } from '../payouts/holds';
import type { RequestRow } from '../tables';
import { tellOfHold } from './holds';
import { closeRequest, type Decision, findRequest, matterOf, withWalletOf } from './lifecycle';
import { toRecord } from './views';

export function cancelRequest(
  context: CashierContext,
  { brand, player: { playerId }, idempotency }: Caller,
  kind: RequestKind,
  id: number,
): Promise<PaymentRecord> {
  return context.ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const request = await findRequest(tx.db, kind, id);
    if (request.player_id !== playerId) throw new AppError('NOT_FOUND');
    // A cancelled checkout could still be paid, which would be a way round a deposit limit.
    if (request.checkout || (kind === 'withdrawal' && brand.protectionProfile === 'strict'))
      throw new AppError('CANCEL_NOT_OFFERED');
    const cancelled = await closeRequest(context, { tx, wallets }, id, { status: 'cancelled' });
    if (!cancelled) throw new AppError('REQUEST_NOT_PENDING');
    return toRecord(cancelled);
  });
}

type Decided = Pick<PaymentRecord, 'id' | 'status'> & { approvalId?: number };

function requirePending({ status }: RequestRow): void {
  if (status !== 'pending') throw new AppError('REQUEST_ALREADY_DECIDED', { status });
}

/** For a decision that nothing can hold: any decline, and the approval of a deposit, whose money has arrived. */
export async function decideRequest(
  context: CashierContext,
  staff: StaffSession,
  kind: RequestKind,
  id: number,
  decision: Omit<Decision, 'by'>,
): Promise<Decided> {
  const { brand_id, player_id } = await findRequest(context.platform.database.db, kind, id);
  requireBrand(staff, brand_id, player_id);
  if (holdsCardNumber(decision.reason ?? '')) throw new AppError('REASON_HOLDS_CARD_NUMBER');

  return withWalletOf(context, player_id, async (locked) => {
    requirePending(await findRequest(locked.tx.db, kind, id));
    await closeRequest(context, locked, id, { ...decision, by: staff.username });
    return { id, status: decision.status };
  });
}

/** Puts it on the list to pay, unless it is held or waits for a second person. */
export async function approveWithdrawal(
  context: CashierContext,
  staff: StaffSession,
  id: number,
  clear: Clearance,
): Promise<Decided> {
  const outcome = await withWithdrawal(context, staff, id, async (locked, row): Promise<Decided | Hold> => {
    requirePending(row);
    const hold = (await holdsOn(context, locked, [row])).get(id);
    if (hold?.refusal) await tellOfHold(context, locked, id, hold.refusal);
    if (hold) return hold;
    const approvalId = await clear(locked.tx, matterOf('payout', row));
    if (approvalId) return { id, status: 'pending', approvalId };
    await closeRequest(context, locked, id, { status: 'approved', by: staff.username, payout: 'waiting' });
    return { id, status: 'approved' };
  });
  // Only now, since a refusal inside the transaction would undo the player's notice.
  if ('cause' in outcome) throw new AppError('WITHDRAWAL_HELD', { cause: outcome.cause });
  return outcome;
}

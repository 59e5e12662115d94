import type { PaymentRecord, RequestKind } from '@pavilion/contract/cashier';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { holdsCardNumber } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import type { CashierContext, Caller } from '../context';
import { standingRefusal } from './admission';
import { holdForStaff, tellOfHold } from './holds';
import { closeRequest, type Decision, findRequest, withWalletOf } from './lifecycle';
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

/** A deposit's money has already arrived, so only a withdrawal meets the guard a second time. */
export async function decideRequest(
  context: CashierContext,
  staff: StaffSession,
  kind: RequestKind,
  id: number,
  decision: Omit<Decision, 'by'>,
): Promise<Pick<PaymentRecord, 'id' | 'status'>> {
  const { brand_id, player_id } = await findRequest(context.platform.database.db, kind, id);
  requireBrand(staff, brand_id, player_id);
  if (holdsCardNumber(decision.reason ?? '')) throw new AppError('REASON_HOLDS_CARD_NUMBER');

  const hold = await withWalletOf(context, player_id, async (locked) => {
    const request = await findRequest(locked.tx.db, kind, id);
    if (request.status !== 'pending')
      throw new AppError('REQUEST_ALREADY_DECIDED', { status: request.status });
    if (kind === 'withdrawal' && decision.status === 'approved') {
      const wallet = locked.wallets.get(player_id);
      const refusal = standingRefusal(await context.guard(locked.tx, [wallet]), wallet, request);
      if (refusal) {
        await tellOfHold(context, locked, id, refusal);
        return refusal;
      }
    }
    await closeRequest(context, locked, id, { ...decision, by: staff.username });
    return null;
  });
  // Only now, since a refusal inside the transaction would undo the player's notice.
  if (hold) throw new AppError('WITHDRAWAL_HELD', { cause: holdForStaff(hold) });
  return { id, status: decision.status };
}

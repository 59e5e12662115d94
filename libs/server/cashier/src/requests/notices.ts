import type { RequestKind, RequestStatus } from '@pavilion/contract/cashier';
import { amountToNumber } from '@pavilion/money';
import type { Notice } from '@pavilion/ports';
import type { RequestRow } from '../tables';

/** A player needs no notice of a request that they have just made or cancelled. */
const NOTICES: Partial<Record<RequestStatus, Record<RequestKind | 'tone', string>>> = {
  approved: { tone: 'success', deposit: 'DEPOSIT_APPROVED', withdrawal: 'WITHDRAWAL_APPROVED' },
  declined: { tone: 'error', deposit: 'DEPOSIT_DECLINED', withdrawal: 'WITHDRAWAL_DECLINED' },
  expired: { tone: 'warning', deposit: 'DEPOSIT_EXPIRED', withdrawal: 'WITHDRAWAL_EXPIRED' },
};

function outcomeOf({ kind, status, reason }: RequestRow): string {
  if (status === 'approved') return kind === 'deposit' ? 'is in your balance.' : 'was approved.';
  const returned = kind === 'withdrawal' ? ', and is back in your balance' : '';
  return status === 'declined' ? `was declined${returned}. Reason: ${reason}` : `has expired${returned}.`;
}

export function noticesFor(row: RequestRow): Notice[] {
  const notice = NOTICES[row.status];
  if (!notice) return [];
  const amount = amountToNumber(row.amount);
  const method = row.own_method?.title;
  return [
    {
      playerId: row.player_id,
      status: notice.tone,
      code: notice[row.kind],
      title: `${row.kind === 'deposit' ? 'Deposit' : 'Withdrawal'} ${row.status}`,
      message: `Your ${row.kind} of ${amount.toFixed(2)}${method ? ` (${method})` : ''} ${outcomeOf(row)}`,
      params: { amount, reason: row.reason ?? '', ...(method && { method, context: 'own' }) },
    },
  ];
}

/** It names no cause: a notice is kept, and the history shows the cause for as long as it holds. */
export function holdNotice(row: RequestRow): Notice {
  const amount = amountToNumber(row.amount);
  return {
    playerId: row.player_id,
    status: 'warning',
    code: 'WITHDRAWAL_ON_HOLD',
    title: 'Withdrawal on hold',
    message: `Your withdrawal of ${amount.toFixed(2)} could not be approved yet. Your withdraw history says what it waits for.`,
    params: { amount },
  };
}

/** For a withdrawal that has just been sent, or has failed. */
export function payoutNotice(row: RequestRow): Notice {
  const [playerId, amount] = [row.player_id, amountToNumber(row.amount)];
  const [reference, reason] = [row.paid_reference ?? '', row.reason ?? ''];
  const yours = `Your withdrawal of ${amount.toFixed(2)}`;
  return row.payout === 'sent'
    ? {
        playerId,
        status: 'success',
        code: 'WITHDRAWAL_SENT',
        title: 'Withdrawal sent',
        message: `${yours} was sent. Reference: ${reference}`,
        params: { amount, reference },
      }
    : {
        playerId,
        status: 'error',
        code: 'WITHDRAWAL_FAILED',
        title: 'Withdrawal failed',
        message: `${yours} could not be paid, and is back in your balance. Reason: ${reason}`,
        params: { amount, reason },
      };
}

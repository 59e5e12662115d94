import { CLAIM_ABANDONED_MINUTES } from '@pavilion/contract/cashier';
import { AppError } from '@pavilion/runtime';
import type { RequestRow } from '../tables';
import { stateOf } from './state';

const refusal = (code: 'PAYOUT_ENDED' | 'PAYOUT_TAKEN', id: number, cause: string): AppError =>
  new AppError(code, { id, cause });

export function endedRefusal(row: RequestRow): AppError | null {
  const { id, status, paid_by, paid_reference } = row;
  switch (stateOf(row)) {
    case undefined:
      return status === 'pending'
        ? new AppError('PAYOUT_NOT_APPROVED', { id })
        : refusal('PAYOUT_ENDED', id, `is ${status}`);
    case 'sent':
      return refusal(
        'PAYOUT_ENDED',
        id,
        `was already paid by ${paid_by}, with the reference ${paid_reference}`,
      );
    case 'failed':
      return refusal('PAYOUT_ENDED', id, "has failed, and its money is back in the player's wallet");
    case 'earlier':
      return refusal(
        'PAYOUT_ENDED',
        id,
        'was approved before payments were recorded here, and is taken as paid',
      );
    default:
      return null;
  }
}

export function requireUnpaid(row: RequestRow): void {
  const ended = endedRefusal(row);
  if (ended) throw ended;
}

export const takenRefusal = ({ id, payout, claimed_by, payout_file_id }: RequestRow): AppError =>
  refusal(
    'PAYOUT_TAKEN',
    id,
    payout === 'filed'
      ? `is in payout file #${payout_file_id}, made by ${claimed_by}. Record it there, or cancel the file`
      : `is being paid by ${claimed_by}. Ask them, or take it over ${CLAIM_ABANDONED_MINUTES} minutes after their claim`,
  );

/** Whoever has not claimed a payout may end it only if nobody has, or by naming the file that it is in. */
export function requireOwn(row: RequestRow, username: string, fileId?: number): void {
  const isThroughFile = row.payout === 'filed' && row.payout_file_id === fileId;
  if (row.claimed_by !== null && row.claimed_by !== username && !isThroughFile) throw takenRefusal(row);
}

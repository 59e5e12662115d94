import { MINUTE_MS } from '@pavilion/contract';
import { CLAIM_ABANDONED_MINUTES, type Payout, type PayoutState } from '@pavilion/contract/cashier';
import type { RequestRow } from '../tables';

/** Undefined unless it is an approved withdrawal. Only an approval that this code made can lead to a payment. */
export const stateOf = ({ kind, status, payout }: RequestRow): PayoutState | undefined =>
  kind === 'withdrawal' && status === 'approved' ? (payout ?? 'earlier') : undefined;

export const isAbandoned = (since: Date, now: Date): boolean =>
  now.getTime() - since.getTime() >= CLAIM_ABANDONED_MINUTES * MINUTE_MS;

const actOf = (by: string | null, at: Date): { by: string; at: string } => ({
  by: by ?? '',
  at: at.toISOString(),
});

export function payoutOf(row: RequestRow, now: Date): Payout | undefined {
  const { claimed_at, paid_at, failed_at } = row;
  const state = stateOf(row);
  return (
    state && {
      state,
      claim: claimed_at && {
        ...actOf(row.claimed_by, claimed_at),
        isAbandoned: isAbandoned(claimed_at, now),
      },
      earlierClaimers: row.earlier_claimers,
      fileId: row.payout_file_id,
      paid: paid_at && { ...actOf(row.paid_by, paid_at), reference: row.paid_reference ?? '' },
      failed: failed_at && actOf(row.failed_by, failed_at),
    }
  );
}

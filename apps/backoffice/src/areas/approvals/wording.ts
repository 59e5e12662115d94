import type { Approval } from '@pavilion/contract/staff';

export function titleOf({ kind, amount }: Approval): string {
  if (kind === 'adjustment') return amount < 0 ? 'Take money' : 'Add money';
  return { payout: 'Pay out', bounce: 'Return a payout', threshold: 'Raise the threshold' }[kind];
}

/** The toast after an action that may turn out to need a second person. */
export const doneOrAsked =
  (done: string) =>
  (reply: unknown): string =>
    (reply as { approvalId?: number }).approvalId ? 'Sent to a second person' : done;

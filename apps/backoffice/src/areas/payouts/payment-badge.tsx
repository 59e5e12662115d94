import type { Payout, QueuedPayment } from '@pavilion/contract/cashier';
import { Badge, type BadgeTone } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { StatusBadge, useStaff } from '../../kit';

function lookOf({ state, claim, fileId }: Payout, me: string): [BadgeTone | undefined, string] {
  switch (state) {
    case 'waiting':
      return ['warning', 'To pay'];
    case 'claimed':
      return ['info', `Claimed by ${claim?.by === me ? 'you' : claim?.by}`];
    case 'filed':
      return ['info', `In file #${fileId}`];
    case 'sent':
      return ['positive', 'Sent'];
    case 'failed':
      return ['negative', 'Payment failed'];
    case 'earlier':
      return [undefined, 'Approved earlier'];
  }
}

/** A request's status, or for an approved withdrawal how far its payment has come. */
export function PaymentBadge({ payment }: { payment: QueuedPayment & { hold?: string } }): ReactElement {
  const { username } = useStaff();
  const { status, payout, hold } = payment;
  if (hold || !payout) return <StatusBadge status={hold ? 'on_hold' : status} />;
  const [tone, text] = lookOf(payout, username);
  return <Badge tone={tone}>{text}</Badge>;
}

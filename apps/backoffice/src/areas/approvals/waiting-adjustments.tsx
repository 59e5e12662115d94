import { Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { formatSignedMoney, useGet } from '../../kit';
import { ApprovalLink } from './approval-link';

/** So that nobody asks again for what a colleague already has. */
export function WaitingAdjustments({
  playerId,
  currency,
}: {
  playerId: number;
  currency: string;
}): ReactNode {
  const { data } = useGet('/admin/approvals', { query: { playerId, status: 'pending' } });
  const waiting = data?.items.filter(({ kind }) => kind === 'adjustment') ?? [];
  if (waiting.length === 0) return null;
  return (
    <Notice tone="warning" title="Waiting for a second person">
      {waiting.map(({ id, amount, askedBy }) => (
        <p key={id}>
          An adjustment of {formatSignedMoney(amount, currency)} by {askedBy} has not been made yet:{' '}
          <ApprovalLink id={id} />
        </p>
      ))}
    </Notice>
  );
}

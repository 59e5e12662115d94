import { methodName, type QueuedPayment, type RequestKind } from '@pavilion/contract/cashier';
import { type Column, EmptyState } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  inWords,
  Money,
  PagedTable,
  type PlayerPanelProps,
  Stack,
  StatusBadge,
  usePaged,
  When,
} from '../../kit';
import { PaymentLink } from './payment-link';

const COLUMNS: Column<QueuedPayment>[] = [
  {
    key: 'id',
    header: 'Request',
    primary: true,
    cell: ({ kind, id }) => <PaymentLink kind={kind} id={id} />,
  },
  { key: 'at', header: 'Requested', cell: ({ createdAt }) => <When at={createdAt} /> },
  { key: 'mode', header: 'Method', cell: ({ mode }) => methodName(mode) },
  { key: 'status', header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  {
    key: 'amount',
    header: 'Amount',
    align: 'end',
    cell: ({ amount, currency }) => <Money value={amount} currency={currency} />,
  },
];

function Payments({ kind, playerId }: { kind: RequestKind; playerId: number }): ReactElement {
  const paged = usePaged(`/admin/${kind}s`, { query: { playerId, limit: 10 } });
  const title = inWords(`${kind}s`);
  return (
    <PagedTable
      paged={paged}
      title={title}
      caption={title}
      columns={COLUMNS}
      rowKey={({ id }) => id}
      empty={<EmptyState title={`No ${kind}s`} />}
    />
  );
}

export function PlayerPayments({ player }: PlayerPanelProps): ReactElement {
  return (
    <Stack>
      <Payments kind="deposit" playerId={player.id} />
      <Payments kind="withdrawal" playerId={player.id} />
    </Stack>
  );
}

import { methodTitle, type QueuedPayment, type RequestKind } from '@pavilion/contract/cashier';
import type { Column } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { inWords, moneyColumn, PagedTable, type PlayerPanelProps, Stack, useList, When } from '../../kit';
import { PaymentBadge } from '../payouts/payment-badge';
import { PaymentLink } from './payment-link';

const COLUMNS: Column<QueuedPayment>[] = [
  { header: 'Request', primary: true, cell: ({ kind, id }) => <PaymentLink kind={kind} id={id} /> },
  { header: 'Requested', cell: ({ createdAt }) => <When at={createdAt} /> },
  { header: 'Method', cell: ({ mode, own }) => methodTitle(mode, own) },
  { header: 'Status', cell: (payment) => <PaymentBadge payment={payment} /> },
  moneyColumn('amount', 'Amount'),
];

function Payments({ kind, playerId }: { kind: RequestKind; playerId: number }): ReactElement {
  const paged = useList(
    `/admin/${kind}s`,
    { query: { playerId, limit: 10 } },
    { dated: 'Decided or requested' },
  );
  const title = inWords(`${kind}s`);
  return (
    <PagedTable
      paged={paged}
      title={title}
      caption={title}
      columns={COLUMNS}
      rowKey={({ id }) => id}
      empty={{ title: `No ${kind}s` }}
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

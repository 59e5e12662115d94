import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Described, inWords, moneyColumn, PagedTable, type PlayerPanelProps, useList, When } from '../../kit';

export function StatementPanel({ player: { id, currency } }: PlayerPanelProps): ReactElement {
  const lines = useList('/admin/players/:id/statement', { params: { id } });
  return (
    <PagedTable
      paged={lines}
      caption="Statement"
      rowKey={(line) => line.id}
      empty={{ icon: <ReceiptText />, title: 'No money has moved yet' }}
      columns={[
        {
          header: 'Movement',
          primary: true,
          cell: ({ kind, comment }) => <Described detail={comment}>{inWords(kind)}</Described>,
        },
        { header: 'When', cell: ({ createdAt }) => <When at={createdAt} /> },
        moneyColumn('amount', 'Amount', { currency, signed: true }),
        moneyColumn('balance', 'Cash after', { currency }),
      ]}
    />
  );
}

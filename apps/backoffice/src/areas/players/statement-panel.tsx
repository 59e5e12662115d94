import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Described,
  DownloadButton,
  Filters,
  inWords,
  moneyColumn,
  PagedTable,
  PeriodFields,
  type PlayerPanelProps,
  Stack,
  urlOf,
  usePaged,
  usePeriod,
  When,
} from '../../kit';

export function StatementPanel({ player: { id, currency } }: PlayerPanelProps): ReactElement {
  const args = { params: { id }, query: usePeriod() };
  const lines = usePaged('/admin/players/:id/statement', args);
  return (
    <Stack>
      <Filters>
        <PeriodFields />
        <DownloadButton url={urlOf('/admin/players/:id/statement/export', args)} />
      </Filters>
      <PagedTable
        paged={lines}
        caption="Statement"
        rowKey={(line) => line.id}
        empty={{ icon: <ReceiptText />, title: 'No money moved in these days' }}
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
    </Stack>
  );
}

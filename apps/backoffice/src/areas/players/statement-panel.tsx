import { EmptyState } from '@pavilion/ui-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  DownloadButton,
  Filters,
  inWords,
  moneyColumn,
  Muted,
  PagedTable,
  PeriodFields,
  type PlayerPanelProps,
  Stack,
  urlOf,
  usePaged,
  usePeriod,
  When,
} from '../../kit';
import styles from './players.module.css';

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
        empty={<EmptyState icon={<ReceiptText />} title="No money moved in these days" />}
        columns={[
          {
            key: 'kind',
            header: 'Movement',
            primary: true,
            cell: ({ kind, comment }) => (
              <span className={styles.lines}>
                {inWords(kind)}
                <Muted>{comment}</Muted>
              </span>
            ),
          },
          { key: 'at', header: 'When', cell: ({ createdAt }) => <When at={createdAt} /> },
          moneyColumn('amount', 'Amount', { currency, signed: true }),
          moneyColumn('balance', 'Cash after', { currency }),
        ]}
      />
    </Stack>
  );
}

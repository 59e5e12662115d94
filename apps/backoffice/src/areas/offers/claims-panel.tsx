import { Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Described,
  formatMoney,
  moneyColumn,
  PagedTable,
  type PlayerPanelProps,
  StatusBadge,
  useCan,
  useList,
  When,
} from '../../kit';
import { GrantButton } from './grant-button';
import { summaryOf } from './wording';

export function ClaimsPanel({ player }: PlayerPanelProps): ReactElement {
  const { id, currency } = player;
  const can = useCan();
  return (
    <PagedTable
      paged={useList('/admin/players/:id/bonuses', { params: { id } }, { dated: 'Claimed' })}
      title="Bonuses"
      action={can('POST /admin/players/:id/bonuses') && <GrantButton player={player} />}
      caption="Bonus claims"
      rowKey={(claim) => claim.id}
      empty={{
        icon: <Gift />,
        title: 'No claims',
        description: 'Each bonus that the player claims or is granted shows here.',
      }}
      columns={[
        {
          header: 'Offer',
          primary: true,
          cell: ({ name, code, terms }) => (
            <Described detail={summaryOf(terms)}>{`${name} (${code})`}</Described>
          ),
        },
        { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
        { header: 'Claimed', cell: ({ claimedAt }) => <When at={claimedAt} /> },
        { header: 'Ends', cell: ({ endedAt, expires }) => <When at={endedAt ?? expires} /> },
        {
          header: 'Rollover',
          align: 'end',
          cell: ({ staked, rolloverAmount }) =>
            `${formatMoney(staked, currency)} of ${formatMoney(rolloverAmount, currency)}`,
        },
        moneyColumn('amount', 'Amount', { currency }),
        moneyColumn('locked', 'Locked', { currency }),
        moneyColumn('released', 'Released', { currency }),
      ]}
    />
  );
}

import type { ReferralRefusal, ReferralStatus, StaffReferral } from '@pavilion/contract/referral';
import { Badge, type Column } from '@pavilion/ui-kit';
import { UserPlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  brandColumn,
  formatDate,
  moneyColumn,
  Muted,
  PagedTable,
  PlayerLink,
  type PlayerPanelProps,
  Row,
  StatusBadge,
  useList,
  When,
} from '../../kit';

const REFUSALS: Record<ReferralRefusal, string> = {
  same_person: 'The same person as the referrer',
  repeated_person: 'The same person as an earlier friend',
  excluded: 'An account is excluded or closed',
};

function detailOf({ refusal, progress, expiresAt }: StaffReferral): string | undefined {
  if (refusal) return REFUSALS[refusal];
  if (!progress) return undefined;
  const missing = [
    !progress.isVerified && 'KYC',
    !progress.hasDeposited && 'deposits',
    progress.stakedPercent < 100 && `${100 - progress.stakedPercent}% of stakes`,
  ].filter(Boolean);
  return missing.length > 0 ? `Needs ${missing.join(', ')} by ${formatDate(expiresAt)}` : 'Complete';
}

const COLUMNS: Column<StaffReferral>[] = [
  { header: 'Player', primary: true, cell: (row) => <PlayerLink id={row.playerId}>{row.name}</PlayerLink> },
  {
    header: 'Referred by',
    cell: (row) => (
      <Row>
        <PlayerLink id={row.referrerId}>{row.referrerName}</PlayerLink>
        {row.isAffiliate && <Badge>Affiliate</Badge>}
      </Row>
    ),
  },
  brandColumn,
  { header: 'Source', cell: (row) => row.source || <Muted>None</Muted> },
  { header: 'Joined', cell: (row) => <When at={row.joinedAt} /> },
  {
    header: 'Status',
    cell: (row) => (
      <Row>
        <StatusBadge status={row.status} />
        <Muted>{detailOf(row)}</Muted>
      </Row>
    ),
  },
  moneyColumn('earned', 'Reward paid'),
];

interface ReferralTableProps {
  query: { brandId?: string; status?: ReferralStatus; referrer?: number };
  action?: ReactNode;
}

export function ReferralTable({ query, action }: ReferralTableProps): ReactElement {
  return (
    <PagedTable
      paged={useList('/admin/referrals', { query }, { dated: 'Joined' })}
      title="Referred players"
      caption="Referred players"
      action={action}
      columns={COLUMNS}
      rowKey={({ id }) => id}
      empty={{
        icon: <UserPlus />,
        title: 'No referred players',
        description: 'Those who register with a code appear here.',
      }}
    />
  );
}

export const PlayerReferrals = ({ player }: PlayerPanelProps): ReactElement => (
  <ReferralTable query={{ referrer: player.id }} />
);

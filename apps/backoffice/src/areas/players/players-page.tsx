import type { StaffPlayerRow } from '@pavilion/contract/staff';
import { Badge, type Column } from '@pavilion/ui-kit';
import { UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  brandColumn,
  Filters,
  moneyColumn,
  Muted,
  optionsOf,
  Page,
  PagedTable,
  PlayerLink,
  Row,
  SearchField,
  Select,
  StatusBadge,
  useBrandFilter,
  useChoice,
  useList,
  useSearch,
  When,
} from '../../kit';
import styles from './players.module.css';

const KINDS = ['all', 'registered', 'blocked', 'demo'] as const;

const COLUMNS: Column<StaffPlayerRow>[] = [
  {
    header: 'Player',
    primary: true,
    cell: ({ id, username, phone, email, isDemo, blockedAt }) => (
      <div className={styles.lines}>
        <Row>
          <PlayerLink id={id}>{username}</PlayerLink>
          <Muted>#{id}</Muted>
          {isDemo && <Badge>Demo</Badge>}
          {blockedAt && <StatusBadge status="blocked" />}
        </Row>
        <Muted>{[phone, email].filter(Boolean).join(' · ')}</Muted>
      </div>
    ),
  },
  { header: 'Name', cell: ({ name }) => name },
  brandColumn,
  { header: 'Joined', cell: ({ createdAt }) => <When at={createdAt} /> },
  moneyColumn('cash', 'Cash'),
];

export function PlayersPage(): ReactElement {
  const shown = useChoice('kind', 'all', optionsOf(KINDS));
  const kind = shown.value === 'all' ? undefined : shown.value;
  const query = { brandId: useBrandFilter(), search: useSearch(), kind };
  const players = useList('/admin/players', { query }, { dated: 'Joined' });
  return (
    <Page title="Players" description="Newest first.">
      <Filters>
        <SearchField label="Search players" placeholder="Name, email, phone or id" />
        <Select label="Show" {...shown} />
      </Filters>
      <PagedTable
        paged={players}
        caption="Players"
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={{
          icon: <UserSearch />,
          title: 'No players found',
          description: 'Type the start of a name, or the last digits of a phone number.',
        }}
      />
    </Page>
  );
}

import type { StaffPlayerRow } from '@pavilion/contract/staff';
import { Badge, type Column, EmptyState, SelectField } from '@pavilion/ui-kit';
import { UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  BrandTag,
  DownloadButton,
  Filters,
  moneyColumn,
  Muted,
  optionsOf,
  Page,
  PagedTable,
  PlayerLink,
  Row,
  SearchField,
  StatusBadge,
  urlOf,
  useBrandFilter,
  useCan,
  useFilter,
  usePaged,
  useSearch,
  When,
} from '../../kit';
import styles from './players.module.css';

const KINDS = ['all', 'registered', 'blocked', 'demo'] as const;

const COLUMNS: Column<StaffPlayerRow>[] = [
  {
    key: 'player',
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
  { key: 'name', header: 'Name', cell: ({ name }) => name },
  { key: 'brand', header: 'Brand', cell: ({ brandId }) => <BrandTag brandId={brandId} /> },
  { key: 'since', header: 'Joined', cell: ({ createdAt }) => <When at={createdAt} /> },
  moneyColumn('cash', 'Cash'),
];

export function PlayersPage(): ReactElement {
  const can = useCan();
  const [kind, setKind] = useFilter('kind', 'all', KINDS);
  const query = { brandId: useBrandFilter(), search: useSearch(), kind: kind === 'all' ? undefined : kind };
  const players = usePaged('/admin/players', { query });
  return (
    <Page
      title="Players"
      description="Newest first."
      actions={
        can('GET /admin/players/export') && <DownloadButton url={urlOf('/admin/players/export', { query })} />
      }
    >
      <Filters>
        <SearchField label="Search players" placeholder="Name, email, phone or id" />
        <SelectField
          label="Show"
          value={kind}
          options={optionsOf(KINDS)}
          onChange={({ target }) => setKind(target.value as typeof kind)}
        />
      </Filters>
      <PagedTable
        paged={players}
        caption="Players"
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={<UserSearch />}
            title="No players found"
            description="Type the start of a name, or the last digits of a phone number."
          />
        }
      />
    </Page>
  );
}

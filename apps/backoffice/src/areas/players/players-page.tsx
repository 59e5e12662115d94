import type { StaffPlayerRow } from '@pavilion/contract/staff';
import { Badge, type Column } from '@pavilion/ui-kit';
import { UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  brandColumn,
  Described,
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
  useFilter,
  useGet,
  useList,
  useSearch,
  When,
} from '../../kit';
import styles from './players.module.css';

const KINDS = ['all', 'registered', 'blocked', 'restricted', 'erased', 'demo'] as const;

const FOUND_BY = {
  identity: 'Found in their identity check',
  payment: "Found by a payment's reference",
  network: 'Found by their IP address',
};

const COLUMNS: Column<StaffPlayerRow>[] = [
  {
    header: 'Player',
    primary: true,
    cell: ({ id, username, phone, email, isDemo, blockedAt, tags }) => (
      <div className={styles.lines}>
        <Row>
          <PlayerLink id={id}>{username}</PlayerLink>
          <Muted>#{id}</Muted>
          {isDemo && <Badge>Demo</Badge>}
          {blockedAt && <StatusBadge status="blocked" />}
          {tags.map((tag) => (
            <Badge key={tag} tone="info">
              {tag}
            </Badge>
          ))}
        </Row>
        <Muted>{[phone, email].filter(Boolean).join(' · ')}</Muted>
      </div>
    ),
  },
  {
    header: 'Name',
    cell: ({ name, foundBy }) => <Described detail={foundBy && FOUND_BY[foundBy]}>{name}</Described>,
  },
  brandColumn,
  { header: 'Joined', cell: ({ createdAt }) => <When at={createdAt} /> },
  moneyColumn('cash', 'Cash'),
];

export function PlayersPage(): ReactElement {
  const shown = useChoice('kind', 'all', optionsOf(KINDS));
  const kind = shown.value === 'all' ? undefined : shown.value;
  const brandId = useBrandFilter();
  const [tag, setTag] = useFilter<string>('tag', '');
  const inUse = useGet('/admin/player-tags', { query: { brandId } }).data?.tags ?? [];
  const tags = [...new Set(['', ...inUse, tag])].map((value) => ({ value, label: value || 'Any' }));
  const query = { brandId, search: useSearch(), kind, tag: tag || undefined };
  const players = useList('/admin/players', { query }, { dated: 'Joined' });
  return (
    <Page title="Players" description="Newest first.">
      <Filters>
        <SearchField
          label="Search players"
          placeholder="Name, address, email, phone, payment reference or id"
        />
        <Select label="Show" {...shown} />
        {tags.length > 1 && <Select label="Tag" value={tag} options={tags} onChange={setTag} />}
      </Filters>
      <PagedTable
        paged={players}
        caption="Players"
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={{
          icon: <UserSearch />,
          title: 'No players found',
          description:
            'Type the starts of words in a name or an address, the last digits of a phone number, or a whole reference.',
        }}
      />
    </Page>
  );
}

import type { StaffMatchRow } from '@pavilion/contract/betting';
import { Badge, Button, type Column, EmptyState, SelectField } from '@pavilion/ui-kit';
import { CircleCheck, Plus, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  Filters,
  Muted,
  optionsOf,
  Page,
  PagedTable,
  Row,
  SearchField,
  useCan,
  useFilter,
  usePaged,
  useSearch,
  When,
} from '../../kit';
import { MatchLink, PhaseBadge } from './badges';
import styles from './markets.module.css';
import { NewMatchPanel } from './new-match-panel';
import { SOURCE_NAMES, SPORT_OPTIONS, sportName } from './wording';

const STATES = ['unfinished', 'in_play', 'upcoming', 'finished', 'all'] as const;
const SPORTS = [{ value: 'all', label: 'All' }, ...SPORT_OPTIONS];
const POLL_MS = 10_000;

const COLUMNS: Column<StaffMatchRow>[] = [
  {
    key: 'match',
    header: 'Match',
    primary: true,
    cell: ({ gameId, name, sportId, competition }) => (
      <span className={styles.lines}>
        <MatchLink gameId={gameId} name={name} />
        <Muted>{[sportName(sportId), competition].filter(Boolean).join(' · ')}</Muted>
      </span>
    ),
  },
  {
    key: 'state',
    header: 'State',
    cell: ({ phase, waiting, suspendedByStaff }) => (
      <Row>
        <PhaseBadge phase={phase} />
        {waiting > 0 && <Badge tone="negative">{waiting} without a result</Badge>}
        {suspendedByStaff > 0 && <Badge tone="warning">{suspendedByStaff} suspended</Badge>}
      </Row>
    ),
  },
  { key: 'source', header: 'Source', cell: ({ source }) => SOURCE_NAMES[source] },
  { key: 'start', header: 'Starts', cell: ({ startsAt }) => <When at={startsAt} /> },
  { key: 'markets', header: 'Unsettled', align: 'end', cell: ({ undecided }) => undecided },
];

export function MarketsPage(): ReactElement {
  const [isCreating, setCreating] = useState(false);
  const [state, setState] = useFilter('state', 'unfinished', STATES);
  const [sport, setSport] = useFilter<string>(
    'sport',
    'all',
    SPORTS.map(({ value }) => value),
  );
  const query = {
    search: useSearch(),
    state: state === 'all' ? undefined : state,
    sportId: sport === 'all' ? undefined : Number(sport),
  };
  const matches = usePaged('/admin/matches', { query }, { pollMs: POLL_MS });
  const create = useCan()('POST /admin/matches') && (
    <Button icon={<Plus />} onClick={() => setCreating(true)}>
      New match
    </Button>
  );
  return (
    <Page
      title="Markets"
      description="Every brand shares these matches. The latest listed come first."
      actions={create}
    >
      <Filters>
        <SearchField label="Search matches" placeholder="Team, competition or id" />
        <SelectField
          label="Sport"
          value={sport}
          options={SPORTS}
          onChange={({ target }) => setSport(target.value)}
        />
        <SelectField
          label="Show"
          value={state}
          options={optionsOf(STATES)}
          onChange={({ target }) => setState(target.value as typeof state)}
        />
      </Filters>
      <PagedTable
        paged={matches}
        caption="Matches"
        columns={COLUMNS}
        rowKey={({ gameId }) => gameId}
        empty={
          <EmptyState
            icon={<SearchX />}
            title="No matches found"
            description="Try fewer words, or show all matches."
          />
        }
      />
      {isCreating && <NewMatchPanel onClose={() => setCreating(false)} />}
    </Page>
  );
}

export function ResultsPage(): ReactElement {
  const matches = usePaged('/admin/matches', { query: { state: 'waiting' } }, { pollMs: POLL_MS });
  return (
    <Page
      title="Results"
      description="Matches whose feed gave no clear result. Players' money stays held until you settle or void."
    >
      <PagedTable
        paged={matches}
        caption="Matches that need a result"
        columns={COLUMNS}
        rowKey={({ gameId }) => gameId}
        empty={
          <EmptyState
            icon={<CircleCheck />}
            title="No result is waiting"
            description="New ones appear here by themselves."
          />
        }
      />
    </Page>
  );
}

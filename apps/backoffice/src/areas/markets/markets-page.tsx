import type { StaffMatchRow } from '@pavilion/contract/betting';
import { Badge, type Column } from '@pavilion/ui-kit';
import { CircleCheck, Plus, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Described,
  Filters,
  optionsOf,
  Page,
  PagedTable,
  PanelButton,
  Row,
  SearchField,
  Select,
  useCan,
  useChoice,
  useList,
  useSearch,
  When,
} from '../../kit';
import { MatchLink, PhaseBadge } from './badges';
import { NewMatchPanel } from './new-match-panel';
import { SOURCE_NAMES, SPORT_OPTIONS, sportName } from './wording';

const STATES = ['unfinished', 'in_play', 'upcoming', 'finished', 'all'] as const;
const SPORTS = [{ value: 'all', label: 'All' }, ...SPORT_OPTIONS];
const POLL_MS = 10_000;

const COLUMNS: Column<StaffMatchRow>[] = [
  {
    header: 'Match',
    primary: true,
    cell: ({ gameId, name, sportId, competition }) => (
      <Described detail={[sportName(sportId), competition].filter(Boolean).join(' · ')}>
        <MatchLink gameId={gameId} name={name} />
      </Described>
    ),
  },
  {
    header: 'State',
    cell: ({ phase, waiting, suspendedByStaff }) => (
      <Row>
        <PhaseBadge phase={phase} />
        {waiting > 0 && <Badge tone="negative">{waiting} without a result</Badge>}
        {suspendedByStaff > 0 && <Badge tone="warning">{suspendedByStaff} suspended</Badge>}
      </Row>
    ),
  },
  { header: 'Source', cell: ({ source }) => SOURCE_NAMES[source] },
  { header: 'Starts', cell: ({ startsAt }) => <When at={startsAt} /> },
  { header: 'Unsettled', align: 'end', cell: ({ undecided }) => undecided },
];

export function MarketsPage(): ReactElement {
  const state = useChoice('state', 'unfinished', optionsOf(STATES));
  const sport = useChoice('sport', 'all', SPORTS);
  const query = {
    search: useSearch(),
    state: state.value === 'all' ? undefined : state.value,
    sportId: sport.value === 'all' ? undefined : Number(sport.value),
  };
  const matches = useList('/admin/matches', { query }, { pollMs: POLL_MS, dated: 'Starts' });
  const create = useCan()('POST /admin/matches') && (
    <PanelButton icon={<Plus />} panel={(close) => <NewMatchPanel onClose={close} />}>
      New match
    </PanelButton>
  );
  return (
    <Page
      title="Markets"
      description="Every brand shares these matches. The latest listed come first."
      actions={create}
    >
      <Filters>
        <SearchField label="Search matches" placeholder="Team, competition or id" />
        <Select label="Sport" {...sport} />
        <Select label="Show" {...state} />
      </Filters>
      <PagedTable
        paged={matches}
        caption="Matches"
        columns={COLUMNS}
        rowKey={({ gameId }) => gameId}
        empty={{
          icon: <SearchX />,
          title: 'No matches found',
          description: 'Try fewer words, or show all matches.',
        }}
      />
    </Page>
  );
}

export function ResultsPage(): ReactElement {
  const matches = useList(
    '/admin/matches',
    { query: { state: 'waiting' } },
    { pollMs: POLL_MS, dated: 'Started' },
  );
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
        empty={{
          icon: <CircleCheck />,
          title: 'No result is waiting',
          description: 'New ones appear here by themselves.',
        }}
      />
    </Page>
  );
}

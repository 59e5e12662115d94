import { usePager } from '@pavilion/api-client/core';
import { HOUSE_PROVIDER, MAX_GAME_SEARCH_LENGTH, type StaffGame } from '@pavilion/contract/casino';
import type { StaffBrand } from '@pavilion/contract/staff';
import { type Column, EmptyState } from '@pavilion/ui-kit';
import { Dices, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  brandOptions,
  Filters,
  formatNumber,
  Muted,
  optionsOf,
  Page,
  PagedTable,
  SearchField,
  Select,
  useBrandFilter,
  useChoice,
  useFilter,
  useGet,
  useSearch,
  useStaff,
} from '../../kit';
import { GameSwitch, PositionButton } from './game-controls';

const PAGE_SIZE = 25;
const SHOWN = ['all', 'featured', 'disabled'] as const;

const providerName = (provider: string): string => (provider === HOUSE_PROVIDER ? 'Our own' : provider);

const columnsFor = (brandId: string): Column<StaffGame>[] => [
  {
    header: 'Game',
    primary: true,
    cell: ({ name, provider, category }) => (
      <>
        <strong>{name}</strong>{' '}
        <Muted>
          {providerName(provider)}, {category}
        </Muted>
      </>
    ),
  },
  { header: 'Players, 7 days', align: 'end', cell: ({ players }) => formatNumber(players) },
  { header: 'Rounds, 7 days', align: 'end', cell: ({ rounds }) => formatNumber(rounds) },
  { header: 'Position', cell: (game) => <PositionButton brandId={brandId} game={game} /> },
  { header: 'Featured', cell: (game) => <GameSwitch brandId={brandId} game={game} setting="isFeatured" /> },
  { header: 'Enabled', cell: (game) => <GameSwitch brandId={brandId} game={game} setting="isEnabled" /> },
];

function Games({ brands }: { brands: [StaffBrand, ...StaffBrand[]] }): ReactElement {
  const brand = useChoice('brand', brands[0].id, brandOptions(brands));
  const [provider, setProvider] = useFilter<string>('provider', '');
  const shown = useChoice('show', 'all', optionsOf(SHOWN));
  const brandId = brand.value;
  const search = useSearch().slice(0, MAX_GAME_SEARCH_LENGTH);
  const filter = {
    brandId,
    search: search || undefined,
    provider: provider || undefined,
    only: shown.value === 'all' ? undefined : shown.value,
  };

  // This list pages by offset, which serves as its cursor.
  const { cursor, turns } = usePager(filter);
  const offset = Number(cursor ?? 0);
  const { data, ...query } = useGet('/admin/casino/games', {
    query: { ...filter, offset, limit: PAGE_SIZE },
  });
  const next = data && data.total > offset + PAGE_SIZE ? String(offset + PAGE_SIZE) : null;
  const paged = { ...query, data: data?.items, ...turns(next) };
  const providers = new Set([
    ...(data?.providers.map((each) => each.provider) ?? []),
    ...(provider ? [provider] : []),
  ]);

  return (
    <>
      <Filters>
        <SearchField label="Search" placeholder="Name of a game or studio" />
        <Select label="Lobby of" {...brand} />
        <Select
          label="Provider"
          value={provider}
          onChange={setProvider}
          options={[
            { value: '', label: 'All' },
            ...[...providers].map((value) => ({ value, label: providerName(value) })),
          ]}
        />
        <Select label="Show" {...shown} />
      </Filters>
      <PagedTable
        paged={paged}
        caption="Games"
        columns={columnsFor(brandId)}
        rowKey={({ gameId }) => `${brandId} ${gameId}`}
        empty={{ icon: <SearchX />, title: 'No game matches', description: 'Try another search or filter.' }}
      />
    </>
  );
}

export function GamesPage(): ReactElement {
  const only = useBrandFilter();
  const [first, ...others] = useStaff().brands.filter(
    ({ id, features }) => features.includes('casino') && (only ?? id) === id,
  );
  return (
    <Page
      title="Casino games"
      description="Games with a position come first, then featured ones. The Top tab follows play alone. A disabled game takes no new round, but open ones can be finished."
    >
      {first ? (
        <Games brands={[first, ...others]} />
      ) : (
        <EmptyState
          icon={<Dices />}
          title="No casino here"
          description="Choose a brand that has one in the top bar."
        />
      )}
    </Page>
  );
}

import { usePager } from '@pavilion/api-client/core';
import { HOUSE_PROVIDER, MAX_GAME_SEARCH_LENGTH, type StaffGame } from '@pavilion/contract/casino';
import type { StaffBrand } from '@pavilion/contract/staff';
import { type Column, EmptyState, SelectField } from '@pavilion/ui-kit';
import { Dices, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Filters,
  inWords,
  LOCALE,
  Muted,
  Page,
  PagedTable,
  SearchField,
  useBrandFilter,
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
    key: 'game',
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
  {
    key: 'players',
    header: 'Players, 7 days',
    align: 'end',
    cell: ({ players }) => players.toLocaleString(LOCALE),
  },
  {
    key: 'rounds',
    header: 'Rounds, 7 days',
    align: 'end',
    cell: ({ rounds }) => rounds.toLocaleString(LOCALE),
  },
  { key: 'position', header: 'Position', cell: (game) => <PositionButton brandId={brandId} game={game} /> },
  {
    key: 'featured',
    header: 'Featured',
    cell: (game) => <GameSwitch brandId={brandId} game={game} setting="isFeatured" />,
  },
  {
    key: 'enabled',
    header: 'Enabled',
    cell: (game) => <GameSwitch brandId={brandId} game={game} setting="isEnabled" />,
  },
];

function Games({ brands }: { brands: [StaffBrand, ...StaffBrand[]] }): ReactElement {
  const [chosenId, setBrandId] = useFilter<string>('brand', '');
  const [provider, setProvider] = useFilter<string>('provider', '');
  const [shown, setShown] = useFilter('show', 'all', SHOWN);
  const brandId = (brands.find(({ id }) => id === chosenId) ?? brands[0]).id;
  const search = useSearch().slice(0, MAX_GAME_SEARCH_LENGTH);
  const filter = {
    brandId,
    search: search || undefined,
    provider: provider || undefined,
    only: shown === 'all' ? undefined : shown,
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
        <SelectField
          label="Lobby of"
          value={brandId}
          onChange={({ target }) => setBrandId(target.value)}
          options={brands.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <SelectField
          label="Provider"
          value={provider}
          onChange={({ target }) => setProvider(target.value)}
          options={[
            { value: '', label: 'All' },
            ...[...providers].map((value) => ({ value, label: providerName(value) })),
          ]}
        />
        <SelectField
          label="Show"
          value={shown}
          onChange={({ target }) => setShown(target.value as typeof shown)}
          options={SHOWN.map((value) => ({ value, label: inWords(value) }))}
        />
      </Filters>
      <PagedTable
        paged={paged}
        caption="Games"
        columns={columnsFor(brandId)}
        rowKey={({ gameId }) => `${brandId} ${gameId}`}
        empty={
          <EmptyState
            icon={<SearchX />}
            title="No game matches"
            description="Try another search or filter."
          />
        }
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

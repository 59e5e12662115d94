import { useBrand } from '@pavilion/app-kit';
import {
  type CasinoList,
  HOUSE_PROVIDER,
  type LobbyGame,
  MAX_GAME_SEARCH_LENGTH,
} from '@pavilion/contract/casino';
import { Button, buttonClass, EmptyState, SelectField, TextField } from '@pavilion/ui-kit';
import { Search, SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { gamesList } from '../api/lobby';
import { LoadFailed } from '../page/load-failed';
import { GameGrid } from './game-grid';
import { LobbyAddress } from './game-tile';
import styles from './lobby.module.css';
import { TileSkeletons } from './tiles';
import { useAddressField } from './use-address-field';

const TYPING_PAUSE_MS = 200;
const FRESH_FOR_SECONDS = 60;

/** The order can change between one page's fetch and the next, which would show a game twice. */
const distinct = (games: LobbyGame[]): LobbyGame[] => [
  ...new Map(games.map((game) => [game.gameId, game])).values(),
];

/** One list with its search and provider filter. `children` stand above the games while nothing is filtered. */
export function GameBrowser({ list, children }: { list: CasinoList; children?: ReactNode }): ReactElement {
  const { t } = useTranslation('casino');
  const brand = useBrand();
  const location = useLocation();
  const [search, setSearch] = useAddressField('search');
  const [provider, setProvider] = useAddressField('provider');
  const [typed, setTyped] = useState(search);
  useEffect(() => {
    if (typed.trim() === search) return undefined;
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    // The lobby stays on show while the next page loads, and a late search would call that page off.
    const yieldToLink = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('a')) clearTimeout(timer);
    };
    document.addEventListener('click', yieldToLink);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('click', yieldToLink);
    };
  }, [typed, search, setSearch]);

  const { data, isError, isFetching, hasNextPage, fetchNextPage, refetch } = gamesList.useInfiniteQuery(
    { query: { list, search: search.slice(0, MAX_GAME_SEARCH_LENGTH), provider } },
    { refetchOnMountOrArgChange: FRESH_FOR_SECONDS, refetchCachedPages: false },
  );
  const games = useMemo(() => distinct(data?.pages.flatMap(({ items }) => items) ?? []), [data]);
  const { total = 0, providers = [] } = data?.pages[0] ?? {};
  const mayFetch = hasNextPage && !isFetching && !isError;
  const fetchMore = useCallback(() => void (mayFetch && fetchNextPage()), [mayFetch, fetchNextPage]);

  const isFiltered = Boolean(search || provider);
  const options = providers.map((each) => ({
    value: each.provider,
    label: `${each.provider === HOUSE_PROVIDER ? brand.name : each.provider} (${each.games})`,
  }));
  function clear(): void {
    setTyped('');
    setProvider('');
  }
  const wayOn = isFiltered ? (
    <Button variant="secondary" onClick={clear}>
      {t('lobby.clear')}
    </Button>
  ) : (
    list !== 'top' && (
      <Link to="/casino" className={buttonClass({ variant: 'secondary' })}>
        {t('casino-light:tiles.all')}
      </Link>
    )
  );

  return (
    <div className={styles.stack}>
      <div className={styles.filters} role="search">
        <TextField
          type="search"
          label={t('lobby.search')}
          hideLabel
          placeholder={t('lobby.search')}
          leading={<Search aria-hidden size={18} />}
          maxLength={MAX_GAME_SEARCH_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <SelectField
          label={t('lobby.provider')}
          hideLabel
          value={provider}
          onChange={(event) => setProvider(event.target.value)}
          options={[{ value: '', label: t('lobby.allProviders') }, ...options]}
        />
      </div>
      {!isFiltered && children}
      <section className={styles.section}>
        <div className={styles.sectionHead}>
          <h2>{t(`lobby.lists.${list}`)}</h2>
          <span role="status">{data && t('lobby.count', { count: total })}</span>
        </div>
        {!data && !isError && <TileSkeletons count={12} />}
        {data && total === 0 && !isError && (
          <EmptyState
            icon={<SearchX />}
            title={t(isFiltered ? 'lobby.noMatch' : 'lobby.empty')}
            action={wayOn}
          />
        )}
        <LobbyAddress value={location.pathname + location.search}>
          {total > 0 && <GameGrid games={games} total={total} onNearEnd={fetchMore} />}
        </LobbyAddress>
        {isError && <LoadFailed onRetry={refetch} />}
      </section>
    </div>
  );
}

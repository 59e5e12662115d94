import { buttonClass } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { gamesList } from '../api/lobby';
import { LoadFailed } from '../page/load-failed';
import { LatestResults } from './latest-results';
import { Shelf, SHELF_SIZE } from './shelf';
import { Shelves } from './shelves';

const PAGES = { live: '/livecasino', slots: '/slots', originals: '/casino?tab=originals' };

function ListShelf({ list }: { list: keyof typeof PAGES }): ReactNode {
  const { t } = useTranslation('casino');
  const { data, isError, refetch } = gamesList.useInfiniteQuery({ query: { list, limit: SHELF_SIZE } });
  if (isError) return <LoadFailed onRetry={refetch} />;
  const all = (
    <Link to={PAGES[list]} className={buttonClass({ variant: 'ghost', size: 'sm' })}>
      {t('lobby.seeAll')}
    </Link>
  );
  return <Shelf title={t(`lobby.lists.${list}`)} games={data?.pages[0]?.items} action={all} />;
}

/** The lobby in short, for a home page: the player's own games, then a row of each kind. */
export function HomeShelves(): ReactElement {
  return (
    <>
      <Shelves />
      <LatestResults />
      <ListShelf list="live" />
      <ListShelf list="originals" />
      <ListShelf list="slots" />
    </>
  );
}

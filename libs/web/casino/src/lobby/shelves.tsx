import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { gamesList, mineQuery } from '../api/lobby';
import { Shelf } from './shelf';

/** What staff feature, and the player's own games. Each shows only when it has some. */
export function Shelves(): ReactElement {
  const { t } = useTranslation('casino');
  const skip = !useAppSelector(selectIsSignedIn);
  const mine = mineQuery.useQuery(undefined, { skip, refetchOnMountOrArgChange: true }).data;
  const featured = gamesList.useInfiniteQuery({ query: { list: 'featured' } }).data?.pages[0]?.items;
  return (
    <>
      <Shelf title={t('casino-light:tiles.featured')} games={featured ?? []} />
      <Shelf title={t('lobby.recent')} games={mine?.recent ?? []} />
      <Shelf title={t('lobby.favourites')} games={mine?.favourites ?? []} />
    </>
  );
}

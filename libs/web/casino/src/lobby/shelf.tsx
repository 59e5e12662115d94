import { useSite } from '@pavilion/app-kit';
import type { LobbyGame } from '@pavilion/contract/casino';
import { buttonClass } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { gamesList } from '../api/lobby';
import { LoadFailed } from '../page/load-failed';
import { tilesOf, TileSkeletons } from './tiles';
import styles from './lobby.module.css';

export const SHELF_SIZE = 12;

interface ShelfProps {
  title: string;
  /** Left out while they are fetched. */
  games?: readonly LobbyGame[];
  action?: ReactNode;
  /** A wall with the first game large, in place of a row. */
  isWall?: boolean;
}

export function Shelf({ title, games, action, isWall }: ShelfProps): ReactNode {
  const className = isWall ? styles.wall : styles.shelf;
  if (games?.length === 0) return null;
  return (
    <section className={styles.section} aria-label={title}>
      <div className={styles.sectionHead}>
        <h2>{title}</h2>
        {action}
      </div>
      {games ? (
        <ul className={className}>{tilesOf(games)}</ul>
      ) : (
        <TileSkeletons count={SHELF_SIZE} className={className} />
      )}
    </section>
  );
}

export function HomeGames(): ReactElement {
  const { t } = useTranslation('casino-light');
  const { data, isError, refetch } = gamesList.useInfiniteQuery({
    query: { list: 'top', limit: SHELF_SIZE },
  });
  const isWall = useSite().layout.focus === 'casino';
  if (isError) return <LoadFailed onRetry={refetch} />;
  const all = (
    <Link to="/casino" className={buttonClass({ variant: 'ghost', size: 'sm' })}>
      {t('tiles.all')}
    </Link>
  );
  return <Shelf title={t('tiles.homeTitle')} games={data?.pages[0]?.items} action={all} isWall={isWall} />;
}

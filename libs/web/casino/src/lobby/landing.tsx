import type { ReactElement, ReactNode } from 'react';
import { gamesList } from '../api/lobby';
import { LatestResults } from './latest-results';
import styles from './lobby.module.css';
import { HomeGames, SHELF_SIZE } from './shelf';
import { tilesOf, TileSkeletons } from './tiles';

const POSTERS = 3;

export { HomeGames };

export function HeroGames(): ReactNode {
  const { data, isError } = gamesList.useInfiniteQuery({ query: { list: 'top', limit: SHELF_SIZE } });
  const games = data?.pages[0]?.items.slice(0, POSTERS);
  if (games) return <ul className={styles.fan}>{tilesOf(games)}</ul>;
  // The shelf below shows the failure and its retry.
  return !isError && <TileSkeletons count={POSTERS} className={styles.fan} />;
}

export function LandingGames(): ReactElement {
  return (
    <div className={styles.stack}>
      <HomeGames />
      <LatestResults keepsPlace />
    </div>
  );
}

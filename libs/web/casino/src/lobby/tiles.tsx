import type { LobbyGame } from '@pavilion/contract/casino';
import { Skeleton } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { GameTile } from './game-tile';
import styles from './lobby.module.css';

export const tilesOf = (games: readonly LobbyGame[]): ReactElement[] =>
  games.map((game) => <GameTile key={game.gameId} game={game} />);

export function TileSkeletons({ count, className }: { count: number; className?: string }): ReactElement {
  return (
    <div className={className ?? styles.grid} aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} className={styles.skeleton} />
      ))}
    </div>
  );
}

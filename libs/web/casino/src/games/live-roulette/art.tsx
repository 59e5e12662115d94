import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import type { ArtProps } from '../game-module';
import { WheelAt } from '../roulette/art';

export const LiveRouletteArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.liveRoulette} {...props}>
    <path d="M24 32A50 32 0 0 1 96 32M36 24A44 30 0 0 1 84 24" className={styles.signal} />
    <ellipse cx="60" cy="78" rx="53" ry="35" className={styles.shade} />
    <WheelAt transform="translate(60 70) scale(.54 .36) rotate(24)" />
  </TableTile>
);

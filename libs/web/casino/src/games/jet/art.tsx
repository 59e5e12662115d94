import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import { JetArt } from './jet-art';

export const JetTileArt = (): ReactElement => (
  <TableTile tint={styles.jet}>
    <circle cx="32" cy="34" r="17" className={styles.moon} />
    <path d="M70 14h.1M104 82h.1M14 72h.1M88 102h.1M58 30h.1M108 12h.1" className={styles.stars} />
    <path d="M-4 112Q24 108 44 82" className={styles.trail} />
    <g transform="translate(48 78) rotate(-44) scale(.8)">
      <JetArt />
    </g>
  </TableTile>
);

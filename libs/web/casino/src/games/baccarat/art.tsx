import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import { CardFace } from '../../tables/cards/card-face';
import type { ArtProps } from '../game-module';

export const BaccaratArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.baccarat} {...props}>
    <path
      d="M-4 84Q60 128 124 84M-4 94Q60 138 124 94M42 28 38 12 51 20 60 8 69 20 82 12 78 28Z"
      className={styles.signal}
    />
    <g transform="translate(14 46) rotate(-12) scale(.62)">
      <CardFace card="Ks" />
    </g>
    <g transform="translate(62 36) rotate(10) scale(.62)">
      <CardFace card="9d" />
    </g>
  </TableTile>
);

import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import { CardFace } from '../../tables/cards/card-face';
import type { ArtProps } from '../game-module';

export const BlackjackArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.blackjack} {...props}>
    <path d="M-10 92Q60 128 130 92M-10 99Q60 135 130 99" className={styles.signal} />
    <g transform="translate(12 34) rotate(-14) scale(.74)">
      <CardFace card="As" />
    </g>
    <g transform="translate(58 22) rotate(12) scale(.74)">
      <CardFace card="Kh" />
    </g>
  </TableTile>
);

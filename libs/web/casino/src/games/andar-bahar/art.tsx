import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import { CardBack, CardFace } from '../../tables/cards/card-face';
import type { ArtProps } from '../game-module';

export const AndarBaharArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.andarBahar} {...props}>
    <path d="M12 112V58Q12 38 34 30 54 24 60 10 66 24 86 30 108 38 108 58V112" className={styles.arch} />
    {['translate(9 62) rotate(-18)', 'translate(78 51) rotate(18)'].map((place) => (
      <g key={place} transform={`${place} scale(.5)`}>
        <CardBack />
      </g>
    ))}
    <g transform="translate(38 38) scale(.63)">
      <CardFace card="Qd" />
    </g>
  </TableTile>
);

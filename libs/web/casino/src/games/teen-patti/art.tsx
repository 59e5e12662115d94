import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import { CardFace } from '../../tables/cards/card-face';
import type { ArtProps } from '../game-module';

/** A rangoli, in a box of 100. */
export const Rangoli = (): ReactElement => (
  <g fill="none" stroke="currentColor" strokeWidth="2">
    {[0, 45, 90, 135].map((degrees) => (
      <path
        key={degrees}
        d="M50 3Q68 26 50 42 32 26 50 3ZM50 97Q68 74 50 58 32 74 50 97Z"
        transform={`rotate(${degrees} 50 50)`}
      />
    ))}
  </g>
);

export const TeenPattiArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.teenPatti} {...props}>
    <g transform="translate(2 2) scale(1.16)" color="var(--table-brass)" opacity="0.5">
      <Rangoli />
    </g>
    {(['Ac', 'Ad', 'As'] as const).map((card, index) => (
      <g key={card} transform={`rotate(${(index - 1) * 22} 60 116) translate(40 34) scale(.57)`}>
        <CardFace card={card} />
      </g>
    ))}
  </TableTile>
);

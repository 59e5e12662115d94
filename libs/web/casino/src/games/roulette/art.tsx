import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import type { ArtProps } from '../game-module';
import { Bowl, Rotor } from './wheel-art';

export function WheelAt({ transform }: { transform: string }): ReactElement {
  return (
    <g transform={transform}>
      <Bowl />
      <Rotor />
      <circle cx="-38" cy="78" r="6" className={styles.white} />
    </g>
  );
}

export const RouletteArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.roulette} {...props}>
    <WheelAt transform="translate(74 44) rotate(-12) scale(.68)" />
  </TableTile>
);

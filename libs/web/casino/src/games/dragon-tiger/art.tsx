import type { ReactElement } from 'react';
import { TableTile } from '../../art/table-tile';
import styles from '../../art/table-tile.module.css';
import { tint } from '../../art/tint';
import type { ArtProps } from '../game-module';

/** A dragon's head in profile and a tiger's face, each in a box of 100, with the eyes and stripes cut out. */
const BEASTS = [
  'M12 96Q4 70 22 54L6 50 24 42 10 24 34 33 28 4 48 30Q60 28 66 38L86 40Q90 33 95 38L96 52 86 52 83 58 79 52 62 55 76 64 79 59 82 66 91 68Q84 78 70 74L66 84 58 72 50 78 47 68Q36 80 46 96ZM50 38 62 43 52 46Z',
  'M20 34Q8 18 18 12 28 8 36 20Q50 15 64 20 72 8 82 12 92 18 80 34L93 50 85 52 94 66 82 66 84 79 70 77Q62 94 50 94T30 77L16 79 18 66 6 66 15 52 7 50ZM26 44 43 52 32 54ZM74 44 57 52 68 54ZM36 27 50 24 64 27 50 30ZM40 36 50 33 60 36 50 41ZM42 63H58L52 71V75L62 80 50 79 38 80 48 75V71ZM18 58 32 62 22 63ZM82 58 68 62 78 63Z',
];

export const Beast = ({ side }: { side: 0 | 1 }): ReactElement => (
  <path d={BEASTS[side]} fill="currentColor" fillRule="evenodd" />
);

export const DragonTigerArt = (props: ArtProps): ReactElement => (
  <TableTile tint={styles.dragonTiger} {...props}>
    <circle cx="60" cy="62" r="48" className={styles.arch} />
    <g transform="translate(6 12) scale(.64)" color={tint('teal', 0.86, 0.13)}>
      <Beast side={0} />
    </g>
    <g transform="translate(52 50) scale(.62)" color={tint('gold', 0.84)}>
      <Beast side={1} />
    </g>
  </TableTile>
);

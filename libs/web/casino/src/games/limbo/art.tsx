import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { tint, WHITE } from '../../art/tint';

/** In a box of 48 by 48. */
export const Balloon = (): ReactElement => (
  <g>
    <path
      d="M24 2c10 0 16 7 16 15s-8 13-12 19h-8C16 30 8 25 8 17S14 2 24 2z"
      fill={tint('orange', 0.7, 0.2)}
    />
    <path d="M24 2c6 0 10 7 10 15s-5 13-7 19h-6c-2-6-7-11-7-19S18 2 24 2z" fill={tint('gold', 0.95, 0.07)} />
    <path
      d="M24 2c2.5 0 4 7 4 15s-1.5 13-2.5 19h-3c-1-6-2.5-11-2.5-19s1.5-15 4-15z"
      fill={tint('red', 0.62, 0.22)}
    />
    <path d="M20.5 36l1 5M27.5 36l-1 5" stroke={WHITE} strokeWidth="0.7" />
    <path d="M24 36.5q2 2.5 0 4-2-1.5 0-4z" fill={tint('gold', 0.9)} />
    <path d="M20 41h8l-1 5.5h-6z" fill={tint('orange', 0.58, 0.11)} />
  </g>
);

export const LimboArt = (): ReactElement => (
  <Poster from="violet" to="red">
    <path d="M0 34h120" stroke={WHITE} strokeWidth="1.5" strokeDasharray="4 4" opacity="0.7" />
    <path
      d="M-4 104a10 10 0 0 1 14-9 13 13 0 0 1 25 2 7 7 0 0 1 2 14H-4zM88 86a8 8 0 0 1 9-10 11 11 0 0 1 21 1l6 15H92z"
      fill={WHITE}
      opacity="0.3"
    />
    <g transform="translate(18 12) rotate(5) scale(1.95)">
      <Balloon />
    </g>
  </Poster>
);

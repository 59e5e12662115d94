import type { ReactElement } from 'react';
import { INK, ROUND, tint, WHITE } from '../../art/tint';
import { BRONZE, GOLD, TILE_SYMBOLS } from './art';

/** Each in a box of 48 by 48. */
export const TEMPLE_SYMBOLS: Record<string, ReactElement> = {
  ...TILE_SYMBOLS,
  eye: (
    <g>
      <path d="M4 13Q22 2 44 11" {...ROUND} stroke={tint('blue', 0.68)} strokeWidth="3.4" />
      <path d="M4 22q17-15 34 0-17 12-34 0z" fill={WHITE} />
      <circle cx="21" cy="21" r="6" fill={tint('teal', 0.62)} />
      <circle cx="21" cy="21" r="3" fill={INK} />
      <path
        d="M45 22h-7Q21 7 4 22q17 12 34 0M16 28v14M21 29q9 14 17 12 5-2 2-6-3-2-4 1"
        {...ROUND}
        stroke={GOLD}
        strokeWidth="3"
      />
    </g>
  ),
  scarab: (
    <g>
      <path d="M18 20Q8 18 2 9q-2 22 16 24zM30 20q10-2 16-11 2 22-16 24z" fill={GOLD} />
      <path
        d="M16 24L4 18M16 28l-9-2M32 24l12-6M32 28l9-2M18 37l-4 7M30 37l4 7M20 14l-2-6M28 14l2-6"
        {...ROUND}
        stroke={BRONZE}
        strokeWidth="1.8"
      />
      <circle cx="24" cy="6.5" r="4" fill={tint('red', 0.64, 0.22)} />
      <g fill={tint('teal', 0.68)} stroke={GOLD} strokeWidth="1.3">
        <circle cx="24" cy="17" r="5" />
        <ellipse cx="24" cy="30" rx="9" ry="12" />
        <path d="M15.5 26h17M24 26v16" />
      </g>
    </g>
  ),
  ankh: (
    <g>
      <path d="M21.5 24h5l2.5 21H19zM8 20.5l16 2 16-2v9l-16-2-16 2z" fill={tint('blue', 0.7)} />
      <path
        d="M24 23C13 13 17 5 24 5s11 8 0 18z"
        {...ROUND}
        stroke={tint('blue', 0.76, 0.14)}
        strokeWidth="4.4"
      />
      <circle cx="24" cy="25" r="3" fill={GOLD} />
    </g>
  ),
  lotus: (
    <g>
      <path d="M24 38Q6 39 2 25q14-1 22 13 8-14 22-13-4 14-22 13z" fill={tint('red', 0.6, 0.19)} />
      <path d="M24 38Q8 30 9 13q14 5 15 25 1-20 15-25 1 17-15 25z" fill={tint('red', 0.74)} />
      <path d="M24 38Q10 21 24 6q14 15 0 32z" fill={tint('red', 0.88, 0.08)} />
      <path d="M12 42q12-5 24 0" {...ROUND} stroke={tint('green', 0.7)} strokeWidth="3.4" />
    </g>
  ),
  vase: (
    <g>
      <path
        d="M18 11Q6 8 11 22M30 11q12-3 7 11"
        {...ROUND}
        stroke={tint('green', 0.56, 0.12)}
        strokeWidth="2.6"
      />
      <path
        d="M16 4h16l-3 5v5q9 4 9 12t-9 15l2 4H17l2-4q-9-7-9-15t9-12V9z"
        fill={tint('green', 0.68, 0.14)}
      />
      <path d="M11 22h26q1.7 4 0 9H11q-1.7-5 0-9z" fill={tint('green', 0.34, 0.07)} />
      <path d="M12 28.5l4-4 4 4 4-4 4 4 4-4 4 4" {...ROUND} stroke={GOLD} strokeWidth="1.4" />
    </g>
  ),
};

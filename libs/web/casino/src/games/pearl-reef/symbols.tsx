import type { ReactElement } from 'react';
import { INK, ROUND, tint, WHITE } from '../../art/tint';
import { TILE_SYMBOLS } from './art';

/** Each in a box of 48 by 48. */
export const REEF_SYMBOLS: Record<string, ReactElement> = {
  ...TILE_SYMBOLS,
  turtle: (
    <g transform="rotate(35 24 24)">
      <path
        d="M16 16Q4 11 1 25q8-5 14-2zM32 16q12-5 15 9-8-5-14-2zM17 34q-7 4-5 11 7-2 9-7zM31 34q7 4 5 11-7-2-9-7z"
        fill={tint('lime', 0.8)}
      />
      <ellipse cx="24" cy="8" rx="5" ry="7" fill={tint('lime', 0.84)} />
      <ellipse
        cx="24"
        cy="26"
        rx="12.5"
        ry="14.5"
        fill={tint('green', 0.55, 0.15)}
        stroke={tint('gold', 0.86)}
        strokeWidth="1.6"
      />
      <path
        d="M24 19l6 3.5v7L24 33l-6-3.5v-7zM24 19v-7M30 22.5l5-3M30 29.5l5 3M24 33v7M18 29.5l-5 3M18 22.5l-5-3"
        fill={tint('green', 0.68)}
        stroke={tint('gold', 0.86)}
        strokeWidth="1.1"
      />
      <path d="M21.5 6v.1M26.5 6v.1" {...ROUND} stroke={INK} strokeWidth="1.8" />
    </g>
  ),
  jellyfish: (
    <g>
      <path
        d="M13 25q-4 6 0 10t-1 8M20 25q4 6 0 11t0 9M28 25q-4 6 0 11t0 9M35 25q4 6 0 10t1 8"
        {...ROUND}
        stroke={tint('violet', 0.84, 0.11)}
        strokeWidth="2.4"
      />
      <path
        d="M6 23C6 11 14 4 24 4s18 7 18 19q-3 5-7 2-4 4-7 1-4 3-8 0-3 3-7-1-4 3-7-2z"
        fill={tint('violet', 0.7, 0.21)}
      />
      <path d="M12 17q2-7 9-8" {...ROUND} stroke={WHITE} strokeWidth="2.4" opacity="0.8" />
      <path d="M29 13v.1M34 18v.1M25 19v.1" {...ROUND} stroke={tint('violet', 0.88, 0.1)} strokeWidth="3.5" />
    </g>
  ),
  starfish: (
    <g transform="rotate(12 24 24)">
      <path
        d="M24 7l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z"
        fill={tint('gold', 0.85)}
        stroke={tint('gold', 0.85)}
        strokeWidth="5"
        strokeLinejoin="round"
      />
      <path
        d="M24 25V9M24 25l16-4.5M24 25l10 14M24 25L14 39M24 25L8 20.5"
        {...ROUND}
        stroke={tint('orange', 0.66)}
        strokeWidth="2"
        strokeDasharray="0.1 3.8"
      />
    </g>
  ),
  shell: (
    <g>
      <path d="M15 43l3-8h12l3 8z" fill={tint('teal', 0.68, 0.11)} />
      <path
        d="M24 41L5 27q-3-7 3-10 0-7 8-7 3-5 8-4 5-1 8 4 8 0 8 7 6 3 3 10z"
        fill={tint('teal', 0.86, 0.1)}
      />
      <path
        d="M24 40L9 18M24 40l-7-28M24 40V8M24 40l7-28M24 40l15-22"
        {...ROUND}
        stroke={tint('teal', 0.64, 0.11)}
        strokeWidth="1.4"
      />
    </g>
  ),
};

import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { INK, tint, WHITE } from '../../art/tint';

/** In a box of 48 by 48. */
export const Gem = (): ReactElement => (
  <g>
    <path d="M13 7h22l10 12-21 24L3 19z" fill={tint('green', 0.66, 0.19)} />
    <path d="M13 7h22l-4 12H17z" fill={tint('green', 0.93, 0.13)} />
    <path d="M13 7l4 12H3zM17 19h14l-7 24z" fill={tint('green', 0.82, 0.21)} />
    <path d="M35 7l10 12H31z" fill={tint('green', 0.75, 0.2)} />
    <path d="M31 19h14L24 43z" fill={tint('green', 0.52, 0.15)} />
    <path d="M14 8l1.2 3.8L19 13l-3.8 1.2L14 18l-1.2-3.8L9 13l3.8-1.2z" fill={WHITE} />
  </g>
);

/** In a box of 48 by 48. */
export const Mine = (): ReactElement => (
  <g>
    <path
      d="M24 4v40M4 24h40M10 10l28 28M38 10L10 38"
      stroke={tint('red', 0.5, 0.19)}
      strokeWidth="5"
      strokeLinecap="round"
    />
    <circle cx="24" cy="24" r="15" fill={tint('red', 0.62, 0.23)} />
    <path d="M36 15a15 15 0 0 1-21 21 19 19 0 0 0 21-21z" fill={tint('red', 0.5, 0.2)} />
    <ellipse cx="18.5" cy="18" rx="4.5" ry="3" transform="rotate(-40 18.5 18)" fill={WHITE} opacity="0.75" />
  </g>
);

export const MinesArt = (): ReactElement => (
  <Poster from="teal" to="blue">
    {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((tile) => (
      <rect
        key={tile}
        x={13 + (tile % 3) * 33}
        y={14 + Math.floor(tile / 3) * 33}
        width="28"
        height="28"
        rx="6"
        fill={INK}
        opacity="0.2"
      />
    ))}
    <g transform="translate(70 12) scale(0.85)">
      <Mine />
    </g>
    <g transform="translate(8 40) rotate(-10) scale(1.7)">
      <Gem />
    </g>
  </Poster>
);

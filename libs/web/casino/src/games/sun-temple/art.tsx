import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { tint } from '../../art/tint';

export const GOLD = tint('gold', 0.85);
export const BRONZE = tint('gold', 0.64, 0.13);

/** Only these load with the lobby. The others come with the game. */
export const TILE_SYMBOLS = {
  sun: (
    <g>
      {Array.from({ length: 12 }, (_, ray) => (
        <path
          key={ray}
          d={`M19.5 12L24 ${ray % 2 ? 4 : 0}l4.5 ${ray % 2 ? 8 : 12}z`}
          transform={`rotate(${ray * 30} 24 24)`}
          fill={ray % 2 ? tint('orange', 0.72, 0.2) : GOLD}
        />
      ))}
      <circle cx="24" cy="24" r="13" fill={GOLD} />
      <circle cx="24" cy="24" r="9.5" fill={tint('orange', 0.66, 0.22)} />
      <circle cx="24" cy="24" r="5.5" fill={tint('gold', 0.96, 0.1)} />
    </g>
  ),
  pyramid: (
    <g>
      <path d="M24 6L2 38l28 5z" fill={tint('gold', 0.82, 0.12)} />
      <path d="M24 6l22 30-16 7z" fill={tint('orange', 0.58, 0.12)} />
      <path
        d="M13 22l14 2.5M7.5 30l21 4M19 23l-2 8.5M12 31l-2 8M23 33l-.5 8.5"
        stroke={BRONZE}
        strokeWidth="0.9"
      />
      <path d="M24 6l-6 8.7 7.6 1.3 4.4-2z" fill={tint('gold', 0.97, 0.08)} />
    </g>
  ),
};

export const TempleArt = (): ReactElement => (
  <Poster from="orange" to="red">
    <g transform="translate(22 6) scale(1.6)">{TILE_SYMBOLS.sun}</g>
    <g transform="translate(72 70) scale(1)">{TILE_SYMBOLS.pyramid}</g>
    <g transform="translate(4 42) scale(1.75)">{TILE_SYMBOLS.pyramid}</g>
    <path d="M0 112q30-10 60 0t60-4v52H0z" fill={tint('orange', 0.42, 0.11)} />
  </Poster>
);

import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { INK, ROUND, tint, WHITE } from '../../art/tint';

/** Only these load with the lobby. The others come with the game. */
export const TILE_SYMBOLS = {
  pearl: (
    <g>
      <path d="M24 33L5 21q-1-8 6-9 2-7 8-6 5-5 10 0 6-1 8 6 7 1 6 9z" fill={tint('violet', 0.62)} />
      <path
        d="M24 33L11 12M24 33L19 6M24 33l5-27M24 33l13-21"
        stroke={tint('violet', 0.78, 0.12)}
        strokeWidth="1.2"
      />
      <ellipse cx="24" cy="33" rx="19" ry="5" fill={tint('red', 0.78, 0.12)} />
      <circle cx="24" cy="26" r="10" fill={tint('teal', 0.9, 0.04)} />
      <circle cx="22.5" cy="24.5" r="7.5" fill={WHITE} />
      <path d="M5 33q19 8 38 0-2 11-19 11T5 33z" fill={tint('violet', 0.52)} />
    </g>
  ),
  fish: (
    <g>
      <path d="M34 24l12-10q-3 10 0 20zM15 14q8-11 17 3zM18 34q6 9 12-2z" fill={tint('orange', 0.62, 0.19)} />
      <path d="M2 25C7 10 27 8 38 24 27 39 8 38 2 25z" fill={tint('orange', 0.74, 0.19)} />
      <path
        d="M15 13.5q5 10 0 21l4.5.7q5-11 0-22.3zM28 15.5q3 8 0 17l3.5-2.3q2-6 0-12.4z"
        fill={WHITE}
        stroke={INK}
        strokeWidth="0.7"
      />
      <circle cx="10" cy="22" r="2.6" fill={WHITE} />
      <circle cx="9.6" cy="22" r="1.5" fill={INK} />
    </g>
  ),
  coral: (
    <g>
      <path
        d="M24 42V22q0-5-4-8V7M24 24q7-3 7-9V8M24 34Q10 33 10 22v-6M11 26l-6-3M24 37q15-1 15-13v-6M31 16l5-5M20 15l-5-4"
        {...ROUND}
        stroke={tint('red', 0.68, 0.21)}
        strokeWidth="4.6"
      />
      <path d="M12 45q2-6 12-6t12 6z" fill={tint('teal', 0.6, 0.09)} />
    </g>
  ),
};

export const ReefArt = (): ReactElement => (
  <Poster from="teal" to="teal">
    <path d="M20 0h16L10 130H0V70zM62 0h22l14 130H56z" fill={WHITE} opacity="0.1" />
    <g transform="translate(-8 74) scale(0.95)">{TILE_SYMBOLS.coral}</g>
    <g transform="translate(80 8) scale(0.7)">{TILE_SYMBOLS.fish}</g>
    <g transform="translate(19 28) scale(1.75)">{TILE_SYMBOLS.pearl}</g>
    <path
      d="M16 26v.1M24 14v.1M104 62v.1"
      stroke={WHITE}
      strokeWidth="6"
      strokeLinecap="round"
      opacity="0.45"
    />
  </Poster>
);

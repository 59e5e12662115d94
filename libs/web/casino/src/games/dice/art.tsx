import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { tint, WHITE } from '../../art/tint';

/** In a box of 48 by 48. */
export const Die = (): ReactElement => (
  <g strokeLinejoin="round" strokeWidth="3">
    <path d="M6 14l18 10v20L6 34z" fill={tint('blue', 0.9, 0.04)} stroke={tint('blue', 0.9, 0.04)} />
    <path d="M42 14L24 24v20l18-10z" fill={tint('blue', 0.78, 0.07)} stroke={tint('blue', 0.78, 0.07)} />
    <path d="M24 4l18 10-18 10L6 14z" fill={WHITE} stroke={WHITE} />
    <g fill={tint('blue', 0.32, 0.12)}>
      <ellipse cx="24" cy="14" rx="4.5" ry="2.7" fill={tint('red', 0.58, 0.22)} />
      {[
        [10.5, 24],
        [18, 35],
        [29.5, 36],
        [33.5, 29.5],
        [37.5, 23],
      ].map(([x, y]) => (
        <ellipse key={x} cx={x} cy={y} rx="2" ry="2.6" />
      ))}
    </g>
  </g>
);

export const DiceArt = (): ReactElement => (
  <Poster from="blue" to="violet">
    <g transform="translate(72 14) rotate(22) scale(0.9)" opacity="0.65">
      <Die />
    </g>
    <g transform="translate(10 34) rotate(-12) scale(1.55)">
      <Die />
    </g>
    <path d="M16 110h44" stroke={tint('red', 0.66, 0.22)} strokeWidth="6" strokeLinecap="round" />
    <path d="M66 110h38" stroke={tint('green', 0.82, 0.2)} strokeWidth="6" strokeLinecap="round" />
    <rect x="57" y="103" width="12" height="14" rx="3" fill={WHITE} />
  </Poster>
);

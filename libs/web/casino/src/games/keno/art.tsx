import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { type Hue, INK, tint, WHITE } from '../../art/tint';

const BALLS: [x: number, y: number, radius: number, hue: Hue, number: number][] = [
  [30, 34, 18, 'teal', 4],
  [88, 40, 22, 'gold', 31],
  [52, 80, 31, 'red', 17],
];

export const KenoArt = (): ReactElement => (
  <Poster from="violet" to="red">
    {BALLS.map(([x, y, radius, hue, number]) => (
      <g key={number} transform={`translate(${x} ${y}) scale(${radius / 20})`}>
        <circle r="20" fill={tint(hue, 0.6)} />
        <circle cx="-2" cy="-2" r="17" fill={tint(hue, 0.74)} />
        <circle cx="-1" cy="-1" r="11" fill={WHITE} />
        <text x="-1" y="3.6" fill={INK} fontSize="13" fontWeight="800" textAnchor="middle">
          {number}
        </text>
      </g>
    ))}
  </Poster>
);

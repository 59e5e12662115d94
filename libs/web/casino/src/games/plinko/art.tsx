import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { tint, WHITE } from '../../art/tint';

export const PlinkoArt = (): ReactElement => (
  <Poster from="red" to="violet">
    {[0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: row + 2 }, (_, peg) => (
        <circle key={`${row} ${peg}`} cx={51 + peg * 18 - row * 9} cy={26 + row * 16} r="3" fill={WHITE} />
      )),
    )}
    <path
      d="M58 8q2 16 2 24 10-6 12 14"
      fill="none"
      stroke={tint('gold', 0.9)}
      strokeWidth="5"
      strokeLinecap="round"
      opacity="0.45"
    />
    <circle cx="72" cy="50" r="11" fill={tint('gold', 0.85)} />
    <circle cx="68.5" cy="46.5" r="3.5" fill={WHITE} opacity="0.8" />
    {(['red', 'orange', 'gold', 'orange', 'red'] as const).map((hue, bucket) => (
      <rect key={bucket} x={16 + bucket * 18} y="100" width="16" height="11" rx="3" fill={tint(hue, 0.8)} />
    ))}
  </Poster>
);

import type { ReactElement } from 'react';
import { Balloon, Die, Gem, Mine } from './pieces';
import { Poster } from './poster';
import { REEF_SYMBOLS } from './reef-symbols';
import { TEMPLE_SYMBOLS } from './temple-symbols';
import { INK, tint, WHITE } from './tint';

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

export const ReefArt = (): ReactElement => (
  <Poster from="teal" to="teal">
    <path d="M20 0h16L10 130H0V70zM62 0h22l14 130H56z" fill={WHITE} opacity="0.1" />
    <g transform="translate(-8 74) scale(0.95)">{REEF_SYMBOLS.coral}</g>
    <g transform="translate(80 8) scale(0.7)">{REEF_SYMBOLS.fish}</g>
    <g transform="translate(19 28) scale(1.75)">{REEF_SYMBOLS.pearl}</g>
    <path
      d="M16 26v.1M24 14v.1M104 62v.1"
      stroke={WHITE}
      strokeWidth="6"
      strokeLinecap="round"
      opacity="0.45"
    />
  </Poster>
);

export const TempleArt = (): ReactElement => (
  <Poster from="orange" to="red">
    <g transform="translate(22 6) scale(1.6)">{TEMPLE_SYMBOLS.sun}</g>
    <g transform="translate(72 70) scale(1)">{TEMPLE_SYMBOLS.pyramid}</g>
    <g transform="translate(4 42) scale(1.75)">{TEMPLE_SYMBOLS.pyramid}</g>
    <path d="M0 112q30-10 60 0t60-4v52H0z" fill={tint('orange', 0.42, 0.11)} />
  </Poster>
);

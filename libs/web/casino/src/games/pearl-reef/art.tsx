import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { WHITE } from '../../art/tint';
import { REEF_SYMBOLS } from './symbols';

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

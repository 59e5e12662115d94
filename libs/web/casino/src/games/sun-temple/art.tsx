import type { ReactElement } from 'react';
import { Poster } from '../../art/poster';
import { tint } from '../../art/tint';
import { TEMPLE_SYMBOLS } from './symbols';

export const TempleArt = (): ReactElement => (
  <Poster from="orange" to="red">
    <g transform="translate(22 6) scale(1.6)">{TEMPLE_SYMBOLS.sun}</g>
    <g transform="translate(72 70) scale(1)">{TEMPLE_SYMBOLS.pyramid}</g>
    <g transform="translate(4 42) scale(1.75)">{TEMPLE_SYMBOLS.pyramid}</g>
    <path d="M0 112q30-10 60 0t60-4v52H0z" fill={tint('orange', 0.42, 0.11)} />
  </Poster>
);

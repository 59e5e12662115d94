import type { ReactElement } from 'react';
import { Poster } from './poster';
import { HUES, WHITE } from './tint';

const EMBLEMS = [
  'M60 22l35 20v40l-35 20-35-20V42z',
  'M60 18l44 44-44 44-44-44z',
  'M60 18l13 13h18v18l13 13-13 13v18H73l-13 13-13-13H29V75L16 62l13-13V31h18z',
  'M60 22l34 11v30c0 20-14 33-34 41-20-8-34-21-34-41V33z',
  'M60 24a38 38 0 1 0 .1 0z',
];

/** For a provider's game that came without a picture: an emblem and colours that follow from its id. */
export function StandInArt({ gameId, name }: { gameId: string; name: string }): ReactElement {
  const hash = [...gameId].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 7);
  const initials = name
    .split(/\s+/)
    .slice(0, 2)
    .map(([first = '']) => first)
    .join('')
    .toUpperCase();
  return (
    <Poster from={HUES[hash % 8] ?? 'blue'} to={HUES[(hash >> 3) % 8] ?? 'violet'}>
      <path
        d={EMBLEMS[hash % EMBLEMS.length]}
        fill="var(--color-art-deep)"
        fillOpacity="0.6"
        stroke={WHITE}
        strokeWidth="2.5"
        strokeLinejoin="round"
      />
      <text x="60" y="71" textAnchor="middle" fontSize="26" fontWeight="800" fill={WHITE}>
        {initials}
      </text>
    </Poster>
  );
}

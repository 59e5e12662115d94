import type { RoleColours } from '@pavilion/theme';
import { lettering } from './lettering';
import { gradient, svg } from './svg';

const SIZE = 32;
const WORD_AT = 42;
const MAX_LOGO_WIDTH = 170;

/** Moves letters with an ascender or a descender to the middle of the tile. */
const liftOf = (letter: string): number => (/[gpqy]/.test(letter) ? -4 : /[bdfhiklt]/.test(letter) ? 2 : -1);

function monogram(id: string, colours: RoleColours): string {
  const letter = id.charAt(0);
  const { width, markup } = lettering(letter, colours.ink);
  return (
    gradient('tile', colours['art-glow'], colours['art-spark']) +
    `<rect width="${SIZE}" height="${SIZE}" rx="9" fill="url(#tile)"/>` +
    `<g transform="translate(${(SIZE - width) / 2} ${liftOf(letter)})">${markup}</g>`
  );
}

export const drawIcon = (id: string, colours: RoleColours): string => svg(SIZE, SIZE, monogram(id, colours));

/** The initial on a tile, then the name, which shrinks if it would crowd a phone's header. */
export function drawLogo(id: string, colours: RoleColours): string {
  const word = lettering(id, colours.text);
  const scale = Math.min(1, Number(((MAX_LOGO_WIDTH - WORD_AT) / word.width).toFixed(2)));
  const top = ((1 - scale) * SIZE) / 2;
  return svg(
    Math.ceil(WORD_AT + word.width * scale + 3),
    SIZE,
    monogram(id, colours),
    `<g transform="translate(${WORD_AT} ${top.toFixed(1)}) scale(${scale})">${word.markup}</g>`,
  );
}

import type { Focus } from '@pavilion/contract';
import { canLetter, lettering, type Pen } from './lettering';
import { mix, type Paints } from './paints';
import { at, dashedRing, gradient, svg } from './svg';

const SIZE = 32;
const WORD_AT = 42;
const MAX_LOGO_WIDTH = 170;

const PENS: Record<Focus, Pen> = {
  sports: { weight: 3.8, nib: 0.6, gap: 6.2, slant: 12, stretch: 1, cap: 'round' },
  cricket: { weight: 3.3, nib: 1, gap: 7, slant: 0, stretch: 0.76, cap: 'square' },
  casino: { weight: 1.2, nib: 1.7, gap: 5.6, slant: 0, stretch: 0.94, cap: 'round' },
};

const solid = (path: string): string => `<path fill="url(#tile)" d="${path}"/>`;

/** What stands behind the initial, about the origin. The brand's id picks one of its focus. */
const EMBLEMS: Record<Focus, (ink: string) => string[]> = {
  sports: () => [
    solid('M-6-15H14q2.5 0 2 2.5L11 11q-1 4-5 4h-20q-2.5 0-2-2.5L-11-11q1-4 5-4z'),
    solid('M-2-15.5q2-1 4 0L13-9q2 1 2 3V6q0 2-2 3L2 15.5q-2 1-4 0L-13 9q-2-1-2-3V-6q0-2 2-3z'),
  ],
  cricket: (ink) => [
    solid('M0-16q7 3 14 3V1Q14 11 0 16-14 11-14 1v-14q7 0 14-3z'),
    `<circle r="16" fill="url(#tile)"/><path fill="none" stroke="${ink}" stroke-width="1.4" stroke-dasharray="1.5 1.5" d="M-9-11q-6 11 0 22M9-11q6 11 0 22"/>`,
  ],
  casino: (ink) => [
    `<circle r="16" fill="url(#tile)"/>${dashedRing(13.5, 3, ink, 8, 0.3)}<circle r="10.5" fill="none" stroke="${ink}" stroke-width=".6"/>`,
    `${solid('M0-16Q9-9 16 0 9 9 0 16-9 9-16 0-9-9 0-16z')}`,
  ],
};

export interface Marks {
  icon: string;
  /** The emblem, then the name in this colour. It shrinks if it would crowd a phone's header. */
  logo(colour: string): string;
}

/** A name with letters that the alphabet lacks is written as its id. */
export function drawMarks({ id, name }: { id: string; name: string }, paints: Paints, focus: Focus): Marks {
  const text = canLetter(name) ? name : id.replaceAll('-', ' ');
  const pen = PENS[focus];
  const emblems = EMBLEMS[focus](paints.deep);
  const initial = lettering(id.charAt(0).toUpperCase(), paints.deep, {
    ...pen,
    weight: Math.max(pen.weight, 2),
  });
  const size = focus === 'casino' ? 0.6 : 0.72;
  const emblem =
    gradient('tile', paints.glow, mix(paints.accent, paints.spark, 0.25)) +
    at(
      SIZE / 2,
      SIZE / 2,
      1,
      0,
      emblems[paints.between(0, emblems.length - 1)] +
        at((-initial.width * size) / 2, -14 * size, size, 0, initial.markup),
    );

  return {
    icon: svg(SIZE, SIZE, emblem),
    logo(colour) {
      const word = lettering(text, colour, pen);
      const scale = Math.min(1, Number(((MAX_LOGO_WIDTH - WORD_AT) / word.width).toFixed(2)));
      const top = Number((SIZE / 2 - 14.5 * scale).toFixed(1));
      return svg(
        Math.ceil(WORD_AT + word.width * scale + 5),
        SIZE,
        emblem,
        at(WORD_AT, top, scale, 0, word.markup),
      );
    },
  };
}

import { ACCENTS, GLYPHS } from './glyphs';

/** How the one-stroke alphabet is written. */
export interface Pen {
  weight: number;
  /** A broad nib: upright strokes are this much thicker than level ones. */
  nib: number;
  gap: number;
  /** In degrees. */
  slant: number;
  /** Of a letter's width. */
  stretch: number;
  cap: 'round' | 'square';
}

export interface Lettering {
  width: number;
  markup: string;
}

const MIDDLE = 14;
const CAPITAL_LIFT = -4.5;
const BELOW = /[\u0326-\u0328]/;

/** Each letter with its accents. An accent takes the place of an i's dot. */
const lettersOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/i(?=[\u0300-\u030c])/g, 'ı')
    .match(/\P{M}\p{M}*/gu) ?? [];

export const canLetter = (text: string): boolean =>
  lettersOf(text).every(([letter = '']) => Object.hasOwn(GLYPHS, letter));

/** Draws a text that `canLetter` takes. An accent that the alphabet lacks is left off. */
export function lettering(text: string, colour: string, pen: Pen): Lettering {
  let x = 0;
  const paths = lettersOf(text).map(([letter = '', ...marks]) => {
    const [advance, path] = GLYPHS[letter] ?? [0, ''];
    const accents = marks.map((mark) => {
      const lift = /[A-Zdlt]/.test(letter) && !BELOW.test(mark) ? CAPITAL_LIFT : 0;
      return `<path transform="translate(${x + advance / 2} ${lift})" stroke-width="${pen.weight * 0.7}" d="${ACCENTS[mark] ?? ''}"/>`;
    });
    const glyph = path && `<path transform="translate(${x})" d="${path}"/>`;
    x += advance + pen.gap;
    return glyph + accents.join('');
  });

  const passes = pen.nib ? [-0.5, 0, 0.5] : [0];
  const word = passes.map((step) => `<g transform="translate(${step * pen.nib})">${paths.join('')}</g>`);
  const shape = `translate(0 ${MIDDLE}) skewX(${-pen.slant}) scale(${pen.stretch} 1) translate(0 ${-MIDDLE})`;
  const ink = `fill="none" stroke="${colour}" stroke-width="${pen.weight}" stroke-linecap="${pen.cap}" stroke-linejoin="round"`;
  return {
    width: (x - pen.gap) * pen.stretch,
    markup: `<g transform="${shape}" ${ink}>${word.join('')}</g>`,
  };
}

const BOWL = 'M0 17a6 6 0 1 0 12 0a6 6 0 1 0-12 0';

/** A one-stroke alphabet on a line 32 high, so that a wordmark needs no font. Each entry is a width and a path. */
const GLYPHS: Record<string, [width: number, path: string]> = {
  a: [12, `${BOWL}M12 11v12`],
  b: [12, `${BOWL}M0 5v18`],
  c: [10, 'M10 12.5a6 6 0 1 0 0 9'],
  d: [12, `${BOWL}M12 5v18`],
  e: [12, 'M0 17h12a6 6 0 1 0-2 4.5'],
  f: [7, 'M2 23V9a4 4 0 0 1 5-4M-1 11h7'],
  g: [12, `${BOWL}M12 11v12a6 6 0 0 1-10 4.5`],
  h: [11, 'M0 5v18m0-6.5a5.5 5.5 0 0 1 11 0V23'],
  i: [0, 'M0 11v12M0 5.5v.1'],
  j: [2, 'M2 11v14a4 4 0 0 1-4 4M2 5.5v.1'],
  k: [9, 'M0 5v18m9-12-9 7m3.5-2.5L9 23'],
  l: [3, 'M0 5v14a4 4 0 0 0 4 4'],
  m: [18, 'M0 11v12m0-7.5a4.5 4.5 0 0 1 9 0V23m0-7.5a4.5 4.5 0 0 1 9 0V23'],
  n: [11, 'M0 11v12m0-6.5a5.5 5.5 0 0 1 11 0V23'],
  o: [12, BOWL],
  p: [12, `${BOWL}M0 11v18`],
  q: [12, `${BOWL}M12 11v18`],
  r: [5, 'M0 11v12m0-6a6 6 0 0 1 6.5-6'],
  s: [9, 'M8.5 12.5C6 10 0 10.5.5 14s8.5 2 8.5 6-7 3.5-9 1.5'],
  t: [7, 'M2 7v12a4 4 0 0 0 5 4M-1 11h8'],
  u: [11, 'M11 11v12m0-5.5a5.5 5.5 0 0 1-11 0V11'],
  v: [10, 'm0 11 5 12 5-12'],
  w: [17, 'm0 11 4 12 4.5-11L13 23l4-12'],
  x: [10, 'm0 11 10 12m0-12L0 23'],
  y: [10, 'm0 11 5 12m5-12L2.5 29'],
  z: [9, 'M0 11h9L0 23h9'],
  0: [11, 'M0 11.5a5.5 5.5 0 0 1 11 0v6a5.5 5.5 0 0 1-11 0z'],
  1: [5, 'm0 9 5-3v17'],
  2: [10, 'M0 10c1-6 11-5 10 1 0 3-5 7-10 12h10'],
  3: [10, 'M1 6h9l-5.5 6.5a5.3 5.3 0 1 1-4.5 8'],
  4: [11, 'M8.5 23V6L0 18.5h11'],
  5: [10, 'M9 6H2l-1 8a5.3 5.3 0 1 1-1 6.5'],
  6: [11, 'M0 17.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0Q0 13 7 6'],
  7: [10, 'M0 6h10L3 23'],
  8: [10, 'M5 13a3.6 3.6 0 1 1 .1 0zm0 0a5 5 0 1 0 .1 0z'],
  9: [11, 'M11 11.5a5.5 5.5 0 1 0-11 0 5.5 5.5 0 1 0 11 0Q11 16 4 23'],
};
const LETTER_GAP = 5.5;
const SPACE: [number, string] = [2, ''];

export interface Lettering {
  width: number;
  markup: string;
}

/** Draws lower-case letters and digits. Anything else is a space. */
export function lettering(text: string, colour: string): Lettering {
  let width = 0;
  const paths = [...text].map((character) => {
    const [advance, path] = GLYPHS[character] ?? SPACE;
    const glyph = path && `<path transform="translate(${width})" d="${path}"/>`;
    width += advance + LETTER_GAP;
    return glyph;
  });
  const pen = `fill="none" stroke="${colour}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"`;
  return { width: width - LETTER_GAP, markup: `<g ${pen}>${paths.join('')}</g>` };
}

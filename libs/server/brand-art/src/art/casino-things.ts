import { BLACK, IVORY, mix, type Paints, RED } from './paints';
import { at, dashedRing, times } from './svg';

const POCKETS = 37;

/** Each is about 40 high. */
export const SUITS = {
  spade: 'M0-20C8-10 18-5 18 4 18 13 7 15 2 8q1 8 6 12H-8q5-4 6-12C-7 15-18 13-18 4-18-5-8-10 0-20z',
  heart: 'M0 19C-8 9-19 3-19-8-19-20-4-21 0-10 4-21 19-20 19-8 19 3 8 9 0 19z',
  diamond: 'M0-21Q7-9 16 0 7 9 0 21-7 9-16 0-7-9 0-21z',
};

/** Seen from above, with a radius of 100. `brass` is the id of a gradient in the picture. */
export function wheel({ deep, mid, glow, between }: Paints): string {
  const [wood, step] = [mix(deep, '#6b3418', 0.7), 360 / POCKETS];
  const pocket = (colour: string): string => `<path fill="${colour}" d="M0 0-6.4-75H6.4z"/>`;
  const colourOf = (n: number): string => (n === 0 ? '#14935a' : n % 2 ? RED : BLACK);
  const rotor = [
    times(POCKETS, (n) => `<g transform="rotate(${(n * step).toFixed(1)})">${pocket(colourOf(n))}</g>`),
    '<circle r="61" opacity=".35"/>',
    at(0, 0, 1, step * 0.2, dashedRing(61, 28, glow, POCKETS, 0.05)),
    `<g fill="none" stroke="url(#brass)"><circle r="75.5" stroke-width="2"/><circle r="61"/></g>`,
    `<circle r="47" fill="${mid}" stroke="url(#brass)" stroke-width="2"/>`,
    `<g opacity=".3">${dashedRing(23, 46, deep, 8, 0.5)}</g>`,
    `<g fill="${glow}" stroke="${glow}" stroke-width="3">${times(4, (n) => at(0, 0, 1, n * 90, '<path d="M0 0v-30"/><circle cy="-31" r="2.5"/>'))}</g>`,
    `<circle r="10" fill="url(#brass)"/><circle r="4" fill="${IVORY}"/><circle cy="-54" r="3.8" fill="#fff"/>`,
  ];
  return (
    `<circle cy="6" r="104" opacity=".35"/><circle r="100" fill="${wood}" stroke="url(#brass)" stroke-width="2.5"/>` +
    `<circle r="89" fill="${mix(wood, BLACK, 0.55)}" stroke="${glow}" stroke-width=".6"/>${dashedRing(83, 2, glow, 8, 0.07)}` +
    at(0, 0, 1, between(-80, -10), rotor.join(''))
  );
}

/** An ace, 100 by 140. */
export function ace(suit: keyof typeof SUITS): string {
  const ink = suit === 'spade' ? BLACK : RED;
  const pip = `<path fill="${ink}" d="${SUITS[suit]}"/>`;
  const corner = `<path fill="none" stroke="${ink}" stroke-width="2.4" stroke-linejoin="round" d="m-42-46 6-15 6 15m-10-4h8"/>${at(-36, -35, 0.3, 0, pip)}`;
  return (
    `<rect x="-53" y="-68" width="102" height="142" rx="10" opacity=".25"/><rect x="-50" y="-70" width="100" height="140" rx="9" fill="${IVORY}"/>` +
    `${corner}${at(0, 0, 1, 180, corner)}${at(0, 0, 1.25, 0, pip)}`
  );
}

/** Face on, with a radius of 50. */
export const chip = (colour: string): string =>
  `<circle r="50" fill="${colour}"/>${dashedRing(44, 12, IVORY, 8, 0.36)}<circle r="31" opacity=".2"/>` +
  `${dashedRing(31, 1.6, IVORY, 20, 0.6)}<path fill="${IVORY}" d="${SUITS.diamond}"/>`;

/** A pile that stands on the origin. */
export function pile(colour: string, count: number): string {
  const edge = (n: number): string =>
    `<g transform="translate(${((n * 7) % 5) - 2} ${-n * 12})"><path fill="${mix(colour, BLACK, 0.3)}" stroke="${mix(colour, BLACK, 0.6)}" d="M-50-11V0A50 19 0 0 0 50 0v-11z"/>` +
    `<path fill="none" stroke="${IVORY}" stroke-width="8" stroke-dasharray="11 21" stroke-dashoffset="${(n * 13) % 32}" d="M-46 2A50 19 0 0 0 46 2"/></g>`;
  return `<ellipse cy="6" rx="58" ry="21" opacity=".3"/>${times(count, edge)}<g transform="translate(0 ${1 - count * 12}) scale(1 .38)">${chip(colour)}</g>`;
}

/** Three reels in their frame, 250 by 140. They show no win. */
export function reels({ deep, glow }: Paints): string {
  const symbols = [
    `<path fill="none" stroke="#2c9a4b" stroke-width="3" d="M-11 4Q-6-16 8-24 6-8 12 8"/><g fill="${RED}"><circle cx="-12" cy="12" r="11"/><circle cx="12" cy="16" r="11"/></g>`,
    `<path fill="${RED}" d="M-20-27h41v10Q5 2 3 28h-16Q-10 2 6-15h-26z"/>`,
    '<path fill="#e9a416" d="M-23 17q7-7 7-22a16 18 0 0 1 32 0q0 15 7 22zM-6 20a6 6 0 0 0 12 0z"/>',
  ];
  const reel = (n: number): string =>
    at(
      n * 76 - 76,
      0,
      1,
      0,
      `<rect x="-34" y="-50" width="68" height="100" rx="8" fill="${IVORY}"/><path opacity=".12" d="M-34-50h68v13h-68zm0 87h68v13h-68z"/>${symbols[n]}`,
    );
  return (
    `<rect x="-128" y="-72" width="256" height="144" rx="22" fill="${deep}" stroke="url(#brass)" stroke-width="5"/>` +
    `<path stroke="${glow}" stroke-width="6" stroke-linecap="round" d="${times(12, (n) => `M${n * 19 - 105}-60h.1m0 120h.1`)}"/>${times(3, reel)}`
  );
}

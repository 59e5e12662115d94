import { ace, chip, pile, wheel } from './casino-things';
import { BLACK, IVORY, mix, type Paints, RED } from './paints';
import { at, dots, fall, glow, gradient, svg, times } from './svg';

const GLINT = 'M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z';

export const brassOf = ({ glow: light, deep }: Paints): string =>
  gradient('brass', mix(light, IVORY, 0.5), mix(light, deep, 0.35));

/** A table under a fan of light. The middle is calm, because a casino's headline stands there. */
export function drawGamingRoom(paints: Paints): string {
  const { deep, mid, accent, spark, between } = paints;
  const rays = between(14, 20);
  const felt = mix(mid, spark, 0.22);
  const glint = (n: number): string =>
    at(
      n % 2 ? between(60, 440) : between(1160, 1560),
      between(30, 260),
      between(5, 14) / 10,
      0,
      `<path d="${GLINT}"/>`,
    );
  const ray = (n: number): string =>
    at(800, 640, 1, (n + 0.5) * (180 / rays) - 90, '<path d="M0 0-48-1100h96z"/>');
  return svg(
    1600,
    640,
    fall('room', deep, mid) + fall('felt', felt, deep) + brassOf(paints),
    '<rect width="1600" height="640" fill="url(#room)"/>',
    `<g fill="${paints.glow}" opacity=".06">${times(rays, ray)}</g>`,
    `<g fill="none" stroke="${paints.glow}" opacity=".22">${[560, 572, 700, 712, 724].map((r) => `<circle cx="800" cy="560" r="${r}"/>`).join('')}</g>`,
    glow('left', spark, 240, 340, 380) + glow('right', paints.glow, 1380, 340, 420),
    dots(36, 12, paints.glow, 0.12, () => [between(0, 1600), between(0, 460)]),
    `<g fill="${paints.glow}">${times(12, glint)}</g>`,
    `<ellipse cx="800" cy="760" rx="1150" ry="300" fill="url(#felt)" stroke="${mix(deep, BLACK, 0.5)}" stroke-width="30"/>`,
    '<g fill="none" stroke="url(#brass)"><ellipse cx="800" cy="760" rx="1132" ry="284" stroke-width="3"/><ellipse cx="800" cy="780" rx="860" ry="240" opacity=".4"/></g>',
    glow('table', paints.glow, 800, 600, 340),
    at(1400, 400, 2.15, 0, wheel(paints)),
    at(205, 372, 1.45, -24, ace('diamond')) +
      at(275, 345, 1.45, -6, ace('heart')) +
      at(345, 365, 1.45, 14, ace('spade')),
    at(210, 570, 1.15, 0, pile(RED, between(6, 8))) +
      at(440, 560, 1.05, 0, pile(mix(mid, BLACK, 0.3), between(4, 6))),
    at(325, 604, 1.2, 0, pile(accent, between(3, 5))) + at(1170, 596, 1.05, 0, pile(RED, 3)),
    at(215, 140, 0.62, between(0, 45), chip(accent)) + at(1330, 108, 0.46, between(0, 45), chip(RED)),
  );
}

import { createHash } from 'node:crypto';
import type { RoleColours } from '@pavilion/theme';
import { glow, gradient, svg } from './svg';

const RIBBON_STRANDS = 22;

function backdrop(width: number, height: number, colours: RoleColours): string {
  return (
    gradient('sky', colours['art-deep'], colours['art-mid']) +
    gradient('brand', colours['art-glow'], colours['art-spark']) +
    `<rect width="${width}" height="${height}" fill="url(#sky)"/>`
  );
}

/** A ribbon of light whose bends come from the id, so that two brands of one colour still differ. */
export function drawHero(id: string, colours: RoleColours): string {
  const [rise = 0, dip = 0, twist = 0] = createHash('sha256').update(id).digest();
  const strands = Array.from({ length: RIBBON_STRANDS }, (_, n) => {
    const bends = `${900 + n * 6} ${640 - dip - n * 14} ${760 + twist + n * 16} ${rise / 2 + n * 20}`;
    return `<path d="M${420 + n * 22} 660C${bends} 1620 ${n * 17 - 30}" opacity="${(0.85 - n * 0.03).toFixed(2)}"/>`;
  });
  return svg(
    1600,
    640,
    backdrop(1600, 640, colours),
    glow('near', colours['art-glow'], 1080, 300, 520),
    glow('far', colours['art-spark'], 1500, 620, 460),
    `<g fill="none" stroke="url(#brand)" stroke-width="2">${strands.join('')}</g>`,
  );
}

/** The sample banners. They hold no words, and leave their left side calm for some. */
export function drawBanners(
  colours: RoleColours,
): Record<'inplay' | 'exchange' | 'demo' | 'control', string> {
  const deep = colours['art-deep'];
  const pen = `fill="none" stroke="${deep}" stroke-linecap="round" stroke-linejoin="round"`;
  const banner = (light: string, ...subject: string[]): string =>
    svg(720, 320, backdrop(720, 320, colours), glow('light', light, 580, 160, 240), ...subject);
  const tile = (x: number, y: number, turn: number, fill: string): string =>
    `<g transform="translate(${x} ${y}) rotate(${turn})"><rect x="-56" y="-56" width="112" height="112" rx="22" fill="${fill}"/>` +
    `<path ${pen} stroke-width="9" d="M0 20v-40m-18 17 18-17 18 17"/></g>`;
  const coin = (x: number, y: number, scale: number): string =>
    `<g transform="translate(${x} ${y}) scale(${scale})"><circle r="50" fill="url(#brand)"/>` +
    `<g ${pen} stroke-width="3"><circle r="39" opacity=".4"/><path fill="${deep}" d="M-10-17 19 0l-29 17z"/></g></g>`;
  return {
    inplay: banner(
      colours['art-glow'],
      ...[92, 120, 148].map(
        (radius) =>
          `<circle cx="580" cy="160" r="${radius}" fill="none" stroke="url(#brand)" stroke-width="2" opacity="${(170 - radius) / 100}"/>`,
      ),
      '<circle cx="580" cy="160" r="66" fill="url(#brand)"/>',
      `<path ${pen} stroke-width="3" d="M552 100q58 46 56 120"/>`,
      `<path ${pen} stroke-width="3" stroke-dasharray="2 7" d="M542 107q56 46 55 116M564 97q56 44 55 116"/>`,
    ),
    exchange: banner(
      colours['art-spark'],
      tile(520, 138, -10, colours.back),
      tile(626, 184, 189, colours.lay),
    ),
    demo: banner(colours['art-glow'], coin(578, 160, 1.5), coin(478, 76, 0.45), coin(674, 246, 0.55)),
    control: banner(
      colours['art-spark'],
      '<path fill="url(#brand)" d="m580 66 78 28v62c0 50-36 82-78 100-42-18-78-50-78-100V94z"/>',
      `<path ${pen} stroke-width="11" d="m548 160 23 23 43-48"/>`,
    ),
  };
}

import type { BannerPicture, Focus } from '@pavilion/contract';
import { ace, chip, pile, reels, wheel } from './casino-things';
import { brassOf } from './gaming-room';
import { mix, type Paints, RED } from './paints';
import { BALL_SHADING, CRICKET_BALL, football, stumps, TENNIS_BALL } from './sports-things';
import { at, glow, gradient, svg, times } from './svg';

/** What lies behind every banner of a brand: streaks of speed, the rings of a ground, or a fan of light. */
const PATTERNS: Record<Focus, (colour: string) => string> = {
  sports: (colour) =>
    `<g fill="${colour}">${times(4, (n) => `<path opacity=".${n + 1}" d="M${470 + n * 90} 0h${30 + n * 10}l-130 320h-${30 + n * 10}z"/>`)}</g>`,
  cricket: (colour) =>
    `<g fill="${colour}" opacity=".5">${times(4, (n) => `<ellipse cx="590" cy="330" rx="${150 + n * 90}" ry="${70 + n * 34}" opacity=".2"/>`)}</g>`,
  casino: (colour) =>
    `<g fill="${colour}" opacity=".1">${times(18, (n) => at(580, 160, 1, n * 20, '<path d="M0 0-54-630h108z"/>'))}</g>`,
};

/** The sample banners. They hold no words, and leave their left side calm for some. */
export function drawBanners(paints: Paints, focus: Focus): Record<BannerPicture, string> {
  const { deep, mid, accent, spark } = paints;
  const pen = `fill="none" stroke="${deep}" stroke-linecap="round" stroke-linejoin="round"`;
  const banner = (light: string, ...subject: string[]): string =>
    svg(
      720,
      320,
      gradient('sky', deep, mix(mid, light, 0.15)) + gradient('brand', paints.glow, spark),
      brassOf(paints) + BALL_SHADING,
      '<rect width="720" height="320" fill="url(#sky)"/>',
      PATTERNS[focus](light) + glow('light', light, 580, 160, 240),
      ...subject,
    );
  const price = (fill: string): string =>
    `<rect x="-56" y="-56" width="112" height="112" rx="22" fill="${fill}"/><path ${pen} stroke-width="9" d="M0 20v-40m-18 17 18-17 18 17"/>`;
  const coin = `<circle r="50" fill="url(#brand)"/><g ${pen} stroke-width="3"><circle r="39" opacity=".4"/><path fill="${deep}" d="M-10-17 19 0l-29 17z"/></g>`;
  const play =
    focus === 'cricket'
      ? [at(590, 286, 1, 0, stumps(accent)), at(506, 170, 0.72, 30, CRICKET_BALL)]
      : [
          at(580, 150, 1.6, 20, football(deep)),
          at(482, 226, 0.56, 30, TENNIS_BALL),
          at(672, 232, 0.5, 30, CRICKET_BALL),
        ];
  const money =
    focus === 'casino'
      ? [
          at(630, 220, 1.1, 0, pile(RED, 8)),
          at(540, 246, 1.1, 0, pile(accent, 4)),
          at(520, 104, 0.7, 15, chip(accent)),
        ]
      : [at(578, 160, 1.5, 0, coin), at(478, 76, 0.45, 0, coin), at(674, 246, 0.55, 0, coin)];
  return {
    inplay: banner(paints.glow, ...play),
    exchange: banner(
      spark,
      at(520, 138, 1, -10, price(paints.back)),
      at(626, 184, 1, 189, price(paints.lay)),
    ),
    demo: banner(paints.glow, ...money),
    control: banner(
      spark,
      '<path fill="url(#brand)" d="m580 66 78 28v62c0 50-36 82-78 100-42-18-78-50-78-100V94z"/>',
      `<path ${pen} stroke-width="11" d="m548 160 23 23 43-48"/>`,
    ),
    tables: banner(paints.glow, at(610, 160, 1.3, 0, wheel(paints)), at(490, 222, 0.72, -16, ace('spade'))),
    slots: banner(spark, at(574, 160, 0.98, -6, reels(paints))),
  };
}

import { BLACK, IVORY, mix, RED } from './paints';
import { at, times } from './svg';

/** A picture that has a ball holds this once. Every ball has a radius of 50. */
export const BALL_SHADING =
  '<radialGradient id="round" cx=".33" cy=".28" r=".8"><stop stop-color="#fff" stop-opacity=".4"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset=".41" stop-opacity="0"/><stop offset="1" stop-opacity=".6"/></radialGradient>';

const ball = (colour: string, markings: string): string =>
  `<circle r="50" fill="${colour}"/>${markings}<circle r="50" fill="url(#round)"/>`;

const PANEL = '<path d="M0-17v-16l-15-9 2-5.6q13-3.6 26 0l2 5.6-15 9"/><path d="m15-42 20.3 14.7"/>';

export const football = (panels: string): string =>
  ball(
    '#f4f7fb',
    `<g fill="${panels}" stroke="${panels}" stroke-width="1.3" stroke-linejoin="round"><path d="M0-17 16.2-5.3 10 13.8h-20l-6.2-19z"/>` +
      `${times(5, (n) => at(0, 0, 1, n * 72, PANEL))}</g>`,
  );

export const TENNIS_BALL = ball(
  '#d6ee3c',
  '<path fill="none" stroke="#fff" stroke-width="4" d="M-36-33C-8-16-8 16-36 33M36-33C8-16 8 16 36 33"/>',
);

export const CRICKET_BALL = ball(
  RED,
  `<g fill="none" stroke="${IVORY}" stroke-width="2"><path stroke="${mix(RED, BLACK, 0.5)}" d="M0-50q22 50 0 100"/>` +
    '<path stroke-dasharray="3 3" d="M-6-49q22 49 0 98M6-49q22 49 0 98M-11-48q22 48 0 96M11-48q22 48 0 96"/></g>',
);

const WILLOW = '#f3dcab';

/** Bowled: the stumps lean and the bails fly. They stand on the origin, 200 high. */
export function stumps(band: string): string {
  const stump =
    `<rect x="-7" y="-200" width="14" height="204" rx="6" fill="${WILLOW}"/><path fill="${band}" d="M-7-165H7v46H-7zm0 52H7v6H-7z"/>` +
    '<path opacity=".2" d="M2-199q5 1 5 6V0H2z"/>';
  const bail = `<path stroke="${WILLOW}" stroke-linecap="round" stroke-width="4" d="M-22 0h44"/><rect x="-13" y="-4.5" width="26" height="9" rx="4" fill="${band}"/>`;
  return [
    '<path opacity=".28" d="M-50 0h14l-70 60h-24zM-7 0H7l-30 60h-24zm43 0h14l10 60H36z"/>',
    at(-43, 0, 1, -2, stump),
    at(43, 0, 1, 17, stump),
    at(0, 0, 1, 5, stump),
    at(-14, -232, 1, -32, bail),
    at(78, -236, 1, 48, bail),
  ].join('');
}

/** A bank of lamps, about the origin. */
export const lamps = (frame: string): string =>
  `<rect x="-44" y="-24" width="88" height="48" rx="5" fill="${frame}"/>` +
  `<path stroke="#fff" stroke-width="10" stroke-linecap="round" d="${times(15, (n) => `M${(n % 5) * 16 - 32} ${(n % 3) * 14 - 14}h.1`)}"/>`;

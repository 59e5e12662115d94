import { IVORY, mix, type Paints } from './paints';
import { BALL_SHADING, CRICKET_BALL, lamps, stumps } from './sports-things';
import { at, dots, fall, glow, svg, times } from './svg';

const HORIZON = 420;

/** Two storeys of verandas under a clock tower. It stands on the origin. */
function pavilion(wall: string, light: string): string {
  const arches = (count: number, y: number): string =>
    times(count, (n) => `M${(n - count / 2) * 26 + 5} ${y}v-16a8 8 0 0 1 16 0v16z`);
  return (
    `<path fill="${wall}" d="M-170 0v-44h-12l30-18h34v-26h-12l36-24h74v-34h-8L0-176l28 30h-8v34h74l36 24h-12v26h34l30 18h-12V0z"/>` +
    `<path stroke="${wall}" stroke-width="2" d="M0-170v-36"/><path fill="${light}" d="m1-206 22 6-22 7z"/>` +
    `<path fill="${light}" opacity=".85" d="${arches(12, -12)}${arches(8, -58)}"/><circle cy="-130" r="10" fill="${IVORY}"/>` +
    `<path fill="none" stroke="${wall}" stroke-width="1.5" d="M0-137v7l5 3"/>`
  );
}

/** A ground at sunset, as the ball takes the stumps. */
export function drawCricketGround(paints: Paints): string {
  const { deep, mid, accent, spark, between } = paints;
  const sun = between(900, 1040);
  const [dusk, shade] = [mix(spark, '#ff9a3d', 0.6), mix(deep, mid, 0.35)];
  const grass = mix('#2f9440', mid, 0.35);
  const tree = (n: number): string =>
    `<circle cx="${n * 42}" cy="${HORIZON - between(4, 30)}" r="${between(24, 44)}"/>`;
  const cloud = (): string => `M${between(640, 1500)} ${between(130, 300)}h${between(70, 190)}`;
  const pylon = (x: number, y: number, turn: number): string =>
    `<path fill="${shade}" d="M${x - 3} ${y}h6l5 ${HORIZON - y}h-16z"/>${glow(`lamp${x}`, IVORY, x, y, 120)}${at(x, y, 0.85, turn, lamps(shade))}`;
  return svg(
    1600,
    640,
    fall('sky', deep, mid, mix(mid, dusk, 0.35), dusk) + fall('sun', IVORY, dusk),
    fall('grass', grass, mix(grass, deep, 0.6)) + BALL_SHADING,
    `<rect width="1600" height="${HORIZON}" fill="url(#sky)"/>`,
    dots(50, 2, '#fff', 0.5, () => [between(0, 1600), between(0, 170)]),
    glow('dusk', dusk, sun, 320, 480) + `<circle cx="${sun}" cy="320" r="128" fill="url(#sun)"/>`,
    `<path stroke="${dusk}" stroke-width="9" stroke-linecap="round" opacity=".3" d="${times(7, cloud)}"/>`,
    `<g fill="${mix(shade, dusk, 0.2)}">${times(40, tree)}<path d="M0 ${HORIZON - 16}h1600v20H0z"/></g>`,
    pylon(1180, 170, -8) + pylon(1540, 140, 10) + at(960, HORIZON, 0.95, 0, pavilion(shade, dusk)),
    `<rect y="${HORIZON}" width="1600" height="220" fill="url(#grass)"/>`,
    `<path stroke="${IVORY}" stroke-width="13" stroke-dasharray="3 5" opacity=".55" d="M0 ${HORIZON - 3}h1600"/>`,
    `<g fill="none" stroke="#fff" opacity=".05">${times(4, (n) => `<ellipse cx="1200" cy="640" rx="${500 + n * 330}" ry="${90 + n * 36}" stroke-width="${22 - n * 3}"/>`)}</g>`,
    `<path fill="${mix('#d9bd7f', grass, 0.25)}" d="M1060 448h70l520 192h-560z"/><path fill="none" stroke="${IVORY}" stroke-width="4" opacity=".8" d="M1084 582h400M1076 530h270"/>`,
    at(1330, 582, 1.55, 0, stumps(accent)),
    `<path fill="none" stroke="${paints.glow}" stroke-width="5" stroke-linecap="round" stroke-dasharray="1 14" d="M1080 440q40 40 62 104 24-64 60-92"/>`,
    glow('hit', IVORY, 1236, 428, 110) + at(1230, 428, 0.72, between(20, 60), CRICKET_BALL),
    `<linearGradient id="calm"><stop offset=".2" stop-color="${deep}" stop-opacity=".85"/><stop offset=".56" stop-color="${deep}" stop-opacity="0"/></linearGradient><rect width="1600" height="640" fill="url(#calm)"/>`,
  );
}

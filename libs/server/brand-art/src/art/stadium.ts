import { mix, type Paints } from './paints';
import { BALL_SHADING, football, lamps, TENNIS_BALL } from './sports-things';
import { at, dots, fade, fall, glow, svg, times } from './svg';

const GOAL_LINE = 430;

/** A full stadium at night, seen from the touchline. */
export function drawStadium(paints: Paints): string {
  const { deep, mid, accent, between } = paints;
  const middle = between(900, 1080);
  /** The stands curve towards the viewer at both ends. */
  const tierAt = (x: number, y: number): number => y - ((x - 800) / 800) ** 2 * (GOAL_LINE - y) * 0.55;
  const tier = (y: number): string =>
    `M0 ${Math.round(tierAt(0, y))}Q800 ${Math.round(2 * y - tierAt(0, y))} 1600 ${Math.round(tierAt(0, y))}`;
  const seat = (): [number, number] => {
    const x = between(0, 1600);
    return [x, tierAt(x, between(218, GOAL_LINE - 26))];
  };
  const floodlight = (n: number): string => {
    const x = 760 + n * 230;
    const y = Math.round(tierAt(x, 176));
    return (
      `<path fill="url(#beam)" d="M${x - 36} ${y}h72L${x + 90 - n * 70} 640h-380z"/>` +
      glow(`lamp${n}`, '#ffffff', x, y, 130) +
      at(x, y, 0.8, -n * 4, lamps(deep))
    );
  };
  const turf = mix('#0f7a4a', mid, 0.4);
  const stripe = (n: number): string =>
    `M${middle + (n - 7) * 180} ${GOAL_LINE}h90L${middle + (n - 7) * 560 + 280} 640h-280z`;
  return svg(
    1600,
    640,
    fall('sky', deep, mid, mix(mid, accent, 0.6)) + fall('turf', turf, mix(turf, deep, 0.7)),
    fade('beam', paints.glow, 0.26) + BALL_SHADING,
    '<rect width="1600" height="440" fill="url(#sky)"/>',
    `<path fill="${mix(deep, mid, 0.45)}" d="${tier(200)}V440H0z"/>`,
    dots(420, 5, accent, 0.5, seat) + dots(320, 4, paints.spark, 0.4, seat) + dots(200, 3, '#fff', 0.6, seat),
    `<g fill="none"><path stroke="${deep}" stroke-width="26" d="${tier(192)}"/><path stroke="${deep}" stroke-width="14" d="${tier(300)}"/>` +
      `<path stroke="${paints.glow}" stroke-width="3" d="${tier(206)}"/><path stroke="${paints.spark}" stroke-width="4" stroke-dasharray="60 14" opacity=".7" d="${tier(300)}"/></g>`,
    `<path stroke="${accent}" stroke-width="16" stroke-dasharray="150 6" opacity=".75" d="M0 ${GOAL_LINE - 9}h1600"/>`,
    `<rect y="${GOAL_LINE}" width="1600" height="210" fill="url(#turf)"/><path fill="#fff" opacity=".05" d="${times(14, stripe)}"/>`,
    `<g fill="none" stroke="#fff" stroke-width="3" opacity=".45"><path d="M0 442h1600M${middle} 442v198"/><ellipse cx="${middle}" cy="540" rx="330" ry="52"/></g>`,
    times(4, floodlight),
    '<ellipse cx="880" cy="606" rx="74" ry="12" opacity=".4"/><ellipse cx="985" cy="612" rx="26" ry="5" opacity=".4"/>',
    at(880, 540, 1.35, between(0, 70), football(deep)) + at(985, 591, 0.42, 30, TENNIS_BALL),
    `<linearGradient id="calm"><stop offset=".15" stop-color="${deep}" stop-opacity=".8"/><stop offset=".55" stop-color="${deep}" stop-opacity="0"/></linearGradient><rect width="1600" height="640" fill="url(#calm)"/>`,
  );
}

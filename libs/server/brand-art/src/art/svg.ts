export const svg = (width: number, height: number, ...parts: string[]): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    ...parts.map((part) => `  ${part}`),
    '</svg>\n',
  ].join('\n');

/** From the top left to the bottom right. */
export const gradient = (id: string, from: string, to: string): string =>
  `<linearGradient id="${id}" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`;

const FALLOFF = [
  [0, 0.5],
  [0.45, 0.17],
  [0.75, 0.04],
  [1, 0],
];

export function glow(id: string, colour: string, x: number, y: number, radius: number): string {
  const stops = FALLOFF.map(
    ([offset, opacity]) => `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<radialGradient id="${id}">${stops.join('')}</radialGradient><circle cx="${x}" cy="${y}" r="${radius}" fill="url(#${id})"/>`;
}

/** From the top down, evenly. */
export const fall = (id: string, ...colours: string[]): string =>
  `<linearGradient id="${id}" x2="0" y2="1">${colours
    .map((colour, n) => `<stop offset="${(n / (colours.length - 1)).toFixed(2)}" stop-color="${colour}"/>`)
    .join('')}</linearGradient>`;

/** Light that is gone by the foot of its shape. */
export const fade = (id: string, colour: string, opacity: number): string =>
  `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${colour}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></linearGradient>`;

/** Puts a thing that was drawn about the origin in its place. */
export const at = (x: number, y: number, scale: number, turn: number, thing: string): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${thing}</g>`;

export const times = (count: number, draw: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => draw(n)).join('');

/** Round dots, as one path. */
export const dots = (
  count: number,
  size: number,
  colour: string,
  opacity: number,
  place: () => [number, number],
): string =>
  `<path stroke="${colour}" stroke-width="${size}" stroke-linecap="round" opacity="${opacity}" d="${times(count, () => `M${place().map(Math.round).join(' ')}h.1`)}"/>`;

/** A ring of `count` even dashes, each `share` of its step. */
export function dashedRing(
  radius: number,
  width: number,
  colour: string,
  count: number,
  share: number,
): string {
  const step = (2 * Math.PI * radius) / count;
  const dashes = [step * share, step * (1 - share)].map((length) => length.toFixed(2)).join(' ');
  return `<circle r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;
}

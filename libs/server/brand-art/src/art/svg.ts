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

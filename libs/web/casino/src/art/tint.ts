const SERIES = { blue: 1, green: 2, gold: 3, red: 4, violet: 5, teal: 6, orange: 7, lime: 8 } as const;

export type Hue = keyof typeof SERIES;

export const HUES = Object.keys(SERIES) as Hue[];

/** A colour for art: the hue of a token, at a lightness that is the same in both themes. */
export const tint = (hue: Hue, lightness: number, chroma = 0.17): string =>
  `oklch(from var(--color-series-${SERIES[hue]}) ${lightness} ${chroma} h)`;

export const WHITE = 'var(--color-paper)';
export const INK = 'var(--color-ink)';
export const GLOW = 'var(--color-art-glow)';

/** For a path that is a line with round ends. */
export const ROUND = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

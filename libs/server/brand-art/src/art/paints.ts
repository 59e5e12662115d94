import { createHash } from 'node:crypto';
import { type BrandTheme, roleColours } from '@pavilion/theme';

/** A brand's colours for pictures, which are dark in both themes, and its own dice. */
export interface Paints {
  deep: string;
  mid: string;
  /** The accent as it was given, for large surfaces. */
  accent: string;
  glow: string;
  spark: string;
  back: string;
  lay: string;
  /** From `low` up to `high`. The same brand always gets the same series. */
  between(low: number, high: number): number;
}

export const IVORY = '#fff8ea';
export const RED = '#d22b3a';
export const BLACK = '#14121a';

/** `share` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${Buffer.from(mixed).toString('hex')}`;
}

export function paintsOf(id: string, theme: BrandTheme): Paints {
  // With no tint of its own, a brand's sky would be grey.
  const colours = roleColours({ ...theme, tint: theme.tint ?? theme.accent }, 'dark');
  let draws = 0;
  return {
    deep: colours['art-deep'],
    mid: colours['art-mid'],
    accent: colours.accent,
    glow: colours['art-glow'],
    spark: colours['art-spark'],
    back: colours.back,
    lay: colours.lay,
    between(low, high) {
      const draw = createHash('sha256').update(`${id} ${draws++}`).digest().readUInt32BE();
      return low + (draw % (high - low + 1));
    },
  };
}

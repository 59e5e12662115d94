import type { FontId } from '@pavilion/contract';

/** A font that ships with Pavilion, or a WOFF2 file. */
export type FontChoice = FontId | { name: string; url: string };

export const THEME_MODES = ['dark', 'light'] as const;
export type ThemeMode = (typeof THEME_MODES)[number];

/** What a brand says about its look. Colours are any opaque CSS colour; everything else is derived. */
export interface BrandTheme {
  accent: string;
  /** The second colour of the brand's art. Left out, a neighbour of the accent. */
  secondary?: string;
  /** Lends its hue to the surfaces. Left out, the accent does, faintly. */
  tint?: string;
  /** The same for the light theme alone. */
  lightTint?: string;
  radius?: 'sharp' | 'soft' | 'round';
  density?: 'compact' | 'regular' | 'roomy';
  /** Left out, headings are in the text's font. */
  headingFont?: FontChoice;
  textFont?: FontChoice;
}

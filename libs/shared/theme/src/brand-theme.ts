import type { FontId } from '@pavilion/contract';

export interface UploadedFont {
  name: string;
  url: string;
  /** Its digits can all be one width. Otherwise text takes Inter's. */
  isTabular?: boolean;
  /** It has one light weight, so the browser thickens it for bold text. */
  lacksBold?: boolean;
}

/** A font that ships with Pavilion, or a WOFF2 file. */
export type FontChoice = FontId | UploadedFont;

export const RADII = ['sharp', 'soft', 'round'] as const;
export type Radius = (typeof RADII)[number];

export const DENSITIES = ['compact', 'regular', 'roomy'] as const;
export type Density = (typeof DENSITIES)[number];

export const COLOUR_FIELDS = ['accent', 'secondary', 'tint', 'lightTint'] as const;
export type ColourField = (typeof COLOUR_FIELDS)[number];

export const FONT_FIELDS = ['headingFont', 'textFont'] as const;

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
  radius?: Radius;
  density?: Density;
  /** Left out, headings are in the text's font. */
  headingFont?: FontChoice;
  textFont?: FontChoice;
}

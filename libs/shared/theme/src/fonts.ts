import type { FontId } from '@pavilion/contract';
import type { BrandTheme, FontChoice, UploadedFont } from './brand-theme';

interface ShippedFont {
  /** As the kit's fonts.css declares it. */
  name: string;
  kind: 'sans-serif' | 'serif';
  /** Whether its digits can all be one width. */
  isTabular: boolean;
  /** How much of the headings' negative letter spacing it can bear, from 0 to 1. */
  tightness: number;
  /** Its width as a percentage of Arial's, or of Times New Roman's for a serif. */
  width: number;
}

export const SHIPPED_FONTS: Record<FontId, ShippedFont> = {
  inter: { name: 'Inter', kind: 'sans-serif', isTabular: true, tightness: 1, width: 107 },
  'space-grotesk': { name: 'Space Grotesk', kind: 'sans-serif', isTabular: true, tightness: 1, width: 109 },
  nunito: { name: 'Nunito', kind: 'sans-serif', isTabular: true, tightness: 0.5, width: 102 },
  oswald: { name: 'Oswald', kind: 'sans-serif', isTabular: false, tightness: 0, width: 83 },
  fraunces: { name: 'Fraunces', kind: 'serif', isTabular: false, tightness: 0.5, width: 117 },
  'playfair-display': {
    name: 'Playfair Display',
    kind: 'serif',
    isTabular: false,
    tightness: 0.3,
    width: 112,
  },
};

export const isUploaded = (font: FontChoice | undefined): font is UploadedFont => typeof font === 'object';

export const fontName = (font: FontChoice): string => (isUploaded(font) ? font : SHIPPED_FONTS[font]).name;

export const hasTabularFigures = (font: FontChoice): boolean =>
  (isUploaded(font) ? font : SHIPPED_FONTS[font]).isTabular === true;

export function fontsOf({
  headingFont,
  textFont = 'inter',
}: BrandTheme): Record<'heading' | 'text', FontChoice> {
  return { heading: headingFont ?? textFont, text: textFont };
}

/** What a page in this theme fetches. Inter is among them when it lends its figures. */
export function fontsInUse(theme: BrandTheme): { shipped: FontId[]; uploaded: string[] } {
  const { heading, text } = fontsOf(theme);
  const fonts: FontChoice[] = hasTabularFigures(text) ? [heading, text] : [heading, text, 'inter'];
  return {
    shipped: [...new Set(fonts.filter((font) => typeof font === 'string'))],
    uploaded: [...new Set(fonts.filter(isUploaded).map(({ url }) => url))],
  };
}

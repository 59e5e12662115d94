import type { BrandTheme, FontChoice } from './brand-theme';
import { fontsOf, hasTabularFigures, isUploaded, SHIPPED_FONTS } from './fonts';

const SYSTEM_FONTS = {
  'sans-serif': "local('Arial'),local('Liberation Sans'),local('Roboto')",
  serif: "local('Times New Roman'),local('Liberation Serif')",
};
const UPLOADED_TIGHTNESS = 0.3;

const quoted = (name: string): string => (name.includes(' ') ? `'${name}'` : name);

/** An uploaded font's own name is the operator's text, so its family is named after its address. */
export function familyOf(font: FontChoice): string {
  if (!isUploaded(font)) return quoted(SHIPPED_FONTS[font].name);
  let hash = 0;
  for (let index = 0; index < font.url.length; index++) {
    hash = (Math.imul(hash, 31) + font.url.charCodeAt(index)) >>> 0;
  }
  return `Uploaded-${hash.toString(36)}`;
}

/** Stands in until the font arrives, and takes about the same room. */
function fallbackOf(font: FontChoice): string {
  const { name, kind } = SHIPPED_FONTS[isUploaded(font) ? 'inter' : font];
  return `'${name} Fallback',${kind === 'serif' ? 'serif' : 'system-ui,sans-serif'}`;
}

const cssEscaped = (url: string): string =>
  url.replace(/[^\w./@+:;,=?%-]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `);

/** The kit declares the shipped fonts, and Inter's fallback. */
function faceOf(font: FontChoice, text: FontChoice): string {
  if (isUploaded(font)) {
    // Text needs a bold, even a made-up one. A font for headings alone is left as it was drawn.
    const weights = font.lacksBold && familyOf(font) === familyOf(text) ? '400' : '100 900';
    return `@font-face{font-family:${familyOf(font)};font-weight:${weights};font-display:swap;src:url("${cssEscaped(font.url)}")}`;
  }
  if (font === 'inter') return '';
  const { name, kind, width } = SHIPPED_FONTS[font];
  return `@font-face{font-family:'${name} Fallback';src:${SYSTEM_FONTS[kind]};size-adjust:${width}%}`;
}

const tightnessOf = (font: FontChoice): number =>
  isUploaded(font) ? UPLOADED_TIGHTNESS : SHIPPED_FONTS[font].tightness;

/** With `data-font="later"` the element is painted in the fallbacks, and fetches no font. */
export function fontsCss(theme: BrandTheme, selector: string): string {
  const { heading, text } = fontsOf(theme);
  const stack = (font: FontChoice): string => `${familyOf(font)},${fallbackOf(font)}`;
  const figures = hasTabularFigures(text) ? '' : "'Inter Figures',";
  return [
    ...new Set([faceOf(heading, text), faceOf(text, text)]),
    `${selector}{--font:${figures}${stack(text)};--font-heading:${stack(heading)};--heading-tightness:${tightnessOf(heading)}}`,
    `${selector}[data-font=later]{--font:${fallbackOf(text)};--font-heading:${fallbackOf(heading)}}`,
  ].join('');
}

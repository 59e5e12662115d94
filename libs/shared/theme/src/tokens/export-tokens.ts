import { COLOUR_FIELDS, type BrandTheme, type FontChoice, type ThemeMode } from '../brand-theme';
import { parseColour } from '../colour';
import { fontName, fontsOf, isUploaded, SHIPPED_FONTS } from '../fonts';
import { paletteOf } from '../palette';
import { roleColours, ROLES } from '../roles';
import { radiiPx, ROOMY_FROM_PX, SHARED_TOKENS, spacesPx } from '../scales';
import { COMPONENT_TOKENS, EFFECTS } from '../theme-css';
import {
  colourToken,
  dimensionToken,
  durationToken,
  easingToken,
  fadedToken,
  gradientToken,
  shadowToken,
  textSizeToken,
  weightToken,
  type Token,
} from './token-values';

/** Under `$extensions`: the theme as its brand wrote it, and the mode. */
export const EXTENSION = 'pavilion';

/** The names of the colours that a brand gives, in the group `base`. */
export const BASE_NAMES = { accent: 'accent', secondary: 'secondary', tint: 'tint', lightTint: 'light-tint' };

/** Turns the values whose names have the prefix into tokens, named without it. */
function group<Value>(
  values: Record<string, Value>,
  toToken: (value: Value) => Token,
  prefix = '',
): Record<string, Token> {
  const entries = Object.entries(values).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(entries.map(([name, value]) => [name.slice(prefix.length), toToken(value)]));
}

const pixelsToken = (pixels: number): Token => dimensionToken(`${pixels}px`);

const fontToken = (font: FontChoice): Token => ({
  $type: 'fontFamily',
  $value: [fontName(font), isUploaded(font) ? 'sans-serif' : SHIPPED_FONTS[font].kind],
});

function baseColours(theme: BrandTheme): Record<string, Token> {
  return Object.fromEntries(
    COLOUR_FIELDS.flatMap((field) => {
      const colour = parseColour(theme[field] ?? '');
      return colour ? [[BASE_NAMES[field], colourToken(colour)]] : [];
    }),
  );
}

function componentTokens(theme: BrandTheme, mode: ThemeMode): Record<string, Token> {
  return group({ ...COMPONENT_TOKENS, 'field-bg': EFFECTS[mode]['field-bg'] }, (css) => {
    if (css.startsWith('linear-gradient')) return gradientToken(css);
    return css.startsWith('color-mix') ? fadedToken(css, roleColours(theme, mode)) : colourToken(css);
  });
}

/** One mode of a brand in the Design Tokens format 2025.10, from the values that `themeCss` writes. */
export function designTokens({ name, theme }: { name: string; theme: BrandTheme }, mode: ThemeMode): object {
  const { heading, text } = fontsOf(theme);
  return {
    $schema: 'https://www.designtokens.org/schemas/2025.10/format.json',
    $description: `${name}, ${mode} theme`,
    $extensions: { [EXTENSION]: { mode, theme } },
    base: {
      $description: 'The colours that the brand gives. Change these: the rest are derived.',
      ...baseColours(theme),
    },
    palette: {
      $description: 'What each colour is. In CSS: --palette-NAME',
      ...group(paletteOf(theme, mode), colourToken),
    },
    color: {
      $description: 'What each colour is for. In CSS: --color-NAME',
      ...group(ROLES, (entry) => ({ $type: 'color', $value: `{palette.${entry}}` })),
      ...group(EFFECTS[mode], colourToken, 'color-'),
    },
    component: {
      $description: 'Which role one component takes. In CSS: --NAME',
      ...componentTokens(theme, mode),
    },
    radius: group(radiiPx(theme.radius), pixelsToken),
    space: {
      ...(theme.density === 'roomy' && { $description: `On screens from ${ROOMY_FROM_PX} pixels wide` }),
      ...group(spacesPx(theme.density), pixelsToken),
    },
    font: {
      text: fontToken(text),
      heading: theme.headingFont ? fontToken(heading) : { $type: 'fontFamily', $value: '{font.text}' },
    },
    text: group(SHARED_TOKENS, textSizeToken, 'text-'),
    weight: group(SHARED_TOKENS, weightToken, 'weight-'),
    shadow: group(EFFECTS[mode], shadowToken, 'shadow-'),
    duration: group(SHARED_TOKENS, durationToken, 'duration-'),
    ease: easingToken(SHARED_TOKENS.ease),
  };
}

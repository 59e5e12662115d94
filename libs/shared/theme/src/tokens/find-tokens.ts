import type { FileToken } from './token-tree';

/** Which names a token that plays one part goes by in other people's files. */
interface Naming {
  /** One of these must be in its path. The earlier is the better. */
  named: string[];
  /** None of these may be. */
  never: string[];
}

const VARIATIONS =
  'text on fg foreground content icon link border stroke outline shadow hover hovered pressed active focus disabled subtle muted soft container inverse contrast overlay error danger warning success info'.split(
    ' ',
  );
const GROUNDS = ['background', 'bg', 'canvas', 'page', 'surface'];
const HEADINGS = ['heading', 'headings', 'headline', 'headlines', 'display', 'title', 'h1'];
const CODE = ['mono', 'monospace', 'code', 'icon', 'icons'];

/** These say nothing about which token is the main one. */
const NEUTRAL = new Set(
  'color colors colour colours palette global core base semantic sys md ref theme default main root brand font family families'.split(
    ' ',
  ),
);
/** The step that is the colour itself in a ramp from 50 to 900, from 0 to 100, or from 1 to 12. */
const SHADES = ['500', '600', '400', '40', '60', '9', '6', '5'];
const MIDDLE_SIZES = ['md', 'medium', 'm', 'default', 'base', 'button', 'control'];

const wordsOf = ({ path }: FileToken): string[] =>
  path
    .replace(/([a-z])([A-Z]|\d{2})/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

const has = (token: FileToken, words: string[]): boolean =>
  wordsOf(token).some((word) => words.includes(word));

/** Lower is better: by the name, then by the shade, then by the fewest other words. */
function rankOf(token: FileToken, { named }: Naming): number {
  const words = wordsOf(token);
  const shade = words.findLast((word) => /^\d+$/.test(word));
  const shadeRank = shade === undefined ? 0 : SHADES.indexOf(shade) + 1 || SHADES.length + 1;
  const others = words.filter((word) => word !== shade && !NEUTRAL.has(word) && !named.includes(word));
  return named.findIndex((name) => words.includes(name)) * 1000 + others.length * 10 + shadeRank;
}

function ranked(tokens: FileToken[], naming: Naming): FileToken[] {
  return tokens
    .filter((token) => has(token, naming.named) && !has(token, naming.never))
    .map((token) => ({ token, rank: rankOf(token, naming) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ token }) => token);
}

const isColour = ({ type, value }: FileToken): boolean =>
  type
    ? type === 'color'
    : /^(#|rgb|hsl|oklch|\{)/i.test(typeof value === 'string' ? value : JSON.stringify(value));

function isFont(token: FileToken): boolean {
  if (/^(fontfamil(y|ies)|typography)$/.test(token.type ?? '')) return true;
  return /^(string|text|)$/.test(token.type ?? '') && has(token, ['family', 'families', 'typeface']);
}

const isRadius = (token: FileToken): boolean =>
  token.type === 'borderradius' ||
  (token.type !== 'color' && has(token, ['radius', 'radii', 'corner', 'corners', 'rounded']));

interface FoundTokens {
  accent?: FileToken;
  secondary?: FileToken;
  /** The best first. Only their values tell which is the dark theme's. */
  backgrounds: FileToken[];
  radius?: FileToken;
  headingFont?: FileToken;
  textFont?: FileToken;
}

/** Goes by names alone, and so reads no value. */
export function findTokens(tokens: FileToken[]): FoundTokens {
  const colours = tokens.filter(isColour);
  const never = [...VARIATIONS, ...GROUNDS, 'tertiary'];
  const [accent] = ranked(colours, { named: ['primary', 'accent', 'brand'], never: [...never, 'secondary'] });
  // A file with both a primary and an accent means the accent as its second colour.
  const seconds = accent && has(accent, ['accent']) ? ['secondary'] : ['secondary', 'accent'];
  const fonts = tokens.filter((token) => isFont(token) && !has(token, CODE));
  const textFonts = fonts.filter((token) => !has(token, HEADINGS));
  const radii = tokens.filter((token) => isRadius(token) && !has(token, ['none', 'full', 'pill', 'circle']));
  return {
    accent,
    secondary: ranked(colours, { named: seconds, never })[0],
    backgrounds: ranked(colours, {
      named: GROUNDS,
      never: [...VARIATIONS, 'button', 'accent', 'brand', 'secondary'],
    }),
    radius: ranked(radii, { named: MIDDLE_SIZES, never: [] })[0] ?? radii[Math.floor((radii.length - 1) / 2)],
    headingFont: ranked(fonts, { named: HEADINGS, never: [] })[0],
    textFont:
      ranked(textFonts, { named: ['body', 'text', 'paragraph', 'base', 'sans'], never: [] })[0] ??
      textFonts[0],
  };
}

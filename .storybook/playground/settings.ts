import { FONT_IDS } from '@pavilion/contract';
import { COLOUR_FIELDS, DENSITIES, FONT_FIELDS, parseColour, RADII, type BrandTheme } from '@pavilion/theme';
import { keptFont, keyOfFont } from './kept-fonts';

export interface Settings {
  /** Laid over every brand's theme. Undefined returns a field to its default. */
  changes: Partial<BrandTheme>;
  /** The key under which this browser keeps a loaded brand. */
  loaded?: string;
}

const FIELDS = [...COLOUR_FIELDS, 'radius', 'density', ...FONT_FIELDS] as const;
const NONE = 'none';
const KEPT = 'kept-';

function wordOf(field: keyof BrandTheme, value: BrandTheme[keyof BrandTheme]): string {
  if (value === undefined) return NONE;
  if (typeof value === 'object') return KEPT + keyOfFont(value);
  return COLOUR_FIELDS.some((name) => name === field) ? (parseColour(value)?.slice(1) ?? NONE) : value;
}

async function valueOf(field: keyof BrandTheme, word: string): Promise<BrandTheme[keyof BrandTheme]> {
  if (field === 'radius') return RADII.find((radius) => radius === word);
  if (field === 'density') return DENSITIES.find((density) => density === word);
  if (!field.endsWith('Font')) return parseColour(word) ?? undefined;
  return word.startsWith(KEPT) ? keptFont(word.slice(KEPT.length)) : FONT_IDS.find((id) => id === word);
}

/** As `accent-ff0066_radius-round`. Storybook drops a global from its address if it has other punctuation. */
export function writeSettings({ changes, loaded }: Settings): string {
  const pairs = FIELDS.filter((field) => field in changes).map(
    (field) => `${field}-${wordOf(field, changes[field])}`,
  );
  return [...(loaded ? [`loaded-${loaded}`] : []), ...pairs].join('_');
}

/** What it cannot read is passed over, as is a font that another browser keeps. */
export async function readSettings(text: string): Promise<Settings> {
  const wordFor = (name: string): string | undefined =>
    text
      .split('_')
      .find((pair) => pair.startsWith(`${name}-`))
      ?.slice(name.length + 1);
  const changes: Partial<BrandTheme> = {};
  for (const field of FIELDS) {
    const word = wordFor(field);
    const value = word && (await valueOf(field, word));
    if (value || (word === NONE && field !== 'accent')) Object.assign(changes, { [field]: value });
  }
  return { changes, loaded: wordFor('loaded') };
}

/** The fields in which a theme differs from a brand's own. With no brand, all of them. */
export function changesOf(theme: BrandTheme, own?: BrandTheme): Partial<BrandTheme> {
  const changed = FIELDS.filter((field) => !own || wordOf(field, theme[field]) !== wordOf(field, own[field]));
  return Object.fromEntries(changed.map((field) => [field, theme[field]]));
}

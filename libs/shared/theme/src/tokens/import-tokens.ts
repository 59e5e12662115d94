import { COLOUR_FIELDS, type BrandTheme } from '../brand-theme';
import { parseColour, toneOf } from '../colour';
import { BASE_NAMES, EXTENSION } from './export-tokens';
import { findTokens } from './find-tokens';
import { readColour } from './read-values';
import { ThemeFileError, type Json } from './theme-file';
import type { ThemeImport } from './theme-import';
import { fontReader, readDensity, readRadius, TokenReader } from './token-reader';
import { nodeAt, readTokenFile } from './token-tree';

const BACKGROUNDS_TRIED = 20;
const DEFAULTS = { radius: 'soft', density: 'regular', textFont: 'inter' } as const;

/** Where the tokens still say what the brand wrote, its spelling and its omissions are kept. */
function respell({ file, result: { fields } }: TokenReader): void {
  const written = (field: string): unknown => nodeAt(file.json, ['$extensions', EXTENSION, 'theme', field]);
  for (const field of COLOUR_FIELDS) {
    const colour = written(field);
    if (typeof colour === 'string' && parseColour(colour) === fields[field]) fields[field] = colour;
  }
  for (const field of ['radius', 'density', 'textFont'] as const) {
    if (fields[field] === DEFAULTS[field] && written(field) === undefined) fields[field] = undefined;
  }
}

/** A file that we exported, perhaps edited since. Tokens Studio puts it inside a set, whose name is the prefix. */
function takeOurs(reader: TokenReader, prefix: string, current: BrandTheme): void {
  const { file, result } = reader;
  const at = (path: string): ReturnType<typeof file.tokens.get> => file.tokens.get(prefix + path);
  for (const field of COLOUR_FIELDS) {
    const token = at(`base.${BASE_NAMES[field]}`);
    if (token) reader.take(field, token, readColour);
    else result.fields[field] = undefined;
  }
  reader.take('radius', at('radius.md'), readRadius);
  reader.take('density', at('space.4'), readDensity);
  reader.take('textFont', at('font.text'), fontReader(current));
  if (at('font.heading')?.value === '{font.text}') result.fields.headingFont = undefined;
  else reader.take('headingFont', at('font.heading'), fontReader(current));
  respell(reader);
}

function takeByNames(reader: TokenReader, current: BrandTheme): void {
  const found = findTokens([...reader.file.tokens.values()]);
  const backgrounds = found.backgrounds.slice(0, BACKGROUNDS_TRIED).flatMap((token) => {
    const colour = reader.peek(token, readColour);
    return typeof colour === 'string' ? { token, lightness: toneOf(colour).l } : [];
  });
  reader.take('accent', found.accent, readColour);
  reader.take('secondary', found.secondary, readColour);
  reader.take('tint', backgrounds.find(({ lightness }) => lightness < 0.4)?.token, readColour);
  reader.take('lightTint', backgrounds.find(({ lightness }) => lightness > 0.85)?.token, readColour);
  reader.take('radius', found.radius, readRadius);
  reader.take('headingFont', found.headingFont, fontReader(current));
  reader.take('textFont', found.textFont, fontReader(current));
  if (!found.accent) reader.result.left.push('No accent: no colour is named primary, accent or brand.');
}

/** The base colours, corners and fonts of a file in the Design Tokens format, or in Tokens Studio's older form. */
export function importTokens(json: Json, current: BrandTheme): ThemeImport {
  const reader = new TokenReader(readTokenFile(json));
  const { tokens } = reader.file;
  if (tokens.size === 0)
    throw new ThemeFileError('This file has no design tokens: nothing in it has a "$value" or a "value".');
  const prefix = [...tokens.keys()]
    .filter((path) => path.endsWith('base.accent'))
    .map((path) => path.slice(0, -'base.accent'.length))
    .find((start) => tokens.has(`${start}palette.accent-solid`));
  if (prefix === undefined) takeByNames(reader, current);
  else takeOurs(reader, prefix, current);

  const { result, unusedCount } = reader;
  if (Object.keys(result.sources).length === 0)
    throw new ThemeFileError(`Nothing was taken. ${result.left.join(' ')}`);
  if (unusedCount > 0) {
    const others = unusedCount === 1 ? '1 other token' : `${unusedCount} other tokens`;
    result.left.push(
      `${others}: the other colours are derived from these, and sizes, shadows and motion are fixed.`,
    );
  }
  return result;
}

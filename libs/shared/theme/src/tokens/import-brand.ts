import { FONT_IDS } from '@pavilion/contract';
import { BRAND_EXPORT, MAX_FONT_BYTES } from '@pavilion/contract/studio';
import {
  COLOUR_FIELDS,
  DENSITIES,
  FONT_FIELDS,
  RADII,
  type BrandTheme,
  type UploadedFont,
} from '../brand-theme';
import { parseColour } from '../colour';
import { excerpt, isObject, ThemeFileError, type Json } from './theme-file';
import type { ThemeImport } from './theme-import';
import { nodeAt } from './token-tree';

/** Keeps a font's file and says where, or throws an error that says why not. */
export type StoreFont = (font: { name: string; bytes: Uint8Array<ArrayBuffer> }) => Promise<UploadedFont>;

export const isBrandExport = (json: Json): boolean => json.format === BRAND_EXPORT.format;

/** The content of one of an exported brand's files. */
export function exportedFile(json: Json, address: string): Uint8Array<ArrayBuffer> {
  const base64 = nodeAt(json, ['files', address]);
  if (typeof base64 !== 'string') throw new ThemeFileError(`The exported brand lacks ${excerpt(address)}.`);
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    throw new ThemeFileError(`The exported brand’s ${excerpt(address)} is damaged.`);
  }
}

function isGood(field: keyof BrandTheme, value: unknown): boolean {
  const choices = { radius: RADII, density: DENSITIES, headingFont: FONT_IDS, textFont: FONT_IDS }[
    field as string
  ];
  return (
    typeof value === 'string' &&
    (choices ? choices.some((choice) => choice === value) : parseColour(value) !== null)
  );
}

/** The whole theme of an exported brand, with its uploaded fonts stored afresh. */
export async function importBrandTheme(json: Json, storeFont: StoreFont | undefined): Promise<ThemeImport> {
  if (json.version !== BRAND_EXPORT.version) {
    throw new ThemeFileError(
      'This brand was exported in a form that this release of Pavilion does not know.',
    );
  }
  const theme = nodeAt(json, ['definition', 'theme']);
  if (!isObject(theme) || !isGood('accent', theme.accent)) {
    throw new ThemeFileError('This exported brand has no theme with an accent colour.');
  }

  const stored = new Map<string, UploadedFont>();
  async function fontOf({ name, url }: Json): Promise<UploadedFont> {
    if (!storeFont) throw new ThemeFileError('Fonts cannot be uploaded here.');
    const address = String(url);
    const bytes = exportedFile(json, address);
    if (bytes.length > MAX_FONT_BYTES) throw new ThemeFileError('The font’s file is too large.');
    const font = stored.get(address) ?? (await storeFont({ name: excerpt(String(name)), bytes }));
    stored.set(address, font);
    return font;
  }

  const result: ThemeImport = { fields: {}, sources: {}, left: [] };
  for (const field of [...COLOUR_FIELDS, 'radius', 'density', ...FONT_FIELDS] as const) {
    const value = theme[field];
    try {
      const isFile = isObject(value) && field.endsWith('Font');
      if (!isFile && value !== undefined && !isGood(field, value)) {
        throw new ThemeFileError(`${excerpt(JSON.stringify(value))} is not a value that it can have.`);
      }
      Object.assign(result.fields, { [field]: isFile ? await fontOf(value) : value });
      if (value !== undefined) result.sources[field] = `theme.${field}`;
    } catch (error) {
      result.left.push(`theme.${field}: ${(error as Error).message}`);
    }
  }
  result.left.push('The brand’s name, pictures, words and rules: only its theme is read here.');
  return result;
}

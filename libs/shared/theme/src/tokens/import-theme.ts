import { MAX_BRAND_EXPORT_BYTES } from '@pavilion/contract/studio';
import type { BrandTheme } from '../brand-theme';
import { importBrandTheme, isBrandExport, type StoreFont } from './import-brand';
import { importTokens } from './import-tokens';
import { MAX_TOKEN_FILE_BYTES, parseThemeFile, ThemeFileError, type Json } from './theme-file';
import type { ThemeImport } from './theme-import';

interface ChosenFile {
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A file of design tokens, or an exported brand. */
export async function readThemeFile(file: ChosenFile): Promise<Json> {
  const tooLarge = new ThemeFileError(
    `This file is too large: tokens can be ${MAX_TOKEN_FILE_BYTES / 1024 ** 2} MB, and an exported brand ${MAX_BRAND_EXPORT_BYTES / 1e6} MB.`,
  );
  if (file.size > MAX_BRAND_EXPORT_BYTES) throw tooLarge;
  const json = parseThemeFile(new Uint8Array(await file.arrayBuffer()));
  if (file.size > MAX_TOKEN_FILE_BYTES && !isBrandExport(json)) throw tooLarge;
  return json;
}

/** Takes what a theme can use from the file. If that is nothing, it throws an error that says why. */
export async function importTheme(
  file: ChosenFile,
  current: BrandTheme,
  storeFont?: StoreFont,
): Promise<ThemeImport> {
  const json = await readThemeFile(file);
  return isBrandExport(json) ? importBrandTheme(json, storeFont) : importTokens(json, current);
}

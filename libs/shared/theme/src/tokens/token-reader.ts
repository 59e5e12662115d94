import { FONT_IDS } from '@pavilion/contract';
import {
  DENSITIES,
  RADII,
  type BrandTheme,
  type Density,
  type FontChoice,
  type Radius,
} from '../brand-theme';
import { fontName, isUploaded } from '../fonts';
import { radiiPx, spacesPx } from '../scales';
import { readFamily, readPixels } from './read-values';
import { resolveToken } from './resolve-token';
import { excerpt, ThemeFileError } from './theme-file';
import type { ThemeImport } from './theme-import';
import type { FileToken, TokenFile } from './token-tree';

const nearest = <Choice>(
  choices: readonly Choice[],
  sizeOf: (choice: Choice) => number,
  size: number,
): Choice =>
  choices.reduce((best, choice) =>
    Math.abs(sizeOf(choice) - size) < Math.abs(sizeOf(best) - size) ? choice : best,
  );

/** From a button's corner. */
export const readRadius = (value: unknown): Radius =>
  nearest(RADII, (radius) => radiiPx(radius).md, readPixels(value));

/** From `space.4`. */
export const readDensity = (value: unknown): Density =>
  nearest(DENSITIES, (density) => spacesPx(density)[4] ?? 0, readPixels(value));

const plain = (family: string): string => family.toLowerCase().replace(/variable|\bvar\b|[\s_-]/g, '');

/** Tokens only name a font, so it must be one that ships or that the theme already has. */
export const fontReader =
  ({ headingFont, textFont }: BrandTheme) =>
  (value: unknown): FontChoice => {
    const family = readFamily(value);
    const known = [...[headingFont, textFont].filter(isUploaded), ...FONT_IDS];
    const font = known.find((candidate) => plain(fontName(candidate)) === plain(family));
    if (!font)
      throw new ThemeFileError(`${excerpt(family)} is not one of our fonts, so upload it as a WOFF2 file`);
    return font;
  };

/** Gathers an import from a file's tokens. A token that cannot be read is noted, and the rest are still taken. */
export class TokenReader {
  readonly result: ThemeImport = { fields: {}, sources: {}, left: [] };
  private readonly used = new Set<FileToken>();

  constructor(readonly file: TokenFile) {}

  get unusedCount(): number {
    return this.file.tokens.size - this.used.size;
  }

  /** The token's value, or the error that says why it has none. */
  peek<Value>(token: FileToken, read: (value: unknown) => Value): Value | ThemeFileError {
    try {
      return read(resolveToken(this.file, token));
    } catch (error) {
      if (error instanceof ThemeFileError) return error;
      throw error;
    }
  }

  take<Field extends keyof BrandTheme>(
    field: Field,
    token: FileToken | undefined,
    read: (value: unknown) => BrandTheme[Field],
  ): void {
    if (!token) return;
    this.used.add(token);
    const value = this.peek(token, read);
    if (value instanceof ThemeFileError) {
      this.result.left.push(`${excerpt(token.path)}: ${value.message}.`);
      return;
    }
    this.result.fields[field] = value;
    this.result.sources[field] = excerpt(token.path);
  }
}

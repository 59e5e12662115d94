import type { BrandTheme } from '../brand-theme';

export interface ThemeImport {
  /** To lay over the present theme. Undefined returns a field to its default. */
  fields: Partial<BrandTheme>;
  /** Where in the file each field was found. */
  sources: Partial<Record<keyof BrandTheme, string>>;
  /** What was not taken, and why. */
  left: string[];
}

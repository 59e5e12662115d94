import type { BrandDefinition } from '@pavilion/contract';
import { roleColours, themeCss } from '@pavilion/theme';

interface BrandLook {
  /** The tokens of both themes. */
  css: string;
  background: string;
}

export const lookOf = ({ theme }: BrandDefinition): BrandLook => ({
  css: themeCss(theme),
  background: roleColours(theme, 'dark').bg,
});

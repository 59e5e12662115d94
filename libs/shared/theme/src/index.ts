export {
  COLOUR_FIELDS,
  DENSITIES,
  FONT_FIELDS,
  RADII,
  THEME_MODES,
  type BrandTheme,
  type ColourField,
  type FontChoice,
  type ThemeMode,
  type UploadedFont,
} from './brand-theme';
export { parseColour } from './colour';
export { contrastReport, type ContrastFigure } from './contrast-report';
export { fontName, fontsInUse, hasTabularFigures, isUploaded } from './fonts';
export { familyOf } from './fonts-css';
export { paletteOf } from './palette';
export { ROLES, roleColours, type RoleColours } from './roles';
export { COMPONENT_TOKENS, themeCss } from './theme-css';
export { designTokens } from './tokens/export-tokens';
export { exportedFile, isBrandExport } from './tokens/import-brand';
export { importTheme, readThemeFile } from './tokens/import-theme';
export type { ThemeImport } from './tokens/theme-import';

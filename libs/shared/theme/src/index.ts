export { THEME_MODES, type BrandTheme, type ThemeMode } from './brand-theme';
export { parseColour } from './colour';
export { contrastReport, type ContrastFigure } from './contrast-report';
export { paletteOf } from './palette';
export { ROLES, roleColours, type RoleColours } from './roles';
export { COMPONENT_TOKENS, themeCss } from './theme-css';

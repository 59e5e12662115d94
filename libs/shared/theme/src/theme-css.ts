import type { BrandTheme, Density, ThemeMode } from './brand-theme';
import { fontsCss } from './fonts-css';
import { paletteOf } from './palette';
import { ROLES } from './roles';
import { radiiPx, ROOMY_FROM_PX, SHARED_TOKENS, spacesPx } from './scales';

/** The third tier: one component's colours, which a stylesheet may override without touching a role. */
export const COMPONENT_TOKENS = {
  'header-bg': 'var(--color-surface)',
  'card-bg': 'var(--color-surface)',
  'card-border': 'color-mix(in srgb,var(--color-border) 70%,transparent)',
  'panel-bg': 'var(--color-surface)',
  'field-border': 'var(--color-border-strong)',
  'price-back-bg': 'var(--color-back)',
  'price-lay-bg': 'var(--color-lay)',
  'price-flash': 'var(--color-flash)',
  'skeleton-bg': 'var(--color-surface-hover)',
  'gradient-art': 'linear-gradient(115deg,var(--color-art-deep) 20%,var(--color-art-mid))',
};

/** The tokens that differ by theme and come from no palette. */
export const EFFECTS = {
  dark: {
    'color-scrim': '#000000a8',
    'field-bg': 'var(--color-bg)',
    'shadow-sm': '0 1px 2px #0000004d',
    'shadow-md': '0 6px 20px #00000066',
    'shadow-lg': '0 18px 56px #00000099',
  },
  light: {
    'color-scrim': '#0b0d1473',
    'field-bg': 'var(--color-surface)',
    'shadow-sm': '0 1px 2px #0b0d140f',
    'shadow-md': '0 6px 20px #0b0d141f',
    'shadow-lg': '0 18px 56px #0b0d1433',
  },
};

const declare = (tokens: Record<string, string | number>, prefix = '', unit = ''): string =>
  Object.entries(tokens)
    .map(([name, value]) => `--${prefix}${name}:${value}${unit};`)
    .join('');

function spaceCss({ density = 'regular' }: BrandTheme, selector: string): string {
  const rule = (name: Density): string => `${selector}{${declare(spacesPx(name), 'space-', 'px')}}`;
  return density === 'roomy'
    ? `${rule('regular')}@media (min-width:${ROOMY_FROM_PX}px){${rule('roomy')}}`
    : rule(density);
}

/** A brand's tokens as CSS variables. The element is dark unless it has `data-theme="light"`. */
export function themeCss(theme: BrandTheme, selector = ':root'): string {
  const radii = declare(radiiPx(theme.radius), 'radius-', 'px');
  const roles = Object.entries(ROLES).map(([role, entry]) => `--color-${role}:var(--palette-${entry});`);
  const modeTokens = (mode: ThemeMode): string =>
    `color-scheme:${mode};${declare(paletteOf(theme, mode), 'palette-')}${declare(EFFECTS[mode])}`;
  return [
    `${selector}{${roles.join('')}${declare(COMPONENT_TOKENS)}${radii}${declare(SHARED_TOKENS)}}`,
    `${selector},${selector}[data-theme='dark']{${modeTokens('dark')}}`,
    `${selector}[data-theme='light']{${modeTokens('light')}}`,
    spaceCss(theme, selector),
    fontsCss(theme, selector),
  ].join('\n');
}

import type { Density, Radius } from './brand-theme';

/** The same in every brand, by the name of the CSS variable. */
export const SHARED_TOKENS = {
  'text-2xs': '0.6875rem',
  'text-xs': '0.75rem',
  'text-sm': '0.8125rem',
  'text-md': '0.875rem',
  'text-lg': '1rem',
  'text-xl': '1.25rem',
  'text-2xl': '1.5rem',
  'text-3xl': '2rem',
  'text-4xl': 'clamp(1.875rem,1.3rem + 2.4vw,3.25rem)',
  'weight-medium': '500',
  'weight-semibold': '600',
  'weight-bold': '700',
  'duration-fast': '120ms',
  'duration-base': '220ms',
  'duration-slow': '700ms',
  ease: 'cubic-bezier(0.2,0.8,0.2,1)',
};

const RADII_PX = {
  sharp: { sm: 3, md: 5, lg: 8, xl: 12 },
  soft: { sm: 6, md: 8, lg: 12, xl: 18 },
  round: { sm: 8, md: 12, lg: 18, xl: 26 },
};

export const radiiPx = (radius: Radius = 'soft'): Record<'sm' | 'md' | 'lg' | 'xl' | 'full', number> => ({
  ...RADII_PX[radius],
  full: 999,
});

const SPACES_PX: Record<Density, Record<number, number>> = {
  compact: { 1: 4, 2: 6, 3: 10, 4: 12, 5: 16, 6: 18, 8: 24, 10: 32, 12: 40, 16: 48 },
  regular: { 1: 4, 2: 8, 3: 12, 4: 16, 5: 20, 6: 24, 8: 32, 10: 40, 12: 48, 16: 64 },
  roomy: { 1: 4, 2: 9, 3: 14, 4: 20, 5: 26, 6: 32, 8: 42, 10: 52, 12: 62, 16: 84 },
};

export const spacesPx = (density: Density = 'regular'): Record<number, number> => SPACES_PX[density];

/** A narrower screen has no room to spare: a result and the main button must stay in view. */
export const ROOMY_FROM_PX = 1200;

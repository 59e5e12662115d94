import type { Focus } from '@pavilion/contract';
import type { BrandTheme } from '@pavilion/theme';

/** Each has its own type, surfaces, corners and spacing, so that brands of one colour still look like different companies. */
export const STARTING_THEMES: Record<Focus, Omit<BrandTheme, 'accent'>> = {
  sports: {
    tint: '#14306e',
    headingFont: 'space-grotesk',
    textFont: 'inter',
    radius: 'soft',
    density: 'regular',
  },
  cricket: {
    tint: '#14301e',
    lightTint: '#dfe8c8',
    headingFont: 'oswald',
    textFont: 'inter',
    radius: 'sharp',
    density: 'compact',
  },
  casino: {
    tint: '#4a0f35',
    lightTint: '#ecd2bd',
    headingFont: 'playfair-display',
    textFont: 'nunito',
    radius: 'round',
    density: 'roomy',
  },
};

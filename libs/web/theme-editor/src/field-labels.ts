import type { BrandTheme } from '@pavilion/theme';

export const FIELD_LABELS: Record<keyof BrandTheme, string> = {
  accent: 'Accent',
  secondary: 'Second colour',
  tint: 'Background tint',
  lightTint: 'Light theme’s tint',
  radius: 'Corners',
  density: 'Density',
  headingFont: 'Heading font',
  textFont: 'Text font',
};

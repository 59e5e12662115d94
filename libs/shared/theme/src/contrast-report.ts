import type { BrandTheme, ThemeMode } from './brand-theme';
import { contrast } from './colour';
import { CONTROL_CONTRAST, TEXT_CONTRAST } from './palette';
import { type Role, roleColours } from './roles';

export interface ContrastFigure {
  foreground: Role;
  background: Role;
  ratio: number;
  required: number;
}

const PAGES: Role[] = ['bg', 'surface', 'surface-sunken'];
const SURFACES: Role[] = [...PAGES, 'surface-raised', 'surface-hover'];
const SOFT_FILLS = (['accent', 'positive', 'negative', 'warning', 'back', 'lay'] as const).map(
  (name): Role => `${name}-soft`,
);
const TEXTS: Role[] = [
  'text',
  'text-muted',
  'accent-text',
  'positive',
  'negative',
  'warning',
  'back-text',
  'lay-text',
];
const SERIES = [1, 2, 3, 4, 5, 6, 7, 8].map((index) => `series-${index}` as Role);

/** Every pairing that the design system allows, with the ratio that WCAG AA asks of it. */
const PAIRINGS: [foregrounds: Role[], backgrounds: Role[], required: number][] = [
  [TEXTS, [...SURFACES, ...SOFT_FILLS], TEXT_CONTRAST],
  [['on-accent'], ['accent', 'accent-hover'], TEXT_CONTRAST],
  [['on-price'], ['back', 'lay', 'flash', ...SERIES], TEXT_CONTRAST],
  [['text'], ['back-second', 'back-third', 'lay-second', 'lay-third'], TEXT_CONTRAST],
  [['on-art', 'on-art-muted', 'art-glow', 'art-spark'], ['art-deep', 'art-mid'], TEXT_CONTRAST],
  [['accent', 'border-strong', 'focus'], PAGES, CONTROL_CONTRAST],
];

export function contrastReport(theme: BrandTheme, mode: ThemeMode): ContrastFigure[] {
  const colours = roleColours(theme, mode);
  return PAIRINGS.flatMap(([foregrounds, backgrounds, required]) =>
    foregrounds.flatMap((foreground) =>
      backgrounds.map((background) => ({
        foreground,
        background,
        required,
        ratio: contrast(colours[foreground], colours[background]),
      })),
    ),
  );
}

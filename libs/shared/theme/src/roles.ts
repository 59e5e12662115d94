import type { BrandTheme, ThemeMode } from './brand-theme';
import { paletteOf } from './palette';

/** The second tier: what a colour is for (`--color-ROLE`), and the palette entry behind it. */
export const ROLES = {
  bg: 'neutral-2',
  surface: 'neutral-3',
  'surface-raised': 'neutral-4',
  'surface-sunken': 'neutral-1',
  'surface-hover': 'neutral-5',
  border: 'neutral-6',
  'border-strong': 'neutral-7',
  'text-muted': 'neutral-8',
  text: 'neutral-9',
  accent: 'accent-solid',
  'accent-hover': 'accent-hover',
  'on-accent': 'accent-label',
  'accent-text': 'accent-text',
  'accent-soft': 'accent-soft',
  focus: 'accent-text',
  positive: 'green-text',
  'positive-soft': 'green-soft',
  negative: 'red-text',
  'negative-soft': 'red-soft',
  warning: 'amber-text',
  'warning-soft': 'amber-soft',
  info: 'blue-text',
  'info-soft': 'blue-soft',
  back: 'blue-1',
  'back-second': 'blue-2',
  'back-third': 'blue-3',
  'back-soft': 'blue-soft',
  'back-text': 'blue-text',
  lay: 'pink-1',
  'lay-second': 'pink-2',
  'lay-third': 'pink-3',
  'lay-soft': 'pink-soft',
  'lay-text': 'pink-text',
  flash: 'yellow',
  'on-price': 'black',
  'art-deep': 'art-deep',
  'art-mid': 'art-mid',
  'art-glow': 'art-glow',
  'art-spark': 'art-spark',
  'on-art': 'white',
  'on-art-muted': 'art-haze',
  paper: 'white',
  ink: 'black',
  'series-1': 'series-1',
  'series-2': 'series-2',
  'series-3': 'series-3',
  'series-4': 'series-4',
  'series-5': 'series-5',
  'series-6': 'series-6',
  'series-7': 'series-7',
  'series-8': 'series-8',
} as const;

export type Role = keyof typeof ROLES;
export type RoleColours = Record<Role, string>;

export function roleColours(theme: BrandTheme, mode: ThemeMode): RoleColours {
  const palette = paletteOf(theme, mode);
  const entries = Object.entries(ROLES).map(([role, entry]) => [role, palette[entry]]);
  return Object.fromEntries(entries) as RoleColours;
}

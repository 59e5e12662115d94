import type { BrandTheme, ThemeMode } from './brand-theme';
import { contrast, hex, legible, type Tone, toneOf } from './colour';
import { type Seeds, seedsOf } from './seeds';

export const TEXT_CONTRAST = 4.5;
export const CONTROL_CONTRAST = 3;

export type Palette = Record<string, string>;

const WHITE = '#ffffff';
const MAX_TINT_CHROMA = 0.045;
const SERIES_HUES = [243, 155, 80, 2, 300, 195, 48, 120];

/** These hues are the same in every brand, so that back is always blue and lay always pink. */
const FIXED_HUES = { green: 155, red: 25, amber: 75, blue: 243, pink: 354 };

/** Neutral steps 1 to 6: their lightness, and the share of the tint's chroma that each takes. */
const NEUTRALS = {
  dark: { l: [0.145, 0.17, 0.215, 0.255, 0.29, 0.31], c: [0.75, 0.85, 1, 1.05, 1.1, 1.05] },
  light: { l: [0.945, 0.965, 0.997, 0.98, 0.935, 0.895], c: [0.4, 0.32, 0.05, 0.2, 0.42, 0.5] },
};

/** The best price, the second and the third. */
const PRICES = {
  dark: { l: [0.79, 0.37, 0.31], c: [0.115, 0.08, 0.06] },
  light: { l: [0.83, 0.91, 0.945], c: [0.1, 0.05, 0.03] },
};

const numbered = (name: string, colours: string[]): Palette =>
  Object.fromEntries(colours.map((colour, index) => [`${name}-${index + 1}`, colour]));

/** A pale colour that is only darkened turns drab, and an orange one brown. So it gains chroma and leans to red. */
function deepened(accent: Tone): Tone {
  const paleness = Math.min(1, Math.max(0, (accent.l - 0.65) / 0.15));
  const lean = accent.h > 50 && accent.h < 112 ? 20 : 0;
  return { l: accent.l, c: accent.c * (1 + 0.35 * paleness), h: accent.h - lean * paleness };
}

/** The accent stays as given where it can: a button must show on the page, and its label on the button. */
function accentFills(accent: Tone, surfaces: string[], mode: ThemeMode): Palette {
  const away = mode === 'dark' ? 'light' : 'dark';
  const start = { ...accent, l: Math.min(0.97, Math.max(0.2, accent.l)) };
  const visible = legible(start, surfaces, CONTROL_CONTRAST, away);
  const takesWhite = mode === 'light' || contrast(visible, WHITE) >= TEXT_CONTRAST;
  const label = takesWhite ? WHITE : hex({ l: 0.16, c: Math.min(accent.c, 0.03), h: accent.h });
  const isReadable = contrast(visible, label) >= TEXT_CONTRAST;
  const solid = isReadable ? visible : legible(toneOf(visible), [label], TEXT_CONTRAST, away);
  const { l } = toneOf(solid);
  return {
    'accent-solid': solid,
    'accent-hover': hex({ ...accent, l: takesWhite ? l - 0.05 : Math.min(l + 0.05, 1) }),
    'accent-label': label,
  };
}

/** Heroes, banners and scoreboards are dark in both themes. */
function artColours({ accent, secondary, tint }: Seeds): Palette {
  const sky = { h: tint.dark.h, c: Math.min(tint.dark.c * 2.2, 0.09) };
  return {
    'art-deep': hex({ ...sky, l: 0.2, c: sky.c * 0.7 }),
    'art-mid': hex({ ...sky, l: 0.33 }),
    'art-glow': hex({ ...accent, l: Math.min(Math.max(accent.l, 0.78), 0.9) }),
    'art-spark': hex({ ...secondary, l: Math.min(Math.max(secondary.l, 0.76), 0.9) }),
    'art-haze': hex({ ...sky, l: 0.86, c: sky.c * 0.3 }),
  };
}

/** The first tier: every colour of one theme, named for what it is and not for its use. */
export function paletteOf(theme: BrandTheme, mode: ThemeMode): Palette {
  const seeds = seedsOf(theme);
  const isDark = mode === 'dark';
  const away = isDark ? 'light' : 'dark';
  const accent = isDark ? seeds.accent : deepened(seeds.accent);
  const neutral = (l: number, share: number): Tone => ({
    l,
    c: Math.min(seeds.tint[mode].c, MAX_TINT_CHROMA) * share,
    h: seeds.tint[mode].h,
  });
  const steps = NEUTRALS[mode].l.map((l, index) => hex(neutral(l, NEUTRALS[mode].c[index] ?? 1)));
  const surfaces = steps.slice(0, 5);

  const hues = [
    ...Object.entries(FIXED_HUES).map(([name, h]) => ({ name, l: isDark ? 0.78 : 0.54, c: 0.16, h })),
    { name: 'accent', ...accent, l: Math.min(0.92, Math.max(0.3, accent.l)) },
  ].map(({ name, ...tone }) => ({
    name,
    tone,
    soft: hex({ h: tone.h, l: isDark ? 0.29 : 0.945, c: Math.min(tone.c, isDark ? 0.05 : 0.032) }),
  }));
  const backgrounds = [...surfaces, ...hues.map(({ soft }) => soft)];
  const text = (tone: Tone): string => legible(tone, backgrounds, TEXT_CONTRAST, away);
  const price = (h: number): string[] =>
    PRICES[mode].l.map((l, index) => hex({ l, c: PRICES[mode].c[index] ?? 0, h }));
  const series = SERIES_HUES.map((h) => hex({ l: isDark ? 0.77 : 0.72, c: 0.13, h }));

  return {
    ...numbered('neutral', [
      ...steps,
      legible(neutral(isDark ? 0.45 : 0.7, 0.8), surfaces.slice(0, 4), CONTROL_CONTRAST, away),
      text(neutral(isDark ? 0.75 : 0.48, 0.7)),
      text(neutral(isDark ? 0.965 : 0.22, isDark ? 0.2 : 0.8)),
    ]),
    ...accentFills(accent, surfaces.slice(0, 3), mode),
    ...Object.fromEntries(
      hues.flatMap(({ name, tone, soft }) => [
        [`${name}-soft`, soft],
        [`${name}-text`, text(tone)],
      ]),
    ),
    ...numbered('blue', price(FIXED_HUES.blue)),
    ...numbered('pink', price(FIXED_HUES.pink)),
    ...numbered('series', series),
    ...artColours(seeds),
    yellow: hex({ l: 0.91, c: 0.15, h: 97 }),
    white: WHITE,
    black: '#0b0d14',
  };
}

import type { Focus } from '@pavilion/contract';
import { type BrandTheme, roleColours } from '@pavilion/theme';
import { drawIcon, drawLogo } from './art/marks';
import { drawBanners, drawHero } from './art/pictures';

interface Subject {
  id: string;
  name: string;
  theme: BrandTheme;
  focus?: Focus;
}

/** SVG text, under the names of a definition's fields. */
export interface BrandArt {
  logos: { dark: string; light: string };
  icon: string;
  heroArt: string;
  bannerArt: string[];
}

/** The same subject always gives the same pictures. */
export function drawBrand({ id, theme }: Subject): BrandArt {
  const dark = roleColours(theme, 'dark');
  const { inplay, exchange, demo, control } = drawBanners(dark);
  return {
    logos: { dark: drawLogo(id, dark), light: drawLogo(id, roleColours(theme, 'light')) },
    icon: drawIcon(id, dark),
    heroArt: drawHero(id, dark),
    bannerArt: [inplay, exchange, demo, control],
  };
}

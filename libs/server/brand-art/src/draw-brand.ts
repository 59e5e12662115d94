import { BANNER_PICTURES, type Focus } from '@pavilion/contract';
import { type BrandTheme, roleColours, type ThemeMode } from '@pavilion/theme';
import { drawBanners } from './art/banners';
import { drawCricketGround } from './art/cricket-ground';
import { drawGamingRoom } from './art/gaming-room';
import { drawMarks } from './art/marks';
import { paintsOf } from './art/paints';
import { drawStadium } from './art/stadium';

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

const HEROES = { sports: drawStadium, cricket: drawCricketGround, casino: drawGamingRoom };

/** The same subject always gives the same pictures. */
export function drawBrand({ id, name, theme, focus = 'sports' }: Subject): BrandArt {
  const paints = paintsOf(id, theme);
  const marks = drawMarks({ id, name }, paints, focus);
  const logoFor = (mode: ThemeMode): string => marks.logo(roleColours(theme, mode).text);
  const banners = drawBanners(paints, focus);
  return {
    logos: { dark: logoFor('dark'), light: logoFor('light') },
    icon: marks.icon,
    heroArt: HEROES[focus](paints),
    bannerArt: BANNER_PICTURES.map((picture) => banners[picture]),
  };
}

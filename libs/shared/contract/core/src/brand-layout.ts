import { type Focus, focusOf } from './brand';
import type { BrandDefinition } from './brand-shapes';

/** The home page's sections that no brand can hide: they tell a player of a break, a limit or a check that is due. */
export const PROTECTIVE_SECTIONS: readonly string[] = ['verification', 'next-step'];

/** The sample banners' pictures, in the order of `bannerArt`. */
export const BANNER_PICTURES = ['inplay', 'exchange', 'demo', 'control', 'tables', 'slots'] as const;
export type BannerPicture = (typeof BANNER_PICTURES)[number];

/** What comes first under each focus, and the home sections that it shows only if `homeOrder` names them. */
const STARTS: Record<Focus, { menu: string[]; home: string[]; optional: string[] }> = {
  sports: { menu: [], home: [], optional: ['match-centre', 'game-shelves'] },
  cricket: {
    menu: ['/cricket', '/inplay'],
    home: ['verification', 'next-step', 'match-centre', 'in-play', 'open-bets'],
    optional: ['game-shelves'],
  },
  casino: {
    menu: ['/casino', '/livecasino', '/slots', '/promotion'],
    home: ['verification', 'next-step', 'games', 'banners', 'game-shelves', 'offers'],
    optional: ['match-centre', 'in-play'],
  },
};

type Chosen = 'focus' | 'menuOrder' | 'homeOrder' | 'homeHidden' | 'sideRail';
export type Layout = Required<Pick<BrandDefinition, Chosen>>;

/** What a brand chose, and after it what its focus brings. An order may name a thing twice: the first counts. */
export function layoutOf(brand: Pick<BrandDefinition, Chosen | 'features'>): Layout {
  const { menuOrder = [], homeOrder, homeHidden = [] } = brand;
  const focus = focusOf(brand);
  const { menu, home, optional } = STARTS[focus];
  return {
    focus,
    menuOrder: [...menuOrder, ...menu],
    homeOrder: [...homeOrder, ...home],
    homeHidden: [
      ...homeHidden.filter((id) => !PROTECTIVE_SECTIONS.includes(id)),
      ...optional.filter((id) => !homeOrder.includes(id)),
    ],
    sideRail: brand.sideRail ?? (focus === 'casino' ? 'games' : 'sports'),
  };
}

/** Sorts by this. What an order names comes before all else, which keeps its `own` place. */
export const placeIn = (order: readonly string[], name: string, own: number): number =>
  order.includes(name) ? order.indexOf(name) - 1000 : own;

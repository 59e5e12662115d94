import type { FeatureId, Focus } from '@pavilion/contract';

// The back office holds no feature's manifest. A test holds these lists to the manifests.

export interface MenuPart {
  to: string;
  label: string;
  area: 'main' | 'footerHelp' | 'footerLegal';
  feature: FeatureId;
  focuses?: Focus[];
}

/** What `menuOrder` can name, in the order that a site has by itself. */
export const MENU_PARTS: MenuPart[] = [
  { to: '/cricket', label: 'Cricket', area: 'main', feature: 'sports-exchange', focuses: ['cricket'] },
  { to: '/sports', label: 'Sports', area: 'main', feature: 'sports-exchange' },
  { to: '/inplay', label: 'Live Sports', area: 'main', feature: 'sports-exchange' },
  { to: '/casino', label: 'Casino', area: 'main', feature: 'casino' },
  { to: '/livecasino', label: 'Live Casino', area: 'main', feature: 'casino' },
  { to: '/slots', label: 'Slots', area: 'main', feature: 'casino', focuses: ['casino'] },
  { to: '/spmsports/esports', label: 'E-Sports', area: 'main', feature: 'sportsbook' },
  { to: '/spmsports/virtual', label: 'Virtual', area: 'main', feature: 'sportsbook' },
  { to: '/sportsbook2', label: 'Sportsbook', area: 'main', feature: 'sportsbook' },
  { to: '/results', label: 'Results', area: 'main', feature: 'sports-exchange' },
  { to: '/promotion', label: 'Promotions', area: 'main', feature: 'bonus' },
  { to: '/affiliate', label: 'Affiliate', area: 'main', feature: 'referral' },
  { to: '/help', label: 'Help', area: 'footerHelp', feature: 'content' },
  { to: '/contactus', label: 'Contact Us', area: 'footerHelp', feature: 'content' },
  { to: '/aboutus', label: 'About Us', area: 'footerHelp', feature: 'content' },
  { to: '/gamesrule', label: 'Games Rules', area: 'footerLegal', feature: 'content' },
  { to: '/fairplay', label: 'Fair Play', area: 'footerLegal', feature: 'content' },
  { to: '/responsiblegame', label: 'Responsible Gaming', area: 'footerLegal', feature: 'content' },
  { to: '/terms', label: 'Terms and Conditions', area: 'footerLegal', feature: 'content' },
  { to: '/privacypolicy', label: 'Privacy Policy', area: 'footerLegal', feature: 'content' },
];

export interface HomePart {
  id: string;
  label: string;
  /** Left out, every brand has it. */
  feature?: FeatureId;
}

/** What `homeOrder` and `homeHidden` can name, in the order that a site has by itself. */
export const HOME_PARTS: HomePart[] = [
  { id: 'verification', label: 'Identity check', feature: 'kyc' },
  { id: 'next-step', label: 'Breaks and next steps', feature: 'protection' },
  { id: 'banners', label: 'Banners' },
  { id: 'match-centre', label: 'Live scoreboard', feature: 'sports-exchange' },
  { id: 'in-play', label: 'Matches', feature: 'sports-exchange' },
  { id: 'open-bets', label: 'Open bets, on a phone', feature: 'sports-exchange' },
  { id: 'games', label: 'Top games', feature: 'casino' },
  { id: 'game-shelves', label: 'Rows of games', feature: 'casino' },
  { id: 'offers', label: 'Offers', feature: 'bonus' },
];

import type { FeatureId } from '@pavilion/contract';

interface PreviewPage {
  path: string;
  name: string;
  feature?: FeatureId;
  isForPlayers?: boolean;
}

/** The first is the landing page for a visitor, and the home page for a player. */
export const PREVIEW_PAGES: PreviewPage[] = [
  { path: '/', name: 'First page' },
  { path: '/sports', name: 'Sports', feature: 'sports-exchange' },
  { path: '/inplay', name: 'In-play', feature: 'sports-exchange' },
  { path: '/casino', name: 'Casino', feature: 'casino' },
  { path: '/promotion', name: 'Promotions', feature: 'bonus' },
  { path: '/gatewaylist', name: 'Ways to pay', feature: 'wallet', isForPlayers: true },
  { path: '/profile', name: 'Profile', feature: 'account', isForPlayers: true },
  { path: '/help', name: 'Help', feature: 'content' },
  { path: '/aboutus', name: 'About us', feature: 'content' },
  { path: '/gamesrule', name: 'Game rules', feature: 'content' },
  { path: '/fairplay', name: 'Fair play', feature: 'content' },
  { path: '/responsiblegame', name: 'Responsible gaming', feature: 'content' },
  { path: '/terms', name: 'Terms', feature: 'content' },
  { path: '/privacypolicy', name: 'Privacy policy', feature: 'content' },
];

import type { FeatureId } from '@pavilion/contract';
import { PAGE_NAMES } from '../words/page-names';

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
  ...Object.entries(PAGE_NAMES).map(([id, name]): PreviewPage => ({
    path: `/${id}`,
    name,
    feature: 'content',
  })),
];

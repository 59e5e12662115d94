import type { StaffOffer } from '@pavilion/contract/bonus';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';
import { NEW_OFFER } from './offer-values';

export default { title: 'Back office/Offers' };

const settings = { ...NEW_OFFER, name: 'Test match bonus', code: 'LORDS', amount: 50, weights: {} };
const offer: StaffOffer = {
  id: 1,
  brandId: 'north',
  status: 'live',
  settings,
  totals: {
    claims: 40,
    completed: 12,
    totalClaimed: 2000,
    totalReleased: 910,
    totalLocked: 640,
    totalForfeited: 450,
  },
};
const claim = {
  ...settings,
  terms: settings,
  id: 7,
  status: 'active',
  claimedAt: '2030-06-01T09:00:00Z',
  endedAt: null,
  expires: '2030-06-15T09:00:00Z',
  staked: 120,
  rolloverAmount: 250,
  locked: 30,
  released: 20,
};
const loyalty = { brandId: 'north', rateBps: 20, exchangeRateBps: 20, paid: 184.2, outstanding: 61.05 };
const api = {
  'GET /admin/offers': pageOf([offer]),
  'GET /admin/loyalty': {
    items: [loyalty],
  },
  'GET /admin/players/41/bonuses': pageOf([claim]),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api, {
  'GET /admin/loyalty': { items: [{ ...loyalty, paid: 0, outstanding: 0 }] },
});
export const Failed = failedStory(area);
export const OnAPlayersPage = consoleStory(area, { api, path: '/players/41?tab=bonuses' });

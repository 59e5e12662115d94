import type { StaffAffiliate, StaffAffiliateStatement } from '@pavilion/contract/referral';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { deal, programme } from '../../../test/story-referrals';
import { area } from './index';

export default { title: 'Back office/Affiliates' };

const common = {
  id: 1,
  playerId: 41,
  brandId: 'north',
  username: 'meera',
  decidedBy: null,
  reason: null,
  status: 'pending',
} as const;
const application: StaffAffiliate = {
  ...common,
  channel: 'cover-drive.example',
  plan: 'A weekly newsletter for club cricketers, all of them adults.',
  deal: null,
  createdAt: '2030-06-01T09:12:00Z',
};
const statement: StaffAffiliateStatement = {
  ...common,
  affiliateId: 1,
  month: '2030-05',
  deal,
  activePlayers: 14,
  qualifiedPlayers: 2,
  revenue: 3240,
  bonuses: 240,
  netRevenue: 3000,
  carriedIn: -1000,
  carriedOut: 0,
  share: 600,
  fees: 100,
  total: 700,
  decidedAt: null,
};
const api = {
  'GET /admin/affiliates/count': { count: 1 },
  'GET /admin/affiliates': pageOf([application]),
  'GET /admin/affiliates/1': { ...application, current: null, players: 0, totalPaid: 0 },
  'GET /admin/referral-programmes': { items: [programme] },
  'GET /admin/affiliate-statements/count': { count: 1 },
  'GET /admin/affiliate-statements': pageOf([statement]),
  [`GET /admin/affiliate-statements/${statement.id}`]: statement,
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const Payout = consoleStory(area, { api, path: '/affiliate-statements' });

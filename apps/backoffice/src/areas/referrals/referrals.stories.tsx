import type { StaffReferral } from '@pavilion/contract/referral';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { programme } from '../../../test/story-referrals';
import { area } from './index';

export default { title: 'Back office/Referrals' };

const waiting: StaffReferral = {
  id: 3,
  brandId: 'north',
  playerId: 52,
  name: 'night owl',
  referrerId: 41,
  referrerName: 'meera',
  isAffiliate: false,
  source: 'club-chat',
  status: 'waiting',
  refusal: null,
  joinedAt: '2030-06-01T09:12:00Z',
  expiresAt: '2030-08-30T09:12:00Z',
  earned: 0,
  progress: { isVerified: false, hasDeposited: true, stakedPercent: 40 },
};
const referrals: StaffReferral[] = [
  waiting,
  { ...waiting, id: 2, name: 'long on', status: 'qualified', earned: 50, progress: null },
  { ...waiting, id: 1, name: 'meera two', status: 'ineligible', refusal: 'same_person', progress: null },
];

const api = {
  'GET /admin/referrals': pageOf(referrals),
  'GET /admin/referral-programmes': { items: [programme] },
};

const unused = {
  signUps: 0,
  qualified: 0,
  rewardsPaid: 0,
  rewardsPromised: 0,
  affiliatesPaid: 0,
  affiliatesDue: 0,
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api, {
  'GET /admin/referral-programmes': { items: [{ ...programme, ...unused }] },
});
export const Failed = failedStory(area);

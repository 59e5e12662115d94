import type {
  AffiliateAccount,
  AffiliateMonth,
  AffiliateStatement,
  ReferralStats,
  ReferredPlayer,
} from '@pavilion/contract/referral';
import type { Scenario } from '@pavilion/testing-web';
import { referralFeature } from '../src';

const qualification = { minDeposit: 100, minStake: 200, days: 90 };
const deal = { sharePercent: 30, fee: 50, carriesOver: true };

export const stats: ReferralStats = {
  referralCode: 'K7MQ4TXB',
  domain: 'example.com',
  totalReferredUsers: 3,
  totalQualifiedUsers: 1,
  totalBonusEarned: 50,
  totalLinkVisits: 180,
  standing: 'rewarded',
  offer: { ...qualification, reward: 50 },
  days: Array.from({ length: 90 }, (_, index) => ({
    day: new Date(Date.UTC(2030, 2, 4 + index)).toISOString().slice(0, 10),
    visitCount: (index * 7) % 5,
    signUps: [68, 77, 86].includes(index) ? 1 : 0,
    earned: index === 81 ? 50 : 0,
  })),
};

const friend: ReferredPlayer = {
  id: 3,
  name: 'n***l',
  source: 'club-chat',
  status: 'waiting',
  joinedAt: '2030-05-29T09:00:00Z',
  expiresAt: '2030-08-27T09:00:00Z',
  earned: 0,
  progress: { isVerified: false, hasDeposited: true, stakedPercent: 40 },
};

const month: AffiliateMonth = {
  month: '2030-05',
  deal,
  activePlayers: 3,
  qualifiedPlayers: 2,
  revenue: 3240,
  bonuses: 240,
  netRevenue: 3000,
  carriedIn: -1000,
  carriedOut: 0,
  share: 600,
  fees: 100,
  total: 700,
};
const statement: AffiliateStatement = {
  ...month,
  id: 1,
  status: 'paid',
  reason: null,
  decidedAt: '2030-06-01T09:00:00Z',
};

const application = {
  id: 1,
  status: 'pending',
  channel: 'cover-drive.example',
  plan: 'A newsletter.',
  deal: null,
  reason: null,
  createdAt: '2030-04-02T09:00:00Z',
} as const;
const newcomer: AffiliateAccount = {
  application: null,
  current: null,
  finalMonths: [],
  totalOwed: 0,
  totalPaid: 0,
  isPaused: false,
};
export const affiliate: AffiliateAccount = {
  ...newcomer,
  application: { ...application, status: 'approved', deal },
  current: { ...month, month: '2030-06' },
  totalPaid: 700,
};
export const formerAffiliate: AffiliateAccount = {
  ...affiliate,
  application: { ...application, status: 'ended', deal, reason: 'By agreement' },
  finalMonths: [{ ...month, month: '2030-06' }],
  totalOwed: 950,
};
export const applicant: AffiliateAccount = { ...newcomer, application };

export const scenario = (api: Scenario['api'] = {}, changes: Scenario = {}): Scenario => ({
  features: [referralFeature],
  signedIn: true,
  api: {
    'GET /ref/stats': stats,
    'POST /ref/generate': { referralCode: stats.referralCode },
    'GET /ref/sources': {
      sources: [
        { source: 'club-chat', visitCount: 131, signUps: 3, earned: 50 },
        { source: '', visitCount: 49, signUps: 0, earned: 0 },
      ],
    },
    'GET /ref/children': {
      items: [
        friend,
        { ...friend, id: 2, name: 'l***n', status: 'qualified', earned: 50, progress: null },
        { ...friend, id: 1, name: 'm***o', status: 'ineligible', progress: null },
      ],
      nextCursor: null,
    },
    'GET /affiliate/programme': { deal, qualification },
    'GET /affiliate/account': newcomer,
    'GET /affiliate/statements': { items: [statement], nextCursor: null },
    'POST /affiliate/apply': application,
    ...api,
  },
  ...changes,
});

import { clientOf } from '@pavilion/api-client';
import type { referralRoutes, ReferralStats } from '@pavilion/contract/referral';

export const PAGE_SIZE = 12;

/** Another provider may answer with only some of these fields. */
const NO_STATS: ReferralStats = {
  referralCode: null,
  domain: '',
  totalReferredUsers: 0,
  totalQualifiedUsers: 0,
  totalBonusEarned: 0,
  totalLinkVisits: 0,
  standing: 'unrewarded',
  offer: null,
  days: [],
};

const { get, post } = clientOf<typeof referralRoutes>();

export const statsQuery = get('/ref/stats', { transform: (stats) => ({ ...NO_STATS, ...stats }) });
export const sourcesQuery = get('/ref/sources', { transform: (reply) => reply?.sources ?? [] });
export const friendsQuery = get('/ref/children', {
  transform: (page) => ({ items: page?.items ?? [], nextCursor: page?.nextCursor }),
});
export const generateCode = post('/ref/generate', { quiet: false });
export const programmeQuery = get('/affiliate/programme');
export const accountQuery = get('/affiliate/account');
export const statementsQuery = get('/affiliate/statements');
export const applyAsAffiliate = post('/affiliate/apply');

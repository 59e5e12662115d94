import { api } from '@pavilion/api-client';
import type {
  AffiliateAccount,
  AffiliateApplication,
  AffiliateProgramme,
  AffiliateStatement,
  ReferralSources,
  ReferralStats,
  ReferredPlayer,
} from '@pavilion/contract/referral';

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}
type Cursor = string | undefined;

const PAGE_SIZE = 12;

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

export const {
  useReferralStatsQuery,
  useReferralSourcesQuery,
  useReferredPlayersQuery,
  useGenerateReferralCodeMutation,
  useAffiliateProgrammeQuery,
  useAffiliateAccountQuery,
  useAffiliateStatementsQuery,
  useApplyAsAffiliateMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    referralStats: build.query<ReferralStats, undefined>({
      query: () => ({ path: '/ref/stats', quiet: true }),
      transformResponse: (stats: Partial<ReferralStats>) => ({ ...NO_STATS, ...stats }),
    }),
    referralSources: build.query<ReferralSources['sources'], undefined>({
      query: () => ({ path: '/ref/sources', quiet: true }),
      transformResponse: (reply?: Partial<ReferralSources>) => reply?.sources ?? [],
    }),
    referredPlayers: build.query<Page<ReferredPlayer>, Cursor>({
      query: (cursor) => ({ path: '/ref/children', query: { cursor, limit: PAGE_SIZE }, quiet: true }),
      transformResponse: (page?: Partial<Page<ReferredPlayer>>) => ({ items: [], nextCursor: null, ...page }),
    }),
    generateReferralCode: build.mutation<{ referralCode: string }, undefined>({
      query: () => ({ path: '/ref/generate', method: 'POST' }),
    }),
    affiliateProgramme: build.query<AffiliateProgramme, undefined>({
      query: () => ({ path: '/affiliate/programme', quiet: true }),
    }),
    affiliateAccount: build.query<AffiliateAccount, undefined>({
      query: () => ({ path: '/affiliate/account', quiet: true }),
    }),
    affiliateStatements: build.query<Page<AffiliateStatement>, Cursor>({
      query: (cursor) => ({
        path: '/affiliate/statements',
        query: { cursor, limit: PAGE_SIZE },
        quiet: true,
      }),
    }),
    applyAsAffiliate: build.mutation<AffiliateApplication, Pick<AffiliateApplication, 'channel' | 'plan'>>({
      query: (body) => ({ path: '/affiliate/apply', method: 'POST', body, quiet: true }),
    }),
  }),
});

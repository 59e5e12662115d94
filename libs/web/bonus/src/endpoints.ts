import { api, type ApiRequest, newIdempotencyKey } from '@pavilion/api-client';
import type { BonusClaim, BonusOffer, BonusPart, BonusStats, Loyalty } from '@pavilion/contract/bonus';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { type ClaimsPage, completePage } from './other-providers';

export interface Offers {
  items: BonusOffer[];
  loyaltyRateBps: number;
  isOnBreak?: boolean;
}

const CLAIMS = { keepUnusedDataFor: 0, providesTags: ['BonusClaims'] } as const;
const OFFERS = { keepUnusedDataFor: 0, providesTags: ['BonusOffers'] } as const;
const CHANGES = { invalidatesTags: ['BonusClaims', 'BonusOffers'] } as const;

const post = (path: string, body?: object): ApiRequest => ({
  path,
  body,
  method: 'POST',
  quiet: true,
  idempotencyKey: newIdempotencyKey(),
});

const bonusApi = api.enhanceEndpoints({ addTagTypes: ['BonusClaims', 'BonusOffers'] }).injectEndpoints({
  endpoints: (build) => ({
    bonusOffers: build.query<Offers, { isSignedIn: boolean }>({
      ...OFFERS,
      query: ({ isSignedIn }) => ({ path: isSignedIn ? '/bonus/offers' : '/promotions', quiet: true }),
    }),
    bonusOffer: build.query<BonusOffer, string>({
      ...OFFERS,
      query: (code) => ({ path: `/bonus/offers/${encodeURIComponent(code)}`, quiet: true }),
    }),
    bonusClaims: build.query<ClaimsPage, string | undefined>({
      ...CLAIMS,
      query: (cursor) => ({ path: '/bonus/claims', query: { cursor }, quiet: true }),
      transformResponse: completePage,
    }),
    bonusStats: build.query<Partial<BonusStats>, undefined>({
      ...CLAIMS,
      query: () => ({ path: '/bonus/claims/stats', quiet: true }),
    }),
    bonusParts: build.query<{ claim?: BonusClaim | null; items?: BonusPart[] }, number>({
      ...CLAIMS,
      query: (claimId) => ({ path: '/bonus/claims/parts', query: { claimId }, quiet: true }),
    }),
    loyalty: build.query<Loyalty, undefined>({ ...CLAIMS, query: () => ({ path: '/loyalty', quiet: true }) }),
    claimBonus: build.mutation<BonusClaim, { code: string; revision?: number }>({
      ...CHANGES,
      query: (body) => post('/bonus/claims', body),
    }),
    cancelBonus: build.mutation<BonusClaim, number>({
      ...CHANGES,
      query: (claimId) => post('/bonus/claims/cancel', { claimId }),
    }),
    convertPoints: build.mutation<{ amount: number }, undefined>({
      invalidatesTags: ['BonusClaims'],
      query: () => post('/loyalty/convert'),
    }),
  }),
});

export const {
  useBonusOffersQuery,
  useBonusOfferQuery,
  useLazyBonusOfferQuery,
  useBonusClaimsQuery,
  useBonusStatsQuery,
  useBonusPartsQuery,
  useLoyaltyQuery,
  useClaimBonusMutation,
  useCancelBonusMutation,
  useConvertPointsMutation,
} = bonusApi;

/** Call it once on a page. The socket keeps both events back while a game is still showing its result. */
export function useLiveBonuses(): void {
  const dispatch = useAppDispatch();
  const refreshAll = (): void => void dispatch(bonusApi.util.invalidateTags(['BonusClaims', 'BonusOffers']));
  useRealtimeEvent('balance_changed', () => void dispatch(bonusApi.util.invalidateTags(['BonusClaims'])));
  useRealtimeEvent('notified', refreshAll);
  useRealtimeEvent('bets_changed', (change) => change === null && refreshAll());
}

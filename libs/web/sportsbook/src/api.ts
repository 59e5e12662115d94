import { api } from '@pavilion/api-client';
import type {
  BookMatch,
  SportsbookBet,
  SportsbookBetsQuery,
  SportsbookOffers,
  SportsbookSlip,
  VirtualChannel,
  VirtualGame,
} from '@pavilion/contract/sportsbook';

export const sportsbookApi = api.enhanceEndpoints({ addTagTypes: ['SportsbookBets'] }).injectEndpoints({
  endpoints: (build) => ({
    bookMatches: build.query<BookMatch[], undefined>({
      query: () => ({ path: '/sportsbook/matches', quiet: true }),
      keepUnusedDataFor: 0,
    }),
    bookOffers: build.query<SportsbookOffers, string>({
      query: (events) => ({ path: '/sportsbook/offers', query: { events }, quiet: true }),
      keepUnusedDataFor: 0,
    }),
    virtualChannel: build.query<VirtualChannel, VirtualGame>({
      query: (game) => ({ path: `/sportsbook/virtual/${game}`, quiet: true }),
      keepUnusedDataFor: 0,
    }),
    bookBets: build.query<{ items: SportsbookBet[]; nextCursor: string | null }, SportsbookBetsQuery>({
      query: (query) => ({ path: '/sportsbook/bets', query, quiet: true }),
      providesTags: ['SportsbookBets'],
    }),
    placeSlip: build.mutation<{ bets: SportsbookBet[] }, { slip: SportsbookSlip; key: string }>({
      query: ({ slip, key }) => ({
        path: '/sportsbook/bets',
        method: 'POST',
        body: slip,
        idempotencyKey: key,
        quiet: true,
      }),
      invalidatesTags: ['SportsbookBets'],
    }),
  }),
});

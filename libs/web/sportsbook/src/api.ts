import { api } from '@pavilion/api-client';
import type { SportsbookBet, SportsbookSlip } from '@pavilion/contract/sportsbook';

export const sportsbookApi = api.enhanceEndpoints({ addTagTypes: ['SportsbookBets'] }).injectEndpoints({
  endpoints: (build) => ({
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

import { api } from '@pavilion/api-client';
import type { CasinoRound, SeedPair } from '@pavilion/contract/casino';

export interface RoundPage {
  items: CasinoRound[];
  nextCursor: string | null;
}

export type Move =
  | { path: '/casino/tables/bet' | '/casino/jet/bet' | '/casino/jet/cashout'; body: object }
  | { path: '/casino/play'; body: { gameId: string; stake: number; choice: object } }
  | { path: '/casino/act'; body: { roundId: number; step: number; action: object } };

export const roundsApi = api
  .enhanceEndpoints({ addTagTypes: ['CasinoRounds', 'CasinoOpenRound', 'CasinoSeeds'] })
  .injectEndpoints({
    endpoints: (build) => ({
      // It invalidates nothing: the history must wait until the result has been shown.
      casinoMove: build.mutation<CasinoRound, Move & { idempotencyKey: string }>({
        query: (move) => ({ ...move, method: 'POST', quiet: true }),
      }),
      casinoRounds: build.query<RoundPage, { gameId: string; cursor?: string }>({
        query: (query) => ({ path: '/casino/rounds', query: { ...query, state: 'finished' }, quiet: true }),
        providesTags: ['CasinoRounds'],
      }),
      casinoOpenRound: build.query<CasinoRound | null, string>({
        query: (gameId) => ({ path: '/casino/rounds', query: { gameId, state: 'open' }, quiet: true }),
        transformResponse: ({ items }: RoundPage) => items.find(({ status }) => status === 'open') ?? null,
        providesTags: ['CasinoOpenRound'],
        keepUnusedDataFor: 0,
      }),
      casinoSeeds: build.query<SeedPair, undefined>({
        query: () => ({ path: '/casino/seeds', quiet: true }),
        providesTags: ['CasinoSeeds'],
      }),
      casinoRotateSeeds: build.mutation<SeedPair, { clientSeed?: string }>({
        query: (body) => ({ path: '/casino/seeds/rotate', method: 'POST', body, quiet: true }),
        invalidatesTags: ['CasinoSeeds', 'CasinoRounds'],
      }),
    }),
  });

import { api } from '@pavilion/api-client';
import type {
  CasinoRound,
  HashChain,
  SharedGameId,
  SharedProof,
  SharedState,
} from '@pavilion/contract/casino';

export const {
  useWatchSharedMutation,
  useReadSharedMutation,
  useReadLastBetMutation,
  useSharedChainsQuery,
  useSharedProofQuery,
} = api.injectEndpoints({
  endpoints: (build) => ({
    watchShared: build.mutation<{ now: number }, SharedGameId>({
      query: (gameId) => ({ path: `/casino/shared/${gameId}/watch`, method: 'POST', quiet: true }),
    }),
    // These two reads are mutations: what they give is merged with pushes, and must never come from a cache.
    readShared: build.mutation<SharedState, SharedGameId>({
      query: (gameId) => ({ path: `/casino/shared/${gameId}`, quiet: true }),
    }),
    readLastBet: build.mutation<{ items: CasinoRound[] }, SharedGameId>({
      query: (gameId) => ({ path: '/casino/rounds', query: { gameId, limit: 1 }, quiet: true }),
    }),
    sharedChains: build.query<HashChain[], SharedGameId>({
      query: (gameId) => ({ path: `/casino/shared/${gameId}/chains`, quiet: true }),
    }),
    sharedProof: build.query<SharedProof, { gameId: SharedGameId; number: number }>({
      query: ({ gameId, number }) => ({ path: `/casino/shared/${gameId}/rounds/${number}`, quiet: true }),
    }),
  }),
});

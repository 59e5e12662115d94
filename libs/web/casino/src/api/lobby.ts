import { api } from '@pavilion/api-client';
import type { CasinoList, GameDetails, LatestResult, LobbyPage, MyGames } from '@pavilion/contract/casino';

export interface GameFilter {
  list: CasinoList;
  search?: string;
  provider?: string;
  limit?: number;
}

export const lobbyApi = api.injectEndpoints({
  endpoints: (build) => ({
    casinoGames: build.infiniteQuery<LobbyPage, GameFilter, number>({
      query: ({ queryArg, pageParam }) => ({
        path: '/casino/games',
        query: { ...queryArg, offset: pageParam },
        quiet: true,
      }),
      infiniteQueryOptions: {
        initialPageParam: 0,
        getNextPageParam: ({ items, total }, _pages, offset) =>
          items.length > 0 && offset + items.length < total ? offset + items.length : undefined,
      },
    }),
    casinoGame: build.query<GameDetails, string>({
      query: (gameId) => ({ path: `/casino/games/${gameId}`, quiet: true }),
    }),
    casinoLatest: build.query<LatestResult[], undefined>({
      query: () => ({ path: '/casino/latest', quiet: true }),
    }),
    casinoMine: build.query<MyGames, undefined>({ query: () => ({ path: '/casino/mine', quiet: true }) }),
    casinoFavourite: build.mutation<MyGames, { gameId: string; isFavourite: boolean }>({
      query: (body) => ({ path: '/casino/favourites', method: 'POST', body }),
      async onQueryStarted(_body, { dispatch, queryFulfilled }) {
        const reply = await queryFulfilled.catch(() => null);
        if (reply)
          dispatch(
            lobbyApi.util.upsertQueryEntries([
              { endpointName: 'casinoMine', arg: undefined, value: reply.data },
            ]),
          );
      },
    }),
  }),
});

import { api } from '@pavilion/api-client';
import type { HostedGames, ProviderGame, ProviderLaunch } from '@pavilion/contract/providers';

export const providersApi = api.injectEndpoints({
  endpoints: (build) => ({
    hostedGames: build.query<HostedGames, undefined>({
      query: () => ({ path: '/providers/hosted', quiet: true }),
    }),
    providerGame: build.query<{ game: ProviderGame | null }, string>({
      query: (gameId) => ({ path: `/providers/games/${encodeURIComponent(gameId)}`, quiet: true }),
    }),
    launchProviderGame: build.mutation<{ url: string }, ProviderLaunch>({
      query: (body) => ({ path: '/providers/launch', method: 'POST', body, quiet: true }),
    }),
  }),
});

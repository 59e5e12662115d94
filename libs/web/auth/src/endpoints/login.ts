import { api } from '@pavilion/api-client';
import type { SignedIn } from '@pavilion/contract/accounts';

export const { useLoginMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    login: build.mutation<SignedIn | undefined, { username: string; password: string; code?: string }>({
      query: (body) => ({ path: '/login', method: 'POST', body, quiet: true }),
    }),
  }),
});

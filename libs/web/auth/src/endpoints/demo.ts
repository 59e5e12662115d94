import { api } from '@pavilion/api-client';
import type { SignedIn } from '@pavilion/contract/accounts';

export const { useDemoAvailabilityQuery, useDemoLoginMutation } = api
  .enhanceEndpoints({ addTagTypes: ['Site'] })
  .injectEndpoints({
    endpoints: (build) => ({
      demoAvailability: build.query<{ hasDemoUsers?: boolean } | undefined, undefined>({
        query: () => ({ path: '/app/demo', quiet: true }),
        providesTags: ['Site'],
      }),
      demoLogin: build.mutation<SignedIn | undefined, undefined>({
        query: () => ({ path: '/login/demo', method: 'POST' }),
      }),
    }),
  });

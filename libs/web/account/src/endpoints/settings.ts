import { api } from '@pavilion/api-client';
import type { Preferences } from '@pavilion/contract/accounts';

export const { useUpdatePreferencesMutation, usePersonalDataMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    updatePreferences: build.mutation<Preferences, Partial<Preferences>>({
      query: (body) => ({ path: '/profile/preferences', method: 'POST', body }),
    }),
    // A mutation, so that each download is fresh and none stays in the cache.
    personalData: build.mutation<unknown, undefined>({ query: () => ({ path: '/profile/data' }) }),
  }),
});

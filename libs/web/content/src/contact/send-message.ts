import { api } from '@pavilion/api-client';
import type { NewContactMessage } from '@pavilion/contract/site';

export const { useSendContactMessageMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    sendContactMessage: build.mutation<{ id: number }, { body: NewContactMessage; isSignedIn: boolean }>({
      query: ({ body, isSignedIn }) => ({
        path: isSignedIn ? '/contact/player' : '/contact',
        method: 'POST',
        body,
        quiet: true,
      }),
    }),
  }),
});

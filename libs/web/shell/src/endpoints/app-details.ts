import type { AppDetails } from '@pavilion/contract/site';
import { appDetailsReceived } from '@pavilion/session';
import { siteApi } from './site-api';

export const { useAppDetailsQuery } = siteApi.injectEndpoints({
  endpoints: (build) => ({
    appDetails: build.query<AppDetails, undefined>({
      query: () => ({ path: '/getAppDetails', quiet: true }),
      providesTags: ['Site'],
      async onQueryStarted(_none, { dispatch, queryFulfilled }) {
        const reply = await queryFulfilled.catch(() => null);
        if (reply?.data) dispatch(appDetailsReceived(reply.data));
      },
    }),
  }),
});

import type { Banner } from '@pavilion/contract/site';
import { bannersReceived } from '@pavilion/session';
import { listOf, siteApi } from './site-api';

export const { useBannersQuery } = siteApi.injectEndpoints({
  endpoints: (build) => ({
    banners: build.query<Banner[], undefined>({
      query: () => ({ path: '/getBanners', quiet: true }),
      transformResponse: (data) => listOf<Banner>(data, 'banners'),
      providesTags: ['Site'],
      async onQueryStarted(_none, { dispatch, queryFulfilled }) {
        const reply = await queryFulfilled.catch(() => null);
        if (reply) dispatch(bannersReceived(reply.data));
      },
    }),
  }),
});

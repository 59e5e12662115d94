import type { Announcement } from '@pavilion/contract/site';
import { listOf, siteApi } from './site-api';

export const { useAnnouncementsQuery } = siteApi.injectEndpoints({
  endpoints: (build) => ({
    announcements: build.query<Announcement[], undefined>({
      query: () => ({ path: '/announcement/display', quiet: true }),
      transformResponse: (data) => listOf<Announcement>(data, 'announcements'),
      providesTags: ['Site'],
    }),
  }),
});

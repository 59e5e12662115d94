import { api } from '@pavilion/api-client';
import type { NotificationsPage, Unread } from '@pavilion/contract/site';
import type { UnknownAction } from '@reduxjs/toolkit';

const PAGE_SIZE = 20;

const notificationsApi = api.enhanceEndpoints({ addTagTypes: ['Unread', 'Notifications'] });

export const refreshNotifications = (): UnknownAction =>
  notificationsApi.util.invalidateTags(['Unread', 'Notifications']);

export const { useUnreadQuery, useNotificationsInfiniteQuery, useMarkReadMutation } =
  notificationsApi.injectEndpoints({
    endpoints: (build) => ({
      unread: build.query<Unread, undefined>({
        query: () => ({ path: '/notifications/unread', quiet: true }),
        providesTags: ['Unread'],
      }),
      notifications: build.infiniteQuery<NotificationsPage, undefined, string>({
        query: ({ pageParam }) => ({
          path: '/notifications',
          query: { limit: PAGE_SIZE, cursor: pageParam },
          quiet: true,
        }),
        infiniteQueryOptions: { initialPageParam: '', getNextPageParam: (page) => page.nextCursor },
        providesTags: ['Notifications'],
        // Each opening of the panel starts afresh from the newest.
        keepUnusedDataFor: 0,
      }),
      markRead: build.mutation<Unread, number>({
        query: (upToId) => ({ path: '/notifications/read', method: 'POST', body: { upToId }, quiet: true }),
        invalidatesTags: ['Unread'],
      }),
    }),
  });

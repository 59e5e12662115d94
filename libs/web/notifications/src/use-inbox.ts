import type { PlayerNotification } from '@pavilion/contract/site';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useEffect, useState } from 'react';
import { markRead, notificationsList } from './endpoints';

const PAGES = { query: { limit: 20 } };

export interface Inbox {
  /** Newest first, and none for a visitor. */
  items: PlayerNotification[];
  isLoading: boolean;
  isLoadingOlder: boolean;
  hasFailed: boolean;
  retry: () => void;
  /** Absent once the oldest is shown. */
  showOlder?: () => void;
}

/** The player's notifications. Showing them marks them read, but they look new until the panel closes. */
export function useInbox(): Inbox {
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const query = notificationsList.useInfiniteQuery(PAGES, {
    skip: !isSignedIn,
    refetchOnMountOrArgChange: true,
  });
  const dispatch = useAppDispatch();
  const [newIds, setNewIds] = useState<ReadonlySet<number>>(new Set());

  const fetched = query.currentData?.pages.flatMap((page) => page.items) ?? [];
  const unreadIds = fetched.filter(({ isRead }) => !isRead).map(({ id }) => id);
  if (unreadIds.some((id) => !newIds.has(id))) setNewIds(new Set([...newIds, ...unreadIds]));

  const [newestUnreadId] = unreadIds;
  useEffect(() => {
    if (newestUnreadId !== undefined) void dispatch(markRead({ body: { upToId: newestUnreadId } }));
  }, [dispatch, newestUnreadId]);

  return {
    items: fetched.map((item) => ({ ...item, isRead: !newIds.has(item.id) })),
    isLoading: query.isFetching && fetched.length === 0,
    isLoadingOlder: query.isFetchingNextPage,
    hasFailed: query.isError,
    retry: () => void (query.isFetchNextPageError ? query.fetchNextPage() : query.refetch()),
    showOlder: query.hasNextPage ? () => void query.fetchNextPage() : undefined,
  };
}

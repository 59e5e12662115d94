import type { Toast } from '@pavilion/contract';
import type { NotificationsPage, PlayerNotification, Unread } from '@pavilion/contract/site';
import type { ApiHandlers, MockSocket } from '@pavilion/testing-web';

const FIRST_AT = Date.UTC(2025, 5, 14, 13);
const APART_MS = 47 * 60 * 1000;

export const WON: Toast = {
  status: 'success',
  title: 'You won 142.50',
  message: 'Harbour v Highlands, Match Odds, after 7.50 commission.',
};
export const LOST: Toast = {
  status: 'info',
  title: 'You lost 50.00',
  message: 'Riverside v Dunes, Match Odds.',
};
export const VOIDED: Toast = {
  status: 'warning',
  title: 'Market void',
  message: 'Dunes v Harbour, Match Odds.',
};

export interface MockInbox {
  api: ApiHandlers;
  /** Stores a notification and pushes its toast, as the server does. */
  deliver(socket: MockSocket, toast: Toast): void;
}

/** The notification routes over a list in memory. Toasts are given oldest first. */
export function mockInbox(toasts: Toast[], readUpToId = 0): MockInbox {
  const stored = [...toasts];
  let lastReadId = readUpToId;
  const unread = (): Unread => ({ unreadCount: stored.length - lastReadId });
  const itemOf = (toast: Toast, index: number): PlayerNotification => ({
    ...toast,
    id: index + 1,
    isRead: index < lastReadId,
    createdAt: new Date(FIRST_AT + index * APART_MS).toISOString(),
  });

  return {
    api: {
      'GET /notifications/unread': unread,
      'GET /notifications': ({ query }): NotificationsPage => {
        const end = query.cursor ? Number(query.cursor) - 1 : stored.length;
        const start = Math.max(0, end - Number(query.limit));
        return {
          items: stored.map(itemOf).slice(start, end).reverse(),
          nextCursor: start > 0 ? String(start + 1) : null,
        };
      },
      'POST /notifications/read': ({ body }) => {
        lastReadId = (body as { upToId: number }).upToId;
        return unread();
      },
    },
    deliver(socket, toast) {
      stored.push(toast);
      socket.push('sub:notification_toast', toast);
    },
  };
}

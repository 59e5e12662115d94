import { clientOf } from '@pavilion/api-client';
import type { siteRoutes } from '@pavilion/contract/site';

export const inbox = clientOf<typeof siteRoutes, 'Unread' | 'Notifications'>('Unread', 'Notifications');

export const unreadQuery = inbox.get('/notifications/unread', { provides: ['Unread'] });
export const markRead = inbox.post('/notifications/read', { invalidates: ['Unread'] });

/** Each opening of the panel starts afresh from the newest. */
export const notificationsList = inbox.getMore('/notifications', {
  provides: ['Notifications'],
  keepUnusedDataFor: 0,
});

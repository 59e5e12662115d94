import {
  defineRoutes,
  longRowId,
  staffPageOf,
  staffPageQuery,
  toastSchema,
} from '@pavilion/contract/schemas';
import { z } from 'zod';

const notificationSchema = toastSchema.extend({
  id: z.number(),
  createdAt: z.iso.datetime(),
  isRead: z.boolean(),
});
export type PlayerNotification = z.infer<typeof notificationSchema>;

const notificationsPageSchema = staffPageOf(notificationSchema);
export type NotificationsPage = z.infer<typeof notificationsPageSchema>;

const unreadSchema = z.object({ unreadCount: z.number() });
export type Unread = z.infer<typeof unreadSchema>;

const inbox = { access: 'player', feature: 'notifications' } as const;

export const siteMessageRoutes = defineRoutes({
  notifications: {
    ...inbox,
    method: 'GET',
    path: '/notifications',
    summary: "The player's notifications, newest first",
    query: staffPageQuery,
    data: notificationsPageSchema,
  },
  unreadNotifications: {
    ...inbox,
    method: 'GET',
    path: '/notifications/unread',
    summary: 'How many notifications are unread',
    data: unreadSchema,
  },
  readNotifications: {
    ...inbox,
    method: 'POST',
    path: '/notifications/read',
    summary: 'Mark a notification and all earlier ones as read',
    body: z.object({ upToId: longRowId }),
    data: unreadSchema,
  },
});

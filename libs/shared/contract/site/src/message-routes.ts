import { isEmail, readEmail } from '@pavilion/contract';
import {
  defineRoutes,
  languageTag,
  longRowId,
  rowId,
  staffBrandQuery,
  staffPageOf,
  staffPageQuery,
  staffReason,
  textLine,
  toastSchema,
  upToAsSeen,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { CONTACT_MAX, CONTACT_TOPICS } from './constants';

const newContactMessageSchema = z.object({
  name: upToAsSeen(CONTACT_MAX.name, textLine),
  email: z.string().overwrite(readEmail).max(CONTACT_MAX.email).refine(isEmail, 'must be one email address'),
  topic: z.enum(CONTACT_TOPICS),
  message: upToAsSeen(CONTACT_MAX.message, (max) =>
    z
      .string()
      .trim()
      .min(1)
      .max(max)
      .regex(/^[^\0\p{Cs}]*$/u, 'must be plain text'),
  ),
  /** The language that the site was in, for the reply. */
  language: languageTag.optional(),
});
export type NewContactMessage = z.infer<typeof newContactMessageSchema>;

const sentMessageSchema = z.object({
  id: z.number(),
  brandId: z.string(),
  /** Set when the sender was signed in. The name and the email are only what they typed. */
  playerId: z.number().nullable(),
  name: z.string(),
  email: z.string(),
  topic: z.enum(CONTACT_TOPICS),
  message: z.string(),
  language: languageTag,
  sentAt: z.iso.datetime(),
});
export type SentContactMessage = z.infer<typeof sentMessageSchema>;

const contactMessageSchema = sentMessageSchema.extend({
  /** Null while it waits in the queue. */
  closed: z.object({ at: z.iso.datetime(), by: z.string(), reason: z.string().nullable() }).nullable(),
});
export type ContactMessage = z.infer<typeof contactMessageSchema>;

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

const contactForm = {
  method: 'POST',
  feature: 'content',
  duringMaintenance: true,
  body: newContactMessageSchema,
  data: z.object({ id: z.number() }),
} as const;

const inbox = { access: 'player', feature: 'notifications' } as const;
const forSupport = { access: 'staff', roles: ['support', 'compliance'] } as const;

export const siteMessageRoutes = defineRoutes({
  contactAsVisitor: {
    ...contactForm,
    path: '/contact',
    summary: "Write to the brand's staff",
    access: 'visitor',
  },
  contactAsPlayer: {
    ...contactForm,
    path: '/contact/player',
    inPreview: false,
    summary: "Write to the brand's staff, who see which account the message came from",
    access: 'player',
  },
  contactMessages: {
    ...forSupport,
    method: 'GET',
    path: '/admin/contact-messages',
    summary: 'Messages from the contact form, newest first',
    query: staffPageQuery.extend({
      ...staffBrandQuery.shape,
      cursor: rowId.optional(),
      status: z.enum(['open', 'closed']).optional(),
    }),
    data: staffPageOf(contactMessageSchema),
  },
  openContactMessages: {
    ...forSupport,
    method: 'GET',
    path: '/admin/contact-messages/count',
    summary: 'How many contact messages are open',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  contactMessage: {
    ...forSupport,
    method: 'GET',
    path: '/admin/contact-messages/:id',
    summary: 'One message from the contact form',
    params: z.object({ id: rowId }),
    data: contactMessageSchema,
  },
  closeContactMessage: {
    ...forSupport,
    method: 'POST',
    path: '/admin/contact-messages/:id/close',
    summary: 'Take a contact message out of the queue',
    params: z.object({ id: rowId }),
    body: z.object({ reason: staffReason.optional() }),
    data: contactMessageSchema,
  },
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

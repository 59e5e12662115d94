import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  staffReason,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { THREAD_STATUSES } from './constants';
import { afterId, messageText, threadSchema, threadSummarySchema } from './shapes';

const forSupport = { access: 'staff', roles: ['support', 'compliance'] } as const;
const onOne = { ...forSupport, method: 'POST', params: z.object({ id: rowId }) } as const;
const done = z.object({ id: z.number() });

const threadFilter = staffBrandQuery.extend({
  status: z.enum(THREAD_STATUSES).optional(),
  playerId: rowId.optional(),
});
export type ThreadFilter = z.infer<typeof threadFilter>;

export const supportStaffRoutes = defineRoutes({
  threads: {
    ...forSupport,
    method: 'GET',
    path: '/admin/contact-messages',
    summary: 'Threads with players and visitors, newest first unless `order` says otherwise',
    exports: 'messages',
    query: staffListQuery.extend({
      ...threadFilter.shape,
      cursor: rowId.optional(),
      order: z.enum(['newest', 'oldest']).optional(),
    }),
    data: staffPageOf(threadSummarySchema),
  },
  openThreads: {
    ...forSupport,
    method: 'GET',
    path: '/admin/contact-messages/count',
    summary: 'How many threads wait for staff',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  thread: {
    ...onOne,
    method: 'GET',
    path: '/admin/contact-messages/:id',
    summary: 'One thread, with its messages and what it is about',
    data: threadSchema,
  },
  answerThread: {
    ...onOne,
    path: '/admin/contact-messages/:id/reply',
    summary: 'Reply to a message',
    body: z.strictObject({ reply: messageText, afterId, close: z.boolean().optional() }),
    data: done,
  },
  closeThread: {
    ...onOne,
    path: '/admin/contact-messages/:id/close',
    summary: 'Take a contact message out of the queue',
    body: z.object({ reason: staffReason.optional(), afterId: afterId.optional() }),
    data: threadSummarySchema,
  },
  mailAgain: {
    ...onOne,
    path: '/admin/contact-messages/:id/mail-again',
    summary: "Email a thread's replies that failed, or were only printed",
    data: done,
  },
});

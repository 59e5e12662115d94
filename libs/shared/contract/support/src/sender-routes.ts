import { isEmail, readEmail } from '@pavilion/contract';
import {
  defineRoutes,
  languageTag,
  rowId,
  staffPageOf,
  staffPageQuery,
  textLine,
  upToAsSeen,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { CONTACT_MAX, CONTACT_TOPICS } from './constants';
import {
  afterId,
  messageText,
  ownThreadSchema,
  ownThreadSummarySchema,
  subjectRefSchema,
  subjectSchema,
} from './shapes';

const newContactMessageSchema = z.object({
  name: upToAsSeen(CONTACT_MAX.name, textLine),
  email: z.string().overwrite(readEmail).max(CONTACT_MAX.email).refine(isEmail, 'must be one email address'),
  topic: z.enum(CONTACT_TOPICS),
  message: messageText,
  /** The language that the site was in, for the reply. */
  language: languageTag.optional(),
});
export type NewContactMessage = z.infer<typeof newContactMessageSchema>;

const support = { feature: 'content', duringMaintenance: true } as const;
const opening = { ...support, method: 'POST', data: z.object({ id: z.number() }) } as const;
const one = { ...support, params: z.object({ id: rowId }), data: ownThreadSchema } as const;
const reply = z.object({ message: messageText, afterId });
const linked = z.object({ key: textLine(100) });

export const senderRoutes = defineRoutes({
  contactAsVisitor: {
    ...opening,
    path: '/contact',
    summary: "Write to the brand's staff, who answer by email",
    access: 'visitor',
    body: newContactMessageSchema,
  },
  contactAsPlayer: {
    ...opening,
    path: '/contact/player',
    inPreview: false,
    summary: "Write to the brand's staff, who answer on the site, and by email too if one is given",
    access: 'player',
    body: newContactMessageSchema
      .partial({ name: true, email: true })
      .extend({ about: subjectRefSchema.optional() }),
  },
  ownSubject: {
    ...support,
    method: 'GET',
    path: '/contact/subject',
    summary: "One of the player's bets, rounds or payments, as a message would carry it",
    access: 'player',
    query: subjectRefSchema,
    data: subjectSchema,
  },
  ownThreads: {
    ...support,
    method: 'GET',
    path: '/contact/threads',
    summary: "The player's threads with staff, newest first",
    access: 'player',
    query: staffPageQuery,
    data: staffPageOf(ownThreadSummarySchema),
  },
  ownThread: {
    ...one,
    method: 'GET',
    path: '/contact/threads/:id',
    summary: "One of the player's threads, which then counts as read",
    access: 'player',
  },
  continueOwnThread: {
    ...one,
    method: 'POST',
    path: '/contact/threads/:id',
    inPreview: false,
    summary: "Add to one of the player's threads, which opens it again",
    access: 'player',
    body: reply,
  },
  linkedThread: {
    ...one,
    method: 'GET',
    path: '/contact/linked/:id',
    summary: "A visitor's thread, by the key in its emails",
    access: 'visitor',
    query: linked,
  },
  continueLinkedThread: {
    ...one,
    method: 'POST',
    path: '/contact/linked/:id',
    summary: "Add to a visitor's thread, by the key in its emails",
    access: 'visitor',
    body: reply.extend(linked.shape),
  },
});

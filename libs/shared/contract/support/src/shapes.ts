import { languageTag, longRowId, upToAsSeen, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { CONTACT_MAX, CONTACT_TOPICS, MAIL_STATES, SUBJECT_KINDS, THREAD_STATUSES } from './constants';

export const messageText = upToAsSeen(CONTACT_MAX.message, (max) =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    .regex(/^[^\0\p{Cs}]*$/u, 'must be plain text'),
);

/** The last message that the writer had seen. */
export const afterId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export const subjectRefSchema = z.object({ kind: z.enum(SUBJECT_KINDS), id: longRowId });

/** `key` and `params` let the site name a standard market in its own language. */
const marketSchema = z.object({
  name: z.string(),
  key: z.string().nullable(),
  params: z.record(z.string(), z.union([z.string(), z.number()]).optional()).optional(),
});

const subjectFactsSchema = z.object({
  /** A bet's selections. */
  picks: z.array(z.object({ event: z.string(), market: marketSchema, selection: z.string() })).optional(),
  /** A round's game. */
  gameId: z.string().optional(),
  side: z.enum(['back', 'lay']).optional(),
  odds: z.number().optional(),
  /** The stake, or the sum of a payment. */
  amount: z.number(),
  /** Once it is settled, and before commission. */
  profit: z.number().optional(),
  status: z.string(),
  at: z.iso.datetime(),
});
export type SubjectFacts = z.infer<typeof subjectFactsSchema>;

export const subjectSchema = subjectRefSchema.extend({
  id: z.number(),
  /** As it stands now. Null if it is no longer kept. */
  facts: subjectFactsSchema.nullable(),
});
export type Subject = z.infer<typeof subjectSchema>;

const threadBase = z.object({
  id: z.number(),
  topic: z.enum(CONTACT_TOPICS),
  status: z.enum(THREAD_STATUSES),
  /** The first message, and when it came. */
  message: z.string(),
  sentAt: z.iso.datetime(),
  lastMessageAt: z.iso.datetime(),
});

const messageBase = z.object({ id: z.number(), text: z.string(), sentAt: z.iso.datetime() });

export const ownThreadSummarySchema = threadBase.extend({ hasUnread: z.boolean() });
export type OwnThreadSummary = z.infer<typeof ownThreadSummarySchema>;

/** As its sender sees it: without the names and notes of staff. */
export const ownThreadSchema = ownThreadSummarySchema.extend({
  subject: subjectSchema.nullable(),
  messages: z.array(messageBase.extend({ isFromStaff: z.boolean() })),
});
export type OwnThread = z.infer<typeof ownThreadSchema>;

export const threadSummarySchema = threadBase.extend({
  brandId: z.string(),
  /** Set when the sender was signed in. */
  playerId: z.number().nullable(),
  /** As typed, or else the account's. */
  name: z.string(),
  /** Only what they typed. Replies are mailed to it. */
  email: z.string().nullable(),
  language: languageTag,
  hasFailedMail: z.boolean(),
  closed: z.object({ at: z.iso.datetime(), by: z.string(), reason: z.string().nullable() }).nullable(),
});
export type ThreadSummary = z.infer<typeof threadSummarySchema>;

const threadMessageSchema = messageBase.extend({
  /** The member of staff. Null is the sender. */
  author: z.string().nullable(),
  /** Whether the sender has had it on their screen. */
  isRead: z.boolean(),
  mail: z
    .object({
      state: z.enum(MAIL_STATES),
      /** Why the last try failed. */
      failure: z.string().nullable(),
      nextTryAt: z.iso.datetime().nullable(),
    })
    .nullable(),
});
export type ThreadMessage = z.infer<typeof threadMessageSchema>;

export const threadSchema = threadSummarySchema.extend({
  subject: subjectSchema.nullable(),
  messages: z.array(threadMessageSchema),
  /** False while the server only prints mail. */
  canMail: z.boolean(),
});
export type Thread = z.infer<typeof threadSchema>;

import { EMAIL_MAX } from '@pavilion/contract';

export const CONTACT_TOPICS = [
  'account',
  'bet',
  'payment',
  'responsible_gaming',
  'privacy',
  'other',
] as const;
export type ContactTopic = (typeof CONTACT_TOPICS)[number];

/** The most characters in each field of the contact form. `message` holds for replies too. */
export const CONTACT_MAX = { name: 100, email: EMAIL_MAX, message: 5000 } as const;

/** A thread takes no more from its sender once it holds this many messages. */
export const MAX_THREAD_MESSAGES = 200;

/** `open` waits for staff, and `answered` for the sender, whose next message opens a thread of any status again. */
export const THREAD_STATUSES = ['open', 'answered', 'closed'] as const;
export type ThreadStatus = (typeof THREAD_STATUSES)[number];

/** `printed` went to the server's terminal, and so to nobody. */
export const MAIL_STATES = ['waiting', 'sent', 'printed', 'failed'] as const;
export type MailState = (typeof MAIL_STATES)[number];

/** What a thread can be about. An `exchange_bet` is any of /bets, and a `round` is one of the casino's own. */
export const SUBJECT_KINDS = ['exchange_bet', 'sportsbook_bet', 'round', 'deposit', 'withdrawal'] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export interface SubjectRef {
  kind: SubjectKind;
  id: number;
}

import type { ThreadStatus } from '@pavilion/contract/support';
import type { Db, Transaction } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import type { SelectQueryBuilder, Updateable } from 'kysely';
import { type MessageRow, type Tables, tablesOf, type ThreadRow } from './tables';

type ThreadChange = Updateable<Tables['support_threads']>;

export type ListedThread = ThreadRow & {
  message: string;
  last_reply_id: number | null;
  has_failed_mail: boolean;
};

export const noSuchThread = (): AppError => new AppError('NOT_FOUND');

export const selectThreads = (db: Db): SelectQueryBuilder<Tables, 'support_threads', ListedThread> =>
  tablesOf(db)
    .selectFrom('support_threads')
    .selectAll()
    .select((thread) => {
      const messages = thread.selectFrom('support_messages').whereRef('thread_id', '=', 'support_threads.id');
      const texts = messages.select('text').orderBy('support_messages.id');
      const replies = messages.select('support_messages.id').where('author', 'is not', null);
      const mail = messages.innerJoin('support_mail', 'message_id', 'support_messages.id').select('state');
      return [
        texts.limit(1).$asScalar().$notNull().as('message'),
        replies.orderBy('support_messages.id', 'desc').limit(1).as('last_reply_id'),
        thread
          .exists(mail.where('state', '=', 'failed'))
          .$castTo<boolean>()
          .as('has_failed_mail'),
      ];
    });

export const threadById = (db: Db, id: number): Promise<ListedThread> =>
  selectThreads(db).where('id', '=', id).executeTakeFirstOrThrow(noSuchThread);

/** Whoever writes to a thread takes this first, so that each sees what the one before wrote. */
export const lockThread = ({ db }: Transaction, id: number): Promise<ThreadRow> =>
  tablesOf(db)
    .selectFrom('support_threads')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(noSuchThread);

export const messagesOf = (db: Db, threadId: number): Promise<MessageRow[]> =>
  tablesOf(db)
    .selectFrom('support_messages')
    .selectAll()
    .where('thread_id', '=', threadId)
    .orderBy('id')
    .execute();

export async function changeThread(db: Db, id: number, change: ThreadChange): Promise<void> {
  await tablesOf(db).updateTable('support_threads').set(change).where('id', '=', id).execute();
}

export const unclosed = (status: Exclude<ThreadStatus, 'closed'>): ThreadChange => ({
  status,
  closed_at: null,
  closed_by: null,
  closed_reason: null,
});

export const closedBy = (username: string, at: Date, reason?: string): ThreadChange => ({
  status: 'closed',
  closed_at: at,
  closed_by: username,
  closed_reason: reason ?? null,
});

/** The thread then waits for the other side. Returns the message's id. */
export async function addMessage({ db }: Transaction, message: Omit<MessageRow, 'id'>): Promise<number> {
  const { id } = await tablesOf(db)
    .insertInto('support_messages')
    .values(message)
    .returning('id')
    .executeTakeFirstOrThrow();
  const waiting = unclosed(message.author === null ? 'open' : 'answered');
  await changeThread(db, message.thread_id, { ...waiting, last_message_at: message.sent_at });
  return id;
}

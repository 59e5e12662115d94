import { MINUTE_MS } from '@pavilion/contract';
import { anyOf, type Transaction } from '@pavilion/database';
import { sql, type Updateable } from 'kysely';
import type { Context } from '../context';
import { type MessageRow, type Tables, tablesOf } from '../tables';
import { changeThread, lockThread, threadById, unclosed } from '../threads';
import { composeMail } from './compose';
import { isRefusedForGood } from './mailer';

/** The waits between tries. The try after the last wait is the last. */
const MAIL_RETRY_MINUTES = [1, 5, 15, 60, 240];
const SWEEP_MS = 15_000;
/** Longer than any try, so that only the mail of a node that died in mid-send is taken up by another. */
const CLAIM_MS = 10 * MINUTE_MS;
const MAX_FAILURE_CHARACTERS = 300;

export interface Outbox {
  /** Stored with the transaction, and sent once it commits. */
  add(tx: Transaction, messageId: number): Promise<void>;
  /** Starts afresh with those of these messages whose mail failed, or was only printed. */
  addAgain(tx: Transaction, messageIds: readonly number[]): Promise<void>;
  start(): void;
}

export function createOutbox(context: Context): Outbox {
  const { database, clock, jobs, log } = context.platform;
  const db = tablesOf(database.db);
  const after = (ms: number): Date => new Date(clock.now() + ms);

  const claimNext = (): Promise<(MessageRow & { tries: number }) | undefined> =>
    db
      .updateTable('support_mail')
      .from('support_messages')
      .set({ due_at: after(CLAIM_MS), tries: sql<number>`tries + 1` })
      .whereRef('id', '=', 'message_id')
      .where('message_id', '=', (mail) =>
        mail
          .selectFrom('support_mail')
          .select('message_id')
          .where('due_at', '<=', clock.date())
          .orderBy('message_id')
          .limit(1)
          .forUpdate()
          .skipLocked(),
      )
      .returning(['id', 'thread_id', 'author', 'text', 'sent_at', 'tries'])
      .executeTakeFirst();

  /** One that is given up puts its thread back in the queue, since its sender still has no answer. */
  const note = (reply: MessageRow, outcome: Updateable<Tables['support_mail']>): Promise<void> =>
    database.transaction(async (tx) => {
      await lockThread(tx, reply.thread_id);
      await tablesOf(tx.db)
        .updateTable('support_mail')
        .set(outcome)
        .where('message_id', '=', reply.id)
        .execute();
      if (outcome.state === 'failed') await changeThread(tx.db, reply.thread_id, unclosed('open'));
    });

  /** False if it is worth another try, which means that the mail server is in trouble. */
  async function deliver({ tries, ...reply }: MessageRow & { tries: number }): Promise<boolean> {
    try {
      const thread = await threadById(database.db, reply.thread_id);
      await context.mailer.send(await composeMail(context, thread, reply));
    } catch (error) {
      const failure = (error as Error).message.replace(/\p{Cc}+/gu, ' ').slice(0, MAX_FAILURE_CHARACTERS);
      const minutes = isRefusedForGood(error) ? undefined : MAIL_RETRY_MINUTES[tries - 1];
      // Not the cause, which may name the address.
      log.warn({ threadId: reply.thread_id, tries, isGivenUp: !minutes }, 'a reply could not be mailed');
      await note(
        reply,
        minutes
          ? { failure, due_at: after(minutes * MINUTE_MS) }
          : { failure, due_at: null, state: 'failed' },
      );
      return !minutes;
    }
    await note(reply, {
      state: context.mailer.delivery === 'smtp' ? 'sent' : 'printed',
      due_at: null,
      failure: null,
    });
    return true;
  }

  async function sweep(): Promise<void> {
    for (let reply = await claimNext(); reply && (await deliver(reply));) reply = await claimNext();
  }
  const sweepAfter = (tx: Transaction): void => tx.afterCommit(() => jobs.after('send mail', 0, sweep));

  return {
    async add(tx, messageId) {
      const mail = { message_id: messageId, state: 'waiting', due_at: clock.date() } as const;
      await tablesOf(tx.db).insertInto('support_mail').values(mail).execute();
      sweepAfter(tx);
    },
    async addAgain(tx, messageIds) {
      await tablesOf(tx.db)
        .updateTable('support_mail')
        .set({ state: 'waiting', due_at: clock.date(), tries: 0, failure: null })
        .where('message_id', '=', anyOf(messageIds))
        .where('state', 'in', ['failed', 'printed'])
        .execute();
      sweepAfter(tx);
    },
    start: () => void jobs.every('send mail that is due', SWEEP_MS, sweep),
  };
}

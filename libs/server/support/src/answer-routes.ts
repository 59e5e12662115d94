import { supportRoutes } from '@pavilion/contract/support/schemas';
import type { Transaction } from '@pavilion/database';
import { type Api, requireBrand, type StaffSession } from '@pavilion/http';
import type { Notice } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import type { Outbox } from './mail/outbox';
import type { ThreadRow } from './tables';
import { addMessage, changeThread, closedBy, lockThread, messagesOf, threadById, unclosed } from './threads';
import { summaryOf } from './views';

/** It quotes nothing, since a toast can be read over a shoulder. */
const replyNotice = (playerId: number, id: number): Notice => ({
  playerId,
  status: 'info',
  code: 'SUPPORT_REPLIED',
  params: { id },
  title: 'We have replied',
  message: `Read our answer to your message ${id}.`,
  link: `/messages/${id}`,
});

async function lockFor(tx: Transaction, staff: StaffSession, id: number): Promise<ThreadRow> {
  const thread = await lockThread(tx, id);
  requireBrand(staff, thread.brand_id, thread.player_id);
  return thread;
}

/** Nobody answers or closes past a message that they have not seen. */
async function requireSeen(tx: Transaction, threadId: number, afterId: number): Promise<void> {
  const unseen = (await messagesOf(tx.db, threadId)).findLast(({ id }) => id > afterId);
  if (unseen) throw new AppError('THREAD_MOVED_ON', { author: unseen.author ?? 'The sender' });
}

export function registerAnswerRoutes(api: Api, context: Context, outbox: Outbox): void {
  const { database, clock } = context.platform;

  api.route(supportRoutes.answerThread, ({ staff, params: { id }, body }) =>
    database.transaction(async (tx) => {
      const { player_id: playerId, email } = await lockFor(tx, staff, id);
      await requireSeen(tx, id, body.afterId);
      const [author, now] = [staff.username, clock.date()];
      const messageId = await addMessage(tx, { thread_id: id, author, text: body.reply, sent_at: now });
      if (body.close) await changeThread(tx.db, id, closedBy(author, now));
      if (email !== null) await outbox.add(tx, messageId);
      if (playerId !== null) await context.notifier.notify(tx, [replyNotice(playerId, id)]);
      return { id };
    }),
  );

  api.route(supportRoutes.closeThread, async ({ staff, params: { id }, body }) => {
    await database.transaction(async (tx) => {
      const { closed_by: closer } = await lockFor(tx, staff, id);
      if (closer === staff.username) return;
      if (closer !== null) throw new AppError('MESSAGE_ALREADY_CLOSED');
      if (body.afterId) await requireSeen(tx, id, body.afterId);
      await changeThread(tx.db, id, closedBy(staff.username, clock.date(), body.reason));
    });
    return summaryOf(context, await threadById(database.db, id));
  });

  api.route(supportRoutes.mailAgain, ({ staff, params: { id } }) =>
    database.transaction(async (tx) => {
      const { status } = await lockFor(tx, staff, id);
      const messages = await messagesOf(tx.db, id);
      await outbox.addAgain(
        tx,
        messages.map((message) => message.id),
      );
      // The failure put it back in the queue, and another would do so again.
      if (status === 'open' && messages.at(-1)?.author) await changeThread(tx.db, id, unclosed('answered'));
      return { id };
    }),
  );
}

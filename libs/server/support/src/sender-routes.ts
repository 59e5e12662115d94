import { MAX_THREAD_MESSAGES, type OwnThread } from '@pavilion/contract/support';
import { supportRoutes } from '@pavilion/contract/support/schemas';
import { mapPage, pageOf } from '@pavilion/database';
import { type Api, perMinutes } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { tablesOf } from './tables';
import { opensThread } from './thread-link';
import {
  addMessage,
  type ListedThread,
  lockThread,
  messagesOf,
  noSuchThread,
  selectThreads,
  threadById,
} from './threads';
import { ownSummaryOf, ownThreadOf } from './views';

const FOLLOW_UPS = perMinutes(30, 60);

export function registerSenderRoutes(api: Api, context: Context): void {
  const { platform } = context;
  const { database, clock, rateLimiter } = platform;
  const { db } = database;

  async function playersThread(playerId: number, id: number): Promise<ListedThread> {
    const thread = await threadById(db, id);
    if (thread.player_id !== playerId) throw noSuchThread();
    return thread;
  }

  async function linkedThread(brandId: string, id: number, key: string): Promise<ListedThread> {
    const thread = await threadById(db, id);
    if (thread.brand_id !== brandId || !opensThread(platform, thread, key)) throw noSuchThread();
    return thread;
  }

  async function read(row: ListedThread): Promise<OwnThread> {
    const thread = await ownThreadOf(context, row);
    const lastReplyId = thread.messages.findLast(({ isFromStaff }) => isFromStaff)?.id ?? 0;
    if (lastReplyId > row.read_up_to)
      await tablesOf(db)
        .updateTable('support_threads')
        .set({ read_up_to: lastReplyId })
        .where('id', '=', row.id)
        .where('read_up_to', '<', lastReplyId)
        .execute();
    return { ...thread, hasUnread: false };
  }

  async function followUp(
    { id, player_id: playerId }: ListedThread,
    { message, afterId }: { message: string; afterId: number },
  ): Promise<OwnThread> {
    await rateLimiter.hit(`follow-up:${playerId ?? `thread ${id}`}`, FOLLOW_UPS);
    await database.transaction(async (tx) => {
      await lockThread(tx, id);
      const messages = await messagesOf(tx.db, id);
      const isRepeat = messages.some(
        (each) => each.id > afterId && each.author === null && each.text === message,
      );
      if (isRepeat) return;
      if (messages.length >= MAX_THREAD_MESSAGES) throw new AppError('THREAD_FULL');
      await addMessage(tx, { thread_id: id, author: null, text: message, sent_at: clock.date() });
    });
    return read(await threadById(db, id));
  }

  api.route(supportRoutes.ownSubject, async ({ player, query: { kind, id } }) => {
    const facts = await context.subjects[kind](db, player.playerId, id);
    if (!facts) throw new AppError('SUBJECT_NOT_FOUND');
    return { kind, id, facts };
  });
  api.route(supportRoutes.ownThreads, async ({ player, query }) => {
    const own = selectThreads(db).where('player_id', '=', player.playerId);
    return mapPage(await pageOf(db, own, 'id', query), ownSummaryOf);
  });
  api.route(supportRoutes.ownThread, async ({ player, params }) =>
    read(await playersThread(player.playerId, params.id)),
  );
  api.route(supportRoutes.continueOwnThread, async ({ player, params, body }) =>
    followUp(await playersThread(player.playerId, params.id), body),
  );
  api.route(supportRoutes.linkedThread, async ({ brand, params, query }) =>
    read(await linkedThread(brand.id, params.id, query.key)),
  );
  api.route(supportRoutes.continueLinkedThread, async ({ brand, params, body }) =>
    followUp(await linkedThread(brand.id, params.id, body.key), body),
  );
}

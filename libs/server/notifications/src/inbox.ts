import { NOTIFICATION_KEPT_DAYS, type NotificationsPage, type Unread } from '@pavilion/contract/site';
import { mapPage, pageOf, type PageRequest } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { tablesOf } from './tables';

const KEPT_MS = NOTIFICATION_KEPT_DAYS * 24 * 60 * 60 * 1000;
const DEFAULT_PAGE_SIZE = 20;

export interface Inbox {
  list(playerId: number, page: PageRequest): Promise<NotificationsPage>;
  unread(playerId: number): Promise<Unread>;
  markRead(playerId: number, upToId: number): Promise<void>;
  deleteExpired(): Promise<void>;
}

export function createInbox({ database: { db }, clock }: Platform): Inbox {
  const oldestKept = (): Date => new Date(clock.now() - KEPT_MS);
  const notifications = tablesOf(db).selectFrom('notifications');
  const keptOf = (playerId: number): typeof notifications =>
    notifications.where('player_id', '=', playerId).where('created_at', '>=', oldestKept());

  return {
    async list(playerId, { cursor, limit = DEFAULT_PAGE_SIZE }) {
      const page = await pageOf(db, keptOf(playerId).selectAll(), 'id', { cursor, limit });
      return mapPage(page, ({ id, toast, is_read, created_at }) => ({
        ...toast,
        id: Number(id),
        isRead: is_read,
        createdAt: created_at.toISOString(),
      }));
    },
    async unread(playerId) {
      const { count } = await keptOf(playerId)
        .select(({ fn }) => fn.countAll().as('count'))
        .where(({ not }) => not('is_read'))
        .executeTakeFirstOrThrow();
      return { unreadCount: Number(count) };
    },
    async markRead(playerId, upToId) {
      await tablesOf(db)
        .updateTable('notifications')
        .set({ is_read: true })
        .where('player_id', '=', playerId)
        .where(({ not }) => not('is_read'))
        .where('id', '<=', BigInt(upToId))
        .execute();
    },
    async deleteExpired() {
      await tablesOf(db).deleteFrom('notifications').where('created_at', '<', oldestKept()).execute();
    },
  };
}

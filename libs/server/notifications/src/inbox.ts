import type { Toast } from '@pavilion/contract';
import { NOTIFICATION_KEPT_DAYS, type NotificationsPage, type Unread } from '@pavilion/contract/site';
import { rowsOf } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';

const KEPT_MS = NOTIFICATION_KEPT_DAYS * 24 * 60 * 60 * 1000;
const DEFAULT_PAGE_SIZE = 20;

interface Row {
  id: bigint;
  toast: Toast;
  is_read: boolean;
  created_at: Date;
}

export interface Inbox {
  list(playerId: number, page: { limit?: number; cursor?: number }): Promise<NotificationsPage>;
  unread(playerId: number): Promise<Unread>;
  markRead(playerId: number, upToId: number): Promise<void>;
  deleteExpired(): Promise<void>;
}

export function createInbox({ database: { db }, clock }: Platform): Inbox {
  const oldestKept = (): Date => new Date(clock.now() - KEPT_MS);

  return {
    async list(playerId, { limit = DEFAULT_PAGE_SIZE, cursor = Number.MAX_SAFE_INTEGER }) {
      const rows = await rowsOf(
        db,
        sql<Row>`
          select id, toast, is_read, created_at from notifications
          where player_id = ${playerId} and id < ${cursor} and created_at >= ${oldestKept()}
          order by id desc limit ${limit + 1}`,
      );
      const items = rows.slice(0, limit).map(({ id, toast, is_read, created_at }) => ({
        ...toast,
        id: Number(id),
        isRead: is_read,
        createdAt: created_at.toISOString(),
      }));
      return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.id) : null };
    },
    async unread(playerId) {
      const [row] = await rowsOf(
        db,
        sql<{ count: number }>`
          select count(*)::int from notifications
          where player_id = ${playerId} and not is_read and created_at >= ${oldestKept()}`,
      );
      return { unreadCount: row?.count ?? 0 };
    },
    async markRead(playerId, upToId) {
      await sql`
        update notifications set is_read = true
        where player_id = ${playerId} and not is_read and id <= ${upToId}`.execute(db);
    },
    async deleteExpired() {
      await sql`delete from notifications where created_at < ${oldestKept()}`.execute(db);
    },
  };
}

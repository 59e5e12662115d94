import { DAY_MS, HOUR_MS } from '@pavilion/contract';
import {
  NOTIFICATION_KEPT_DAYS,
  type NotificationsPage,
  type PlayerNotification,
  type Unread,
} from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import { mapPage, pageOf, type PageRequest } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Notifier, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { createNotifier } from './notifier';
import { tablesOf } from './tables';

const KEPT_MS = NOTIFICATION_KEPT_DAYS * DAY_MS;
const SWEEP_MS = 6 * HOUR_MS;
const DEFAULT_PAGE_SIZE = 20;
const MAX_DOWNLOADED = 100_000;

export interface Notifications {
  notifier: Notifier;
  /** For the download of a player's own data. */
  notificationsOf: (playerId: number) => Promise<PlayerNotification[]>;
  registerRoutes(api: Api): void;
}

export function createNotifications({ platform }: { platform: Platform }): Notifications {
  const { database, clock, jobs, push } = platform;
  const db = tablesOf(database.db);
  const oldestKept = (): Date => new Date(clock.now() - KEPT_MS);
  const notifications = db.selectFrom('notifications');
  const keptOf = (playerId: number): typeof notifications =>
    notifications.where('player_id', '=', playerId).where('created_at', '>=', oldestKept());

  async function list(playerId: number, request: PageRequest): Promise<NotificationsPage> {
    const page = await pageOf(database.db, keptOf(playerId).selectAll(), 'id', request);
    return mapPage(page, ({ id, toast, is_read, created_at }) => ({
      ...toast,
      id: Number(id),
      isRead: is_read,
      createdAt: created_at.toISOString(),
    }));
  }

  const unread = (playerId: number): Promise<Unread> =>
    keptOf(playerId)
      .select(sql<number>`count(*)::int`.as('unreadCount'))
      .where(({ not }) => not('is_read'))
      .executeTakeFirstOrThrow();

  jobs.every('delete old notifications', SWEEP_MS, () =>
    db.deleteFrom('notifications').where('created_at', '<', oldestKept()).execute(),
  );

  return {
    notifier: createNotifier(platform),
    notificationsOf: async (playerId) => (await list(playerId, { limit: MAX_DOWNLOADED })).items,
    registerRoutes(api) {
      api.route(siteRoutes.notifications, ({ player, query: { cursor, limit = DEFAULT_PAGE_SIZE } }) =>
        list(player.playerId, { cursor, limit }),
      );
      api.route(siteRoutes.unreadNotifications, ({ player }) => unread(player.playerId));
      api.route(siteRoutes.readNotifications, async ({ player, body }) => {
        await db
          .updateTable('notifications')
          .set({ is_read: true })
          .where('player_id', '=', player.playerId)
          .where(({ not }) => not('is_read'))
          .where('id', '<=', BigInt(body.upToId))
          .execute();
        push.toPlayer(player.playerId, 'notifications_read', {});
        return unread(player.playerId);
      });
    },
  };
}

import type { PlayerNotification } from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import type { Api } from '@pavilion/http';
import type { Notifier, Platform } from '@pavilion/ports';
import { createInbox } from './inbox';
import { createNotifier } from './notifier';

const SWEEP_MS = 6 * 60 * 60 * 1000;
const MAX_DOWNLOADED = 100_000;

export interface Notifications {
  notifier: Notifier;
  /** For the download of a player's own data. */
  notificationsOf: (playerId: number) => Promise<PlayerNotification[]>;
  registerRoutes(api: Api): void;
}

export function createNotifications({ platform }: { platform: Platform }): Notifications {
  const inbox = createInbox(platform);
  platform.jobs.every('delete old notifications', SWEEP_MS, () => inbox.deleteExpired());

  return {
    notifier: createNotifier(platform),
    notificationsOf: async (playerId) => (await inbox.list(playerId, { limit: MAX_DOWNLOADED })).items,
    registerRoutes(api) {
      api.route(siteRoutes.notifications, ({ player, query }) => inbox.list(player.playerId, query));
      api.route(siteRoutes.unreadNotifications, ({ player }) => inbox.unread(player.playerId));
      api.route(siteRoutes.readNotifications, async ({ player, body }) => {
        await inbox.markRead(player.playerId, body.upToId);
        return inbox.unread(player.playerId);
      });
    },
  };
}

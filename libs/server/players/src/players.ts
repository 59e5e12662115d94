import { MINUTE_MS } from '@pavilion/contract';
import { anyOf } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Erasure, ForgetGuests, Platform } from '@pavilion/ports';
import { registerAccountRoutes } from './account-routes';
import type { Context, PlayersPorts } from './context';
import { eraseDue } from './erasure/erase';
import { registerRetentionRoutes } from './erasure/retention';
import { registerErasureRoutes } from './erasure/routes';
import { tablesOf } from './tables';
import { registerTagRoutes, tagsErasure } from './tags';
import { registerTimeline } from './timeline';

const ERASE_EVERY_MS = 10 * MINUTE_MS;

export interface Players {
  readonly erasure: Erasure;
  readonly forgetGuests: ForgetGuests;
  registerRoutes(api: Api): void;
  start(): void;
}

/** What staff do about one player across the services. Finding players is in the reports service. */
export function createPlayers(platform: Platform, ports: PlayersPorts): Players {
  const context: Context = { ...platform, ...ports };
  return {
    erasure: { ...tagsErasure, tables: [...tagsErasure.tables, 'erasures'] },
    async forgetGuests({ db }, playerIds) {
      for (const table of ['player_tags', 'erasures'] as const)
        await tablesOf(db).deleteFrom(table).where('player_id', '=', anyOf(playerIds)).execute();
    },
    registerRoutes(api) {
      registerTimeline(api, context);
      registerTagRoutes(api, context);
      registerAccountRoutes(api, context);
      registerErasureRoutes(api, context);
      registerRetentionRoutes(api, context);
    },
    start: () => void platform.jobs.every('erase players', ERASE_EVERY_MS, () => eraseDue(context)),
  };
}

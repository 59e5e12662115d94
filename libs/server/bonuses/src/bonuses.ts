import type { BonusClaim } from '@pavilion/contract/bonus';
import type { Api } from '@pavilion/http';
import type { TimelineSource } from '@pavilion/ports';
import { claimsOf, toBonusClaim } from './claims/claim';
import type { BonusContext } from './context';
import { addStarterOffers } from './offers/starter-offers';
import { registerPlayerRoutes } from './player-routes';
import { createSweeper } from './progress/sweeper';
import { registerStaffRoutes } from './staff-routes';
import { bonusTimeline } from './timeline';

export interface Bonuses {
  readonly personalData: { bonuses: (playerId: number) => Promise<BonusClaim[]> };
  readonly timeline: TimelineSource[];
  /** What the timed job does. */
  catchUp(): Promise<void>;
  registerRoutes(api: Api): void;
  start(): Promise<void>;
  stop(): void;
}

export function createBonuses(context: BonusContext): Bonuses {
  const sweeper = createSweeper(context);
  return {
    personalData: {
      bonuses: async (playerId) =>
        (await claimsOf(context.platform.database.db, [playerId]).orderBy('id', 'desc').execute()).map(
          toBonusClaim,
        ),
    },
    timeline: bonusTimeline(context.platform.database.db),
    catchUp: () => sweeper.catchUp(),
    registerRoutes(api) {
      registerPlayerRoutes(api, context, sweeper);
      registerStaffRoutes(api, context, sweeper);
    },
    async start() {
      await addStarterOffers(context);
      context.brands.onPublish(() =>
        context.platform.jobs.after('starter offers', 0, () => addStarterOffers(context)),
      );
      sweeper.start();
    },
    stop: () => sweeper.stop(),
  };
}

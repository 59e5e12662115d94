import { idleMinutesOf } from '@pavilion/contract/protection';
import type { Api } from '@pavilion/http';
import type { ForgetGuests, Guard, Platform, Restriction, Restrictions } from '@pavilion/ports';
import { UsageError } from '@pavilion/runtime';
import { cancelDueOrders } from './breaks/cancellations';
import type { Context, ProtectionPorts } from './context';
import { eventsOf } from './events';
import { forgetGuests } from './forget-guests';
import { createGuard } from './guard';
import { HOUR_MS, MINUTE_MS } from './periods';
import { registerReviewRoutes } from './review/routes';
import { sweepForReviews } from './review/sweep';
import { registerPlayerRoutes, registerStaffRoutes } from './routes';
import { standingsOf } from './standing';

const MAX_EXPORTED = 10_000;

export interface Protection {
  guard: Guard;
  restrictions: Restrictions;
  personalData: { limitsAndBreaks(playerId: number): Promise<unknown> };
  forgetGuests: ForgetGuests;
  registerRoutes(api: Api): void;
  start(): Promise<void>;
}

export function createProtection(platform: Platform, ports: ProtectionPorts): Protection {
  const context: Context = { ...platform, ...ports };
  const { database, brands, jobs } = context;
  return {
    guard: createGuard(context),
    restrictions: {
      async among(db, playerIds) {
        const restricted = new Map<number, Restriction>();
        for (const [playerId, { restriction }] of await standingsOf(context, db, playerIds))
          if (restriction) restricted.set(playerId, restriction);
        return restricted;
      },
    },
    personalData: {
      limitsAndBreaks: async (playerId) =>
        (await eventsOf(database.db, playerId, { limit: MAX_EXPORTED })).items.map(({ by, ...event }) => ({
          ...event,
          isByStaff: by !== null,
        })),
    },
    forgetGuests,
    registerRoutes(api) {
      registerPlayerRoutes(api, context);
      registerStaffRoutes(api, context);
      registerReviewRoutes(api, context);
    },
    async start() {
      // Without the feature nothing would report that a player is active, or ask them for limits.
      const lacking = brands
        .all()
        .find((brand) => idleMinutesOf(brand) && !brand.features.includes('protection'));
      if (lacking)
        throw new UsageError(
          `The brand ${lacking.id} is strict or signs idle players out, so it needs the protection feature.`,
        );
      await cancelDueOrders(context);
      jobs.every('finish breaks', MINUTE_MS, () => cancelDueOrders(context));
      jobs.every('player reviews', HOUR_MS, () => sweepForReviews(context));
    },
  };
}

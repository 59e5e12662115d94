import { HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import { idleMinutesOf } from '@pavilion/contract/protection';
import { anyOf, type Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type {
  Erasure,
  Exclusions,
  ForgetGuests,
  Guard,
  Platform,
  Restriction,
  Restrictions,
  TimelineSource,
} from '@pavilion/ports';
import { UsageError } from '@pavilion/runtime';
import { startBreak } from './breaks/breaks';
import { cancelDueOrders } from './breaks/cancellations';
import { createExclusions, forgetEndedMarks } from './breaks/exclusions';
import type { Context, ProtectionPorts } from './context';
import { createErasure } from './erasure';
import { eventsOf } from './events';
import { createGuard } from './guard';
import { sweepForReviews } from './review/sweep';
import { registerPlayerRoutes, registerStaffRoutes } from './routes';
import { standingsOf } from './standing';
import { tablesOf } from './tables';
import { protectionTimeline } from './timeline';

const MAX_EXPORTED = 10_000;

export interface Protection {
  guard: Guard;
  restrictions: Restrictions;
  exclusions: Exclusions;
  /** As the player could themselves: it ends stakes, deposits and unmatched bets, and leaves withdrawal open. */
  closeAccount(playerId: number, staff: { username: string; reason: string }): Promise<unknown>;
  erasure: Erasure;
  timeline: TimelineSource[];
  personalData: { limitsAndBreaks(playerId: number): Promise<unknown> };
  forgetGuests: ForgetGuests;
  registerRoutes(api: Api): void;
  start(): Promise<void>;
}

const GUEST_TABLES = [
  'player_limits',
  'player_breaks',
  'protection_choices',
  'sittings',
  'review_checks',
] as const;

/** A guest has no number, so their breaks bind nobody else. The history of events is append-only, and stays. */
async function forgetGuests({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  for (const table of GUEST_TABLES)
    await tablesOf(db).deleteFrom(table).where('player_id', '=', anyOf(playerIds)).execute();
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
    exclusions: createExclusions(context),
    closeAccount: (playerId, staff) => startBreak(context, { playerId, kind: 'closed', until: null, staff }),
    erasure: createErasure(context),
    timeline: [protectionTimeline(database.db)],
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
    },
    async start() {
      // Without the feature nothing would report that a player is active, or ask them for limits.
      const lacking = brands
        .served()
        .find((brand) => idleMinutesOf(brand) && !brand.features.includes('protection'));
      if (lacking)
        throw new UsageError(
          `The brand ${lacking.id} is strict or signs idle players out, so it needs the protection feature.`,
        );
      await cancelDueOrders(context);
      jobs.every('forget ended exclusions', HOUR_MS, () => forgetEndedMarks(context));
      jobs.every('finish breaks', MINUTE_MS, () => cancelDueOrders(context));
      jobs.every('player reviews', HOUR_MS, () => sweepForReviews(context));
    },
  };
}

import { HOUR_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import type { Erasure, Platform, ReferralDesk } from '@pavilion/ports';
import { applicationOf } from './affiliates/applications';
import { affiliatesPage, statementOf, statementsPage } from './affiliates/lists';
import { registerAffiliateRoutes } from './affiliates/player-routes';
import { registerAffiliateStaffRoutes } from './affiliates/staff-routes';
import { closeMonths } from './affiliates/statements';
import { codeOf } from './codes';
import type { Context, ReferralPorts } from './context';
import { createDesk, forgetOldVisits } from './desk';
import { createErasure } from './erasure';
import { registerPlayerRoutes } from './player-routes';
import { registerStaffRoutes } from './staff-routes';
import { sourcesOf, talliesBySource } from './stats';
import { sweepReferrals } from './sweep';

const SWEEP_INTERVAL_MS = 30_000;
const MAX_EXPORTED = 1000;

export interface Referrals {
  readonly desk: ReferralDesk;
  readonly erasure: Erasure;
  readonly personalData: { referrals(playerId: number): Promise<unknown> };
  /** The timed work. Any number of nodes may run either at once. */
  sweep(): Promise<void>;
  upkeep(): Promise<void>;
  registerRoutes(api: Api): void;
  start(): void;
}

export function createReferrals(platform: Platform, ports: ReferralPorts): Referrals {
  const context: Context = { ...platform, ...ports };
  const { db } = platform.database;
  const sweep = (): Promise<void> => sweepReferrals(context);
  async function upkeep(): Promise<void> {
    await closeMonths(context);
    await forgetOldVisits(context);
  }

  return {
    desk: createDesk(context),
    erasure: createErasure(context),
    sweep,
    upkeep,
    personalData: {
      async referrals(playerId) {
        const own = { playerId, limit: MAX_EXPORTED };
        return {
          code: await codeOf(db, playerId),
          sources: sourcesOf(await talliesBySource(db, playerId)),
          affiliateApplications: (await affiliatesPage(db, own)).items.map(applicationOf),
          affiliateStatements: (await statementsPage(db, own)).items.map(statementOf),
        };
      },
    },
    registerRoutes(api) {
      registerPlayerRoutes(api, context);
      registerStaffRoutes(api, context);
      registerAffiliateRoutes(api, context);
      registerAffiliateStaffRoutes(api, context);
    },
    start() {
      platform.jobs.every('pay referrals', SWEEP_INTERVAL_MS, sweep);
      platform.jobs.every('referral upkeep', HOUR_MS, upkeep);
    },
  };
}

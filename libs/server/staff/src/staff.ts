import { HOUR_MS } from '@pavilion/contract';
import type { Api, StaffGate } from '@pavilion/http';
import type {
  BrandDirectory,
  Erasure,
  Platform,
  PlayerFor,
  StaffSessions,
  TimelineSource,
} from '@pavilion/ports';
import { registerAccountRoutes } from './account-routes';
import { createStaffAccounts, type StaffAccounts } from './accounts';
import { createGate } from './gate';
import { registerLogRoutes } from './log/log-routes';
import { registerOwnAccountRoutes } from './own-account-routes';
import { createErasure } from './players/erasure';
import { staffTimeline } from './players/timeline';
import { forgetOldRequests } from './repeats';
import { findSession, registerSessionRoutes } from './sessions';

export interface Staff {
  readonly accounts: StaffAccounts;
  readonly sessions: StaffSessions;
  readonly gate: StaffGate;
  readonly erasure: Erasure;
  readonly timeline: TimelineSource[];
  registerRoutes(api: Api): void;
  start(): void;
}

export function createStaff(platform: Platform, brands: BrandDirectory, playerFor: PlayerFor): Staff {
  return {
    accounts: createStaffAccounts(platform),
    sessions: { authenticate: async (token) => (await findSession(platform, token))?.session ?? null },
    gate: createGate(platform, brands, playerFor),
    erasure: createErasure(platform.vault),
    timeline: staffTimeline(platform.database.db),
    start: () =>
      void platform.jobs.every('forget old staff requests', HOUR_MS, () => forgetOldRequests(platform)),
    registerRoutes(api) {
      registerSessionRoutes(api, platform);
      registerOwnAccountRoutes(api, platform, brands);
      registerAccountRoutes(api, platform, brands);
      registerLogRoutes(api, platform.database.db);
    },
  };
}

import { HOUR_MS } from '@pavilion/contract';
import type { Api, StaffGate, StaffSession } from '@pavilion/http';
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
import { createErasure } from './players/erasure';
import { staffTimeline } from './players/timeline';
import { passwordCheckOf, registerOwnAccountRoutes } from './own-account-routes';
import { forgetOldRequests } from './repeats';
import { findSession, registerSessionRoutes } from './sessions';

export interface Staff {
  readonly accounts: StaffAccounts;
  readonly sessions: StaffSessions;
  readonly gate: StaffGate;
  readonly erasure: Erasure;
  readonly timeline: TimelineSource[];
  /** Throws unless the password is the session's own. */
  readonly checkPassword: (staff: StaffSession, password: string) => Promise<unknown>;
  registerRoutes(api: Api): void;
  start(): void;
}

export function createStaff(platform: Platform, brands: BrandDirectory, playerFor: PlayerFor): Staff {
  return {
    accounts: createStaffAccounts(platform),
    sessions: { authenticate: async (token) => (await findSession(platform, token))?.session ?? null },
    checkPassword: passwordCheckOf(platform),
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

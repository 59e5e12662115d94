import { HOUR_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import type { Erasure, ForgetGuests, SecondPerson, TimelineSource } from '@pavilion/ports';
import { clearanceFor, forgetOldMoves } from './clearance';
import type { ApprovalContext } from './context';
import { createErasure, forgetGuests, personalApprovals, timelineOf } from './player-records';
import { approvalsWhere, endPending } from './requests';
import { registerApprovalRoutes } from './routes';
import { thresholdOf } from './thresholds';
import { show } from './views';

export interface Approvals extends SecondPerson {
  readonly forgetGuests: ForgetGuests;
  readonly erasure: Erasure;
  readonly timeline: readonly TimelineSource[];
  readonly personalData: Record<string, (playerId: number) => Promise<unknown>>;
  registerRoutes(api: Api): void;
  start(): void;
}

/** The second person that a large payout or adjustment needs. */
export function createApprovals(context: ApprovalContext): Approvals {
  const { platform } = context;
  const { database, clock, jobs } = platform;
  return {
    thresholdOf,
    clearanceFor: (staff) => clearanceFor(platform, staff),
    async lapse(db, withdrawalId) {
      await endPending(db, { withdrawal_id: withdrawalId }, { status: 'lapsed', decided_at: clock.date() });
    },
    async latestOn(withdrawalId) {
      const all = approvalsWhere(database.db, { withdrawal_id: withdrawalId });
      const row = await all.orderBy('id', 'desc').executeTakeFirst();
      return row && show(context, row);
    },
    forgetGuests,
    erasure: createErasure(platform.clock),
    timeline: timelineOf(database.db),
    personalData: { staffApprovals: (playerId) => personalApprovals(database.db, playerId) },
    registerRoutes: (api) => registerApprovalRoutes(api, context),
    start: () => void jobs.every('forget old lone moves', HOUR_MS, () => forgetOldMoves(platform)),
  };
}

import { HOUR_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import type { Alerts, Erasure, NoteSignIn, Platform, TimelineSource } from '@pavilion/ports';
import { createTurns } from '@pavilion/runtime';
import { registerReviewRoutes } from './alerts/review-routes';
import { createReportRise } from './alerts/rises';
import { registerAlertRoutes } from './alerts/routes';
import { timelineOf } from './alerts/timeline';
import { createOpenAmong } from './alerts/view';
import type { Context, RiskPorts } from './context';
import { registerBetRoutes } from './exchange/bet-routes';
import { markNewFiles } from './links/files';
import { createNoteSignIn } from './links/marks';
import { registerSeenBeforeRoute } from './links/seen-before';
import { erasure, marksKeptOf } from './personal-data';
import { prune } from './scan/prune';
import { scanOnce } from './scan/scan';
import { registerThresholdRoutes } from './thresholds';

const SCAN_EVERY_MS = 2000;
/** After an upgrade there is a backlog, which must not keep the server from stopping. */
const PAGES_PER_SCAN = 25;
const MAX_WAITING_SCANS = 1000;

interface Risk {
  readonly alerts: Alerts;
  readonly noteSignIn: NoteSignIn;
  readonly erasure: Erasure;
  readonly timeline: readonly TimelineSource[];
  readonly personalData: { fingerprints(playerId: number): Promise<unknown> };
  registerRoutes(api: Api): void;
  start(): void;
}

export function createRisk(platform: Platform, ports: RiskPorts): Risk {
  const context: Context = { ...platform, ...ports };
  // Scans would only wait for each other's lock, and each hold a connection meanwhile.
  const inTurn = createTurns(1, MAX_WAITING_SCANS);

  async function catchUp(maxPages = Infinity): Promise<void> {
    for (let page = 0; page < maxPages && (await inTurn(() => scanOnce(context))); page++);
  }

  async function scanWithFiles(): Promise<void> {
    await catchUp(PAGES_PER_SCAN);
    await markNewFiles(context);
  }

  return {
    alerts: {
      catchUp: () => catchUp(),
      openAmong: createOpenAmong(context),
      reportRise: createReportRise(context),
    },
    noteSignIn: createNoteSignIn(context),
    erasure,
    timeline: timelineOf(context),
    personalData: { fingerprints: (playerId) => marksKeptOf(context.database.db, playerId) },
    registerRoutes(api) {
      registerAlertRoutes(api, context);
      registerReviewRoutes(api, context);
      registerThresholdRoutes(api, context);
      registerSeenBeforeRoute(api, context, scanWithFiles);
      registerBetRoutes(api, context);
    },
    start() {
      context.jobs.every('scan for alerts', SCAN_EVERY_MS, scanWithFiles);
      context.jobs.every('prune what alerts are made from', HOUR_MS, () => prune(context));
    },
  };
}

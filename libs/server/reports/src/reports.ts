import type { Api } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, IdentityRecords, Platform, PlayerFor, TimelineSource } from '@pavilion/ports';
import { registerPlayerRoutes } from './players/player-routes';
import { wagersTimeline } from './players/timeline';
import { registerReportRoutes } from './report-routes';
import { createAdder } from './totals/add-up';
import { createReader } from './totals/current';

const ADD_UP_INTERVAL_MS = 30_000;

interface ReportsOptions {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly playerFor: PlayerFor;
  readonly identities: () => IdentityRecords;
}

export interface Reports {
  readonly timeline: TimelineSource[];
  registerRoutes(api: Api): void;
  /** Moves what is new into the stored totals. Reports are exact without it, and quick with it. */
  addUp(): Promise<void>;
  start(): void;
}

export function createReports({ platform, ledger, brands, playerFor, identities }: ReportsOptions): Reports {
  const { database, jobs } = platform;
  const addUpSome = createAdder(platform, brands);
  let isAdding = false;

  /** Run follows run while there is more, each as a job of its own. */
  function addUpSoon(): void {
    if (isAdding) return;
    isAdding = true;
    jobs.after('add up reports', 0, async () => {
      if (await addUpSome().finally(() => (isAdding = false))) addUpSoon();
    });
  }

  return {
    async addUp() {
      while (await addUpSome());
    },
    timeline: wagersTimeline(database.db),
    registerRoutes(api) {
      registerReportRoutes(api, createReader(platform, brands, addUpSoon), brands);
      registerPlayerRoutes(api, database.db, ledger, playerFor, identities);
    },
    start: () => void jobs.every('start adding up reports', ADD_UP_INTERVAL_MS, async () => addUpSoon()),
  };
}

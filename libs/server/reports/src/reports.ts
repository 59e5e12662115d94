import type { Api } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, IdentityRecords, Platform, PlayerFor, TimelineSource } from '@pavilion/ports';
import { registerPlayerRoutes } from './players/player-routes';
import { wagersTimeline } from './players/timeline';
import { registerReportRoutes } from './report-routes';
import { createLedgerAdder } from './totals/ledger-totals';
import { addUpWagers } from './totals/wager-totals';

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
  const addUpPostings = createLedgerAdder(database);
  async function addUp(): Promise<void> {
    await addUpWagers(database);
    await addUpPostings();
  }
  return {
    addUp,
    timeline: wagersTimeline(database.db),
    registerRoutes(api) {
      registerReportRoutes(api, platform, brands);
      registerPlayerRoutes(api, database.db, ledger, playerFor, identities);
    },
    start: () => void jobs.every('add up reports', ADD_UP_INTERVAL_MS, addUp),
  };
}

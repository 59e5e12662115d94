import { HOUR_MS } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type {
  Erasure,
  Guard,
  IdentityRecords,
  Platform,
  PlayerAccounts,
  TimelineSource,
  Verification,
} from '@pavilion/ports';
import { UsageError } from '@pavilion/runtime';
import { closeSamplePlayers } from './close-sample-players';
import type { Context } from './context';
import { lapseUnreadable, sweep } from './expiry';
import { reviewKycFiles } from './file-retention';
import { createChecks, neededFor } from './guard';
import { createIdentityOf } from './identity';
import { createIdentityMarks } from './identity-marks';
import { registerPlayerRoutes } from './player-routes';
import { createErasure, createRecords } from './records';
import { requestOf, requestsOf } from './requests';
import { createSamePerson } from './same-person';
import { ensureSamplePlayers, type SampleAccounts, type SamplePlayers } from './sample-players';
import { indexOlderRequests } from './search';
import { registerStaffRoutes } from './staff-routes';
import { kycTimeline } from './timeline';
import { registerUploadRoutes } from './upload-routes';

const MAX_EXPORTED = 1000;

type KycOptions = Omit<Context, keyof Platform> & { platform: Platform };

export interface Kyc extends Verification {
  guard: Guard;
  records: IdentityRecords;
  erasure: Erasure;
  timeline: TimelineSource[];
  identityMarks: ReturnType<typeof createIdentityMarks>;
  personalData: { identityChecks(playerId: number): Promise<unknown> };
  ensureSamplePlayers(accounts: SampleAccounts): Promise<SamplePlayers>;
  closeSamplePlayers(
    accounts: Pick<PlayerAccounts, 'closeAccount'>,
    cancelUnmatched: (playerId: number) => Promise<unknown>,
  ): Promise<void>;
  retireSecrets(tx: Transaction): Promise<void>;
  registerRoutes(api: Api): void;
  start(): Promise<void>;
}

export function createKyc({ platform, ...ports }: KycOptions): Kyc {
  const context: Context = { ...platform, ...ports };
  return {
    ...createChecks(context),
    identityOf: createIdentityOf(context),
    samePersonAmong: createSamePerson(context),
    records: createRecords(context),
    erasure: createErasure(context),
    timeline: kycTimeline(context),
    identityMarks: createIdentityMarks(context),
    personalData: {
      identityChecks: async (playerId) =>
        (await requestsOf(platform.database.db, playerId, MAX_EXPORTED)).map((row) =>
          requestOf(context, row),
        ),
    },
    ensureSamplePlayers: (accounts) => ensureSamplePlayers(context, accounts),
    closeSamplePlayers: (accounts, cancelUnmatched) => closeSamplePlayers(context, accounts, cancelUnmatched),
    retireSecrets: (tx) => lapseUnreadable(context, tx),
    registerRoutes(api) {
      registerUploadRoutes(api, platform.uploads);
      registerPlayerRoutes(api, context);
      registerStaffRoutes(api, context);
    },
    async start() {
      const locked = ports.brands
        .served()
        .find((brand) => neededFor(brand) === 'play' && !brand.features.includes('kyc'));
      if (locked)
        throw new UsageError(
          `The brand ${locked.id} verifies players before they play, so it needs the kyc feature.`,
        );
      await sweep(context);
      await indexOlderRequests(context);
      platform.jobs.every('kyc expiry', HOUR_MS, () => sweep(context));
      platform.jobs.every('review kyc files', HOUR_MS, () => reviewKycFiles(context));
    },
  };
}

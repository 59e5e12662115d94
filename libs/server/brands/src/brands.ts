import { type BrandDefinition, HOUR_MS } from '@pavilion/contract';
import type { SentContactMessage } from '@pavilion/contract/site';
import type { Api } from '@pavilion/http';
import type { BrandDirectory, ForgetGuests, Guard, Platform } from '@pavilion/ports';
import { createBrandFiles, registerFileRoutes } from './brand-files';
import { createBrandStore } from './brand-store';
import { registerContactQueue } from './contact-queue';
import { forgetGuests, forgetOldMessages, messagesOf, registerContactRoutes } from './contact-routes';
import { claimHostnames, enrol } from './enrol';
import { registerPictureRoutes } from './pictures';
import { type BrandsSetting, servedAmong } from './served-brands';
import { registerStaffRoutes, registerVisitorRoutes } from './site-routes';
import { statusGuard } from './status-guard';

const REFRESH_MS = 3000;

interface BrandsOptions {
  platform: Platform;
  definitions: readonly BrandDefinition[];
  settings: BrandsSetting;
}

export interface Brands {
  directory: BrandDirectory;
  guard: Guard;
  /** For the download of a player's own data. */
  contactMessagesOf: (playerId: number) => Promise<SentContactMessage[]>;
  forgetGuests: ForgetGuests;
  registerRoutes(api: Api): void;
  /** Starts following the changes that other nodes make. */
  start(): void;
}

export async function createBrands({ platform, definitions, settings }: BrandsOptions): Promise<Brands> {
  const served = servedAmong(definitions, settings);
  const servedIds = served.map(({ id }) => id);
  const owners = claimHostnames(served);
  // A brand that is no longer served keeps its terms, so that its open bets settle as they would have.
  const store = createBrandStore(platform, await enrol(platform.database, definitions, served));
  await store.refresh();
  const files = createBrandFiles(platform);
  const all = (): BrandDefinition[] => store.all().map(({ definition }) => definition);

  return {
    directory: {
      all,
      served: () => all().filter(({ id }) => servedIds.includes(id)),
      get: (brandId) => store.get(brandId)?.definition,
      byHostname: (hostname) => store.get(owners.get(hostname) ?? '')?.definition,
      statusOf: (brandId) => store.get(brandId)?.settings.status ?? 'suspended',
    },
    guard: statusGuard(servedIds),
    contactMessagesOf: (playerId) => messagesOf(platform.database.db, playerId),
    forgetGuests,
    registerRoutes(api) {
      registerVisitorRoutes(api, store);
      registerStaffRoutes(api, store);
      registerPictureRoutes(api, store, files, platform);
      registerFileRoutes(api, files);
      registerContactRoutes(api, platform);
      registerContactQueue(api, platform);
    },
    start() {
      platform.jobs.every('forget old contact messages', HOUR_MS, () => forgetOldMessages(platform));
      // The embedded database has no other node.
      if (platform.database.kind === 'server')
        platform.jobs.every('refresh brands', REFRESH_MS, () => store.refresh());
    },
  };
}

import { type BrandDefinition, HOUR_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import type { BrandDirectory, BrandTexts, Guard, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { type BrandFiles, createBrandFiles, registerFileRoutes } from './brand-files';
import { createBrandStore } from './brand-store';
import { createDirectory } from './directory';
import { checkHostnames, enrol } from './enrol';
import { registerPictureRoutes } from './pictures';
import { currentByToken, playedAs, stateByToken } from './preview';
import { type BrandsSetting, checkBrandsSetting, servedAmong } from './served-brands';
import { registerStaffRoutes, registerVisitorRoutes } from './site-routes';
import { statusGuard } from './status-guard';
import type { Author, Studio, StudioPorts } from './studio/context';
import { exportBrand } from './studio/export-brand';
import { importBrand } from './studio/import-brand';
import { publish } from './studio/publish';
import { registerStudioRoutes } from './studio/routes';
import { dropUnusedFiles } from './unused-files';
import { brandTextsOf } from './words/brand-texts';
import { registerWordsRoutes } from './words/words-routes';

const REFRESH_MS = 3000;

interface BrandsOptions extends StudioPorts {
  platform: Platform;
  /** The brand apps, as they were built. */
  definitions: readonly BrandDefinition[];
  settings: BrandsSetting;
}

export interface Brands {
  directory: BrandDirectory;
  files: BrandFiles;
  texts: BrandTexts;
  /** As stored at this moment. The version is 0 for a brand app that was never published in the studio. */
  published(brandId: string): Promise<{ definition: BrandDefinition; version: number }>;
  /** The same version, from memory. */
  versionOf(brandId: string): number;
  /** The draft that a preview link shows, as stored at this moment. */
  previewOf(token: string): Promise<BrandDefinition | undefined>;
  /** The brand that a preview's calls and sockets are served as. */
  playedInPreview(token: string): BrandDefinition | undefined;
  /** `source` is a brand app. */
  originOf(brandId: string): 'studio' | 'source' | undefined;
  /** Fetches what other nodes have changed, without waiting for the timer. */
  refresh(): Promise<void>;
  /** What is wrong with the stored brands, one line each. */
  warnings(): readonly string[];
  /** The text of a brand's file. */
  export(brandId: string): Promise<string>;
  /** Makes a draft of such a file, and returns its id. */
  import(bytes: Buffer, name: string | undefined, author: Author): Promise<string>;
  publish(brandId: string, author: Author): Promise<unknown>;
  guard: Guard;
  registerRoutes(api: Api): void;
  /** Starts following the changes that other nodes make. */
  start(): void;
}

export async function createBrands({
  platform,
  definitions,
  settings,
  ...ports
}: BrandsOptions): Promise<Brands> {
  const servedApps = servedAmong(definitions, settings);
  checkHostnames(servedApps);
  // A brand that is no longer served keeps its terms, so that its open bets settle as they would have.
  await enrol(platform.database, definitions, servedApps);
  const store = createBrandStore(platform, definitions);
  await store.refresh();
  const studioIds = store.all().flatMap(({ built, row }) => (built ? [] : row.id));
  checkBrandsSetting(definitions, studioIds, settings);
  const shadowed = servedApps
    .filter(({ id }) => studioIds.includes(id))
    .map(({ id }) => `The brand app "${id}" is not served, because a brand of the studio has its id.`);
  for (const warning of shadowed) platform.log.warn(warning);

  const servedAppIds = servedApps.map(({ id }) => id);
  const directory = createDirectory({
    store,
    servedAppIds,
    checklistOf: ports.checklistOf,
    platform,
  });
  const files = createBrandFiles(platform);
  const studio: Studio = { ...ports, platform, store, files, apps: definitions };

  return {
    directory,
    files,
    texts: brandTextsOf(studio),
    async published(brandId) {
      const { definition, row, isPublished } = await store.current(brandId);
      if (!isPublished) throw new AppError('UNKNOWN_BRAND');
      return { definition, version: row.published_version };
    },
    versionOf: (brandId) => store.get(brandId)?.row.published_version ?? 0,
    previewOf: async (token) => (await currentByToken(platform, store, token))?.draft,
    playedInPreview(token) {
      const state = stateByToken(store, token);
      return state && playedAs(state.draft);
    },
    originOf(brandId) {
      const state = store.get(brandId);
      return state && (state.built ? 'source' : 'studio');
    },
    refresh: () => store.refresh(),
    warnings: () => [...shadowed, ...directory.warnings()],
    export: (brandId) => exportBrand(studio, brandId),
    import: (bytes, name, author) => importBrand(studio, bytes, name, author),
    publish: (brandId, author) => publish(studio, brandId, undefined, author),
    guard: statusGuard(directory),
    registerRoutes(api) {
      registerVisitorRoutes(api, store, platform);
      registerStaffRoutes(api, store);
      registerStudioRoutes(api, studio);
      registerWordsRoutes(api, studio);
      registerPictureRoutes(api, store, files, platform);
      registerFileRoutes(api, files);
    },
    start() {
      platform.jobs.every("drop brands' unused files", HOUR_MS, () => dropUnusedFiles(platform));
      // The embedded database has no other node.
      if (platform.database.kind === 'server')
        platform.jobs.every('refresh brands', REFRESH_MS, () => store.refresh());
    },
  };
}

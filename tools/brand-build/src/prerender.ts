import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig, type Plugin, type Rolldown } from 'vite';
import type { Endpoints } from './endpoints';
import type { FeatureWithPages } from './legal-pages';
import { bundleConfig } from './vite-config';
import { WORKSPACE_ROOT } from './workspace';

export interface Prerendered {
  landing: string;
  /** The empty frame that stands until the scripts run. */
  frame: string;
  description: string;
  /** The i18next namespaces that the landing page used. */
  namespaces: string[];
  routes: { path: string; access: string }[];
  /** The modules that the landing page loaded on demand. */
  modules: string[];
}

export interface LoadedSite {
  brand: unknown;
  features: readonly FeatureWithPages[];
  render(endpoints: Endpoints): Promise<Prerendered>;
}

const ENTRY = 'virtual:prerender';

const entryFor = (folder: string): Plugin => ({
  name: 'pavilion:prerender-entry',
  resolveId: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => `\0${ENTRY}` },
  load: {
    filter: { id: new RegExp(`${ENTRY}$`) },
    handler: () => `
      import site from ${JSON.stringify(join(folder, 'src/main.tsx'))};
      import { prerender } from ${JSON.stringify(join(WORKSPACE_ROOT, 'libs/web/shell/src/prerender.tsx'))};
      export const { brand, features } = site;
      export async function render(endpoints) {
        const modules = (globalThis.pavilionModules = []);
        return { ...(await prerender(site, endpoints)), modules };
      }`,
  },
});

/** Has each chunk name its modules as it is loaded. */
const banner = ({ moduleIds }: Rolldown.RenderedChunk): string =>
  `globalThis.pavilionModules?.push(...${JSON.stringify(moduleIds)});`;

/** Bundles the brand for Node, and lends it to `use`. */
export async function withLoadedSite<Result>(
  folder: string,
  use: (site: LoadedSite) => Promise<Result>,
): Promise<Result> {
  const cache = join(WORKSPACE_ROOT, '.cache');
  await mkdir(cache, { recursive: true });
  const outDir = await mkdtemp(join(cache, 'prerender-'));
  try {
    await build(
      mergeConfig(bundleConfig(folder), {
        plugins: [entryFor(folder)],
        ssr: { noExternal: true, external: ['socket.io-client'] },
        build: {
          ssr: true,
          outDir,
          emptyOutDir: false,
          rolldownOptions: { input: ENTRY, output: { entryFileNames: 'site.js', banner } },
        },
      }),
    );
    return await use(await import(pathToFileURL(join(outDir, 'site.js')).href));
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

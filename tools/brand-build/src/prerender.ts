import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type Files,
  type Prerendered,
  RENDERER,
  type RenderRequest,
  startRenderer,
} from '@pavilion/site-pages';
import { build, mergeConfig, type Plugin, type Rolldown } from 'vite';
import { filesOf } from './bundle';
import type { FeatureWithPages } from './legal-pages';
import { bundleConfig } from './vite-config';
import { WORKSPACE_ROOT } from './workspace';

export interface LoadedSite {
  /** The renderer, to keep in the build, and the assets that its code names. */
  files: Files;
  /** What `main.tsx` gave the shell. */
  read(): Promise<{ brand: unknown; features: readonly FeatureWithPages[] }>;
  /** Each in a thread of its own, so that `modules` is complete. */
  render(request: RenderRequest): Promise<Prerendered>;
}

const ENTRY = 'virtual:prerender';

const entryFor = (folder: string): Plugin => ({
  name: 'pavilion:prerender-entry',
  resolveId: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => `\0${ENTRY}` },
  load: {
    filter: { id: new RegExp(`${ENTRY}$`) },
    handler: () => `
      import { parentPort } from 'node:worker_threads';
      import site from ${JSON.stringify(join(folder, 'src/main.tsx'))};
      import { prerender } from ${JSON.stringify(join(WORKSPACE_ROOT, 'libs/web/shell/src/prerender.tsx'))};
      export const { brand, features } = site;
      parentPort?.on('message', ({ request, replyTo }) => {
        const modules = (globalThis.pavilionModules = []);
        prerender(features, request).then(
          (page) => replyTo.postMessage({ page: { ...page, modules } }),
          (error) => replyTo.postMessage({ error: new Error(String(error?.message ?? error)) }),
        );
      });`,
  },
});

/** Has each chunk name its modules as it is loaded, by paths that tell nothing of the machine that built it. */
const banner = ({ moduleIds }: Rolldown.RenderedChunk): string => {
  const paths = moduleIds.flatMap((id) => (id.startsWith('\0') ? [] : relative(WORKSPACE_ROOT, id)));
  return `globalThis.pavilionModules?.push(...${JSON.stringify(paths)});`;
};

/** Only a browser loads these, and only on demand. */
const NEVER_RENDERED = ['socket.io-client', 'hls.js'];

/** Bundles the site for Node, and lends it to `use`. */
export async function withLoadedSite<Result>(
  folder: string,
  use: (site: LoadedSite) => Promise<Result>,
): Promise<Result> {
  const cache = join(WORKSPACE_ROOT, '.cache');
  await mkdir(cache, { recursive: true });
  const outDir = await mkdtemp(join(cache, 'prerender-'));
  try {
    const output = {
      entryFileNames: RENDERER.script,
      chunkFileNames: 'renderer/[hash].mjs',
      comments: false,
      banner,
    };
    const built = await build(
      mergeConfig(bundleConfig(folder), {
        plugins: [entryFor(folder)],
        ssr: { noExternal: true, external: NEVER_RENDERED },
        build: {
          ssr: true,
          ssrEmitAssets: true,
          outDir,
          emptyOutDir: false,
          rolldownOptions: { input: ENTRY, output },
        },
      }),
    );
    return await use({
      files: filesOf((built as Rolldown.RolldownOutput).output),
      read: () => import(pathToFileURL(join(outDir, RENDERER.script)).href),
      async render(request) {
        const renderer = startRenderer(outDir);
        const page = await renderer.render(request).finally(() => renderer.stop());
        const ids = page.modules.map((path) => join(WORKSPACE_ROOT, path).replaceAll('\\', '/'));
        return { ...page, modules: ids };
      },
    });
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

/** What the server needs to make a build's pages for another definition. */
export const rendererFiles = (site: Files, bundleMap: unknown): Files =>
  new Map([
    ...[...site].filter(([path]) => path.endsWith('.mjs')),
    [RENDERER.bundleMap, JSON.stringify(bundleMap)],
  ]);

import { once } from 'node:events';
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type BrandDefinition, defaultLanguageOf } from '@pavilion/contract';
import { RENDERER } from './build-folder';
import type { Endpoints } from './endpoints';

const MAX_RENDER_MS = 30_000;
const MAX_RENDERER_HEAP_MB = 256;

export interface RenderRequest {
  brand: BrandDefinition;
  endpoints: Endpoints;
  /** The JSON files that the definition names for its default language, by address. */
  files: Record<string, unknown>;
}

export interface Prerendered {
  landing: string;
  /** The empty frame that stands until the scripts run. */
  frame: string;
  description: string;
  /** The translations that the landing page used, each as `LANGUAGE/NAMESPACE`. */
  texts: string[];
  routes: { path: string; access: string }[];
  /** The modules that this render was the first to load. */
  modules: string[];
}

export interface Renderer {
  render(request: RenderRequest): Promise<Prerendered>;
  stop(): Promise<unknown>;
}

export async function textFilesOf(
  brand: BrandDefinition,
  read: (address: string) => Promise<Buffer>,
): Promise<RenderRequest['files']> {
  const addresses = Object.values(brand.texts?.[defaultLanguageOf(brand)] ?? {});
  const files = addresses.map(async (address) => [address, JSON.parse(String(await read(address)))]);
  return Object.fromEntries(await Promise.all(files));
}

/** Runs a build's own code in a thread, where a render that hangs or crashes cannot hold up or end the caller. */
export function startRenderer(folder: string): Renderer {
  const worker = new Worker(join(folder, RENDERER.script), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_RENDERER_HEAP_MB },
  });
  const ended = new AbortController();
  worker.on('error', (error) => ended.abort(error));
  worker.on('exit', () => ended.abort(new Error('The renderer stopped.')));

  return {
    async render(request) {
      const { port1, port2: replyTo } = new MessageChannel();
      worker.postMessage({ request, replyTo }, [replyTo]);
      const signal = AbortSignal.any([ended.signal, AbortSignal.timeout(MAX_RENDER_MS)]);
      const [{ page, error }] = await once(port1, 'message', { signal })
        .catch(() => Promise.reject(signal.reason))
        .finally(() => port1.close());
      if (error) throw error;
      return page;
    },
    stop: () => worker.terminate(),
  };
}

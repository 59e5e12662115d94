import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { BrandDefinition, BrandStatus } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import { sendMade } from './made-file';
import type { ServedSite } from './read-sites';

export interface SiteSources {
  /** Of every build. */
  readonly folders: readonly string[];
  brandAt(host: string | undefined): BrandDefinition | undefined;
  siteOf(brand: BrandDefinition): Promise<ServedSite | undefined>;
  statusOf(brandId: string): BrandStatus;
}

export const cacheControlFor = (path: string): string =>
  path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

/** An open site's landing page is painted from HTML made beforehand; any other page starts from the bare frame. */
function fileFor(path: string, status: BrandStatus): string {
  if (path === '') return status === 'live' ? 'index.html' : 'app.html';
  // A missing script must be a 404 and not a page: that is how an open site learns of a deployment.
  return path.startsWith('assets/') || (!path.includes('/') && extname(path) !== '') ? path : 'app.html';
}

/** Assets are named by their content, so any host can serve any build's. Previews and the back office rely on it. */
const assetFolders = (folders: readonly string[]): Map<string, string> =>
  new Map(
    folders
      .filter((folder) => existsSync(join(folder, 'assets')))
      .flatMap((folder) =>
        readdirSync(join(folder, 'assets')).map((name) => [`assets/${name}`, folder] as const),
      ),
  );

export async function serveSites(app: FastifyInstance, sources: SiteSources): Promise<void> {
  await app.register(fastifyStatic, { serve: false, preCompressed: true, cacheControl: false });
  const assets = assetFolders(sources.folders);

  app.get<{ Params: { '*': string } }>('/*', { schema: { hide: true } }, async (request, reply) => {
    const path = request.params['*'];
    if (path === 'api' || path.startsWith('api/')) throw new AppError('NOT_FOUND');
    const assetFolder = assets.get(path);
    if (assetFolder) return reply.header('cache-control', cacheControlFor(path)).sendFile(path, assetFolder);

    const brand = sources.brandAt(request.headers.host);
    const site = brand && (await sources.siteOf(brand));
    if (!site) throw new AppError('UNKNOWN_BRAND');
    const file = fileFor(path, sources.statusOf(brand.id));
    const made = await site.made?.get(file)?.();
    void reply
      .header('content-security-policy', site.contentSecurityPolicy)
      .header('cache-control', cacheControlFor(path));
    return made ? sendMade(request, reply, made) : reply.sendFile(file, site.folder);
  });
}

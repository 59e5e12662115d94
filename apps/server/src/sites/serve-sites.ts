import { extname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { BrandStatus } from '@pavilion/contract';
import type { BrandResolver } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import type { WidenedSite } from '../page-origins';

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

export const cacheControlFor = (path: string): string =>
  path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

/** An open site's landing page is painted from HTML made at build time; any other page starts from the bare frame. */
function fileFor(path: string, status: BrandStatus): string {
  if (path === '') return status === 'live' ? 'index.html' : 'app.html';
  // A missing script must be a 404 and not a page: that is how an open site learns of a deployment.
  return path.startsWith('assets/') || (!path.includes('/') && extname(path) !== '') ? path : 'app.html';
}

export async function serveSites(
  app: FastifyInstance,
  sites: readonly WidenedSite[],
  brands: BrandResolver,
  statusOf: (brandId: string) => BrandStatus,
): Promise<void> {
  await app.register(fastifyStatic, { serve: false, preCompressed: true, cacheControl: false });

  app.get<{ Params: { '*': string } }>('/*', { schema: { hide: true } }, (request, reply) => {
    const path = request.params['*'];
    if (path === 'api' || path.startsWith('api/')) throw new AppError('NOT_FOUND');
    const brandId = brands.forHost(request.headers.host)?.id;
    const site = sites.find(({ definition }) => definition.id === brandId);
    if (!site) throw new AppError('UNKNOWN_BRAND');

    void reply
      .header('content-security-policy', site.contentSecurityPolicy)
      .header('cache-control', cacheControlFor(path));
    const file = fileFor(path, statusOf(site.definition.id));
    const page = site.pages?.get(file);
    if (!page) return reply.sendFile(file, site.folder);

    void reply.type('text/html; charset=utf-8').header('vary', 'accept-encoding');
    return ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')
      ? reply.header('content-encoding', 'gzip').send(page.gzipped)
      : reply.send(page.html);
  });
}

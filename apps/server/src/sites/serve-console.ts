import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import type { Site } from './read-sites';
import { cacheControlFor } from './serve-sites';

/** The back office, on every host. Call it after `serveSites`, which brings `sendFile`. */
export function serveConsole(app: FastifyInstance, sites: readonly Site[]): void {
  if (!sites[0]) return;
  // The builds lie side by side: brands/ID and backoffice.
  const folder = join(sites[0].folder, '../../backoffice');
  const hidden = { schema: { hide: true } };
  app.get('/backoffice', hidden, (_request, reply) => reply.redirect('/backoffice/'));

  // For previews: `/assets/` answers only for the brand of the host that the console is open on.
  app.get<{ Params: { id: string; name: string } }>(
    '/backoffice/art/:id/:name',
    hidden,
    ({ params }, reply) => {
      const site = sites.find(({ definition }) => definition.id === params.id);
      if (!site) throw new AppError('UNKNOWN_BRAND');
      return reply.sendFile(params.name, join(site.folder, 'assets'));
    },
  );

  app.get<{ Params: { '*': string } }>('/backoffice/*', hidden, async (request, reply) => {
    const path = request.params['*'];
    // Read each time, because it names the hashes of a page that a rebuild may have replaced.
    const policy = await readFile(join(folder, 'csp.txt'), 'utf8').catch(() => {
      throw new AppError('BACK_OFFICE_NOT_BUILT');
    });
    return reply
      .header('content-security-policy', policy.trim())
      .header('x-robots-tag', 'noindex')
      .header('cache-control', cacheControlFor(path))
      .sendFile(path.startsWith('assets/') ? path : 'index.html', folder);
  });
}

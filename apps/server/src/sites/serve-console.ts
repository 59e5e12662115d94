import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import { cacheControlFor } from './serve-sites';

/** The back office, on every host. Call it after `serveSites`, which brings `sendFile`. */
export function serveConsole(app: FastifyInstance, folder: string): void {
  const hidden = { schema: { hide: true } };
  app.get('/backoffice', hidden, (_request, reply) => reply.redirect('/backoffice/'));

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

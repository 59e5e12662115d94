import { isFromLan } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';

/** Judged by the route that matched, so that no other spelling of its address gets past. */
export function keepStaffOffLan(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    if (!isFromLan(request.raw)) return done();
    const { url = '' } = request.routeOptions;
    if (url.startsWith('/backoffice'))
      return void reply.code(403).send('The back office opens only on the computer that runs Pavilion.');
    done(url.startsWith('/api/admin') ? new AppError('NOT_FOUND') : undefined);
  });
}

import type { FastifyReply } from 'fastify';
import type { Reply } from './idempotency';

export function sendReply(reply: FastifyReply, { status, body }: Reply): FastifyReply {
  if ('error' in body && body.code === 'RATE_LIMITED')
    void reply.header('retry-after', body.params?.['seconds']);
  // A route may have set a long life for the file that it then did not find.
  return reply.status(status).header('cache-control', 'no-store').send(body);
}

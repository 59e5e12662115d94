import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import { fastify, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { AppError, type Logger } from '@pavilion/runtime';
import type { BrandResolver } from './brand-resolver';
import { sendFailure } from './error-reply';
import { acceptJsonBodies } from './json-body';
import { securityHeaders } from './security-headers';

const MAX_BODY_BYTES = 256 * 1024;
const PREFLIGHT_CACHE_SECONDS = 600;

interface HttpOptions {
  log: Logger;
  brands: BrandResolver;
  /** Addresses or ranges of the proxies whose X-Forwarded headers are believed. */
  trustedProxies: string[];
  version: string;
}

export async function createHttpServer(options: HttpOptions): Promise<FastifyInstance> {
  const { log, brands, trustedProxies, version } = options;
  const app = fastify({
    // Fastify logs every request at `info`, which is too much for that level here.
    loggerInstance: log.child({}, { level: log.level === 'info' ? 'warn' : log.level }) as FastifyBaseLogger,
    genReqId: () => randomUUID(),
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    frameworkErrors: (error, request, reply) => void sendFailure(error, request, reply),
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendFailure);
  app.setNotFoundHandler((request, reply) => sendFailure(new AppError('NOT_FOUND'), request, reply));
  acceptJsonBodies(app);

  const headers = securityHeaders();
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(headers);
    done();
  });
  await app.register(cookie);
  await app.register(cors, {
    origin: (origin, allow) => allow(null, brands.forOrigin(origin) !== undefined),
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Pavilion', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
  return app;
}

import type { FastifyInstance } from 'fastify';
import { AppError } from '@pavilion/runtime';

const MAX_NESTING = 16;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (value === null || typeof value !== 'object') return false;
  return depth >= MAX_NESTING || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

/** Reads JSON bodies. Clients send all sorts of content types with an empty body, which is taken as no body. */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  const refuse = (cause: string): AppError => new AppError('INVALID_REQUEST', { cause });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text.trim() === '') return done(null, undefined);
    void parseJson(request, text, (error, body: unknown) => {
      if (error) done(refuse('the body is not JSON'));
      else if (isTooDeep(body)) done(refuse(`the body is nested more than ${MAX_NESTING} deep`));
      else done(null, body);
    });
  });
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (_request, text, done) => {
    done(text === '' ? null : refuse('send the body with Content-Type: application/json'), undefined);
  });
}

/** Leaves every body as the bytes that were sent. */
export function acceptRawBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
}

import type { FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { isDatabaseUnavailable, isStorageFull } from '@pavilion/database';
import { AppError, codeOf, isErrorCode, type Logger } from '@pavilion/runtime';
import { refusalReply, type Reply } from './idempotency';

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

const MAX_CAUSE_LENGTH = 300;

/** The refusal for a failed schema: the code that the schema names, or else the field and what is wrong with it. */
export function refusalForIssues([issue]: readonly Issue[]): AppError {
  if (issue && isErrorCode(issue.message)) return new AppError(issue.message);
  const field = issue?.path.map(String).join('.') ?? '';
  const cause = [field, issue?.message].filter(Boolean).join(': ').slice(0, MAX_CAUSE_LENGTH);
  return new AppError('INVALID_REQUEST', { cause, field });
}

/** What the caller is told of any failure. Those that are our fault are logged, and their details kept back. */
export function toAppError(error: unknown, log: Pick<Logger, 'error'>): AppError {
  if (error instanceof AppError) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const issues = error.validation.map(({ instancePath, message = '' }) => ({
      path: instancePath.split('/').filter(Boolean),
      message,
    }));
    return refusalForIssues(issues);
  }
  if (codeOf(error) === 'FST_ERR_CTP_BODY_TOO_LARGE') return new AppError('BODY_TOO_LARGE');
  const { statusCode = 500, message = '' } = (error ?? {}) as { statusCode?: number; message?: string };
  if (statusCode < 500) return new AppError('INVALID_REQUEST', { cause: message.slice(0, MAX_CAUSE_LENGTH) });
  log.error({ err: error }, 'request failed');
  if (isStorageFull(error)) return new AppError('STORAGE_FULL');
  return new AppError(isDatabaseUnavailable(error) ? 'TRY_AGAIN' : 'INTERNAL');
}

export function sendReply(reply: FastifyReply, { status, body }: Reply): FastifyReply {
  if ('error' in body && body.code === 'RATE_LIMITED')
    void reply.header('retry-after', body.params?.['seconds']);
  // A route may have set a long life for the file that it then did not find.
  return reply.status(status).header('cache-control', 'no-store').send(body);
}

export const sendFailure = (error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply =>
  sendReply(reply, refusalReply(toAppError(error, request.log)));

import { codeOf } from '@pavilion/runtime';
import { isTimeoutError } from 'ky';

export class ReplyTooLargeError extends Error {}

/** The errors of `ky` and `fetch` quote the address or a header, either of which may hold a key. */
export function withoutSecrets(error: unknown): Error {
  if (error instanceof ReplyTooLargeError) return error;
  if (isTimeoutError(error))
    return Object.assign(new Error('no reply came before the timeout'), { name: error.name });
  return new Error(codeOf((error as Error).cause) ?? 'the request could not be made');
}

/** A few words for the log on why a call or a connection failed. */
export function causeOf(error: unknown): string {
  const { message, cause } = error as Partial<Error>;
  return codeOf(cause) ?? codeOf(error) ?? message ?? 'unknown';
}

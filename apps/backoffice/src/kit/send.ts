import { addressOf, type ApiError, fileOf, initOf, type Method, type Reply } from '@pavilion/api-client/core';
import type { GetArgs, GetPath } from './route-types';

export type Fetch = (url: string, options: RequestInit) => Promise<Response>;

export interface Call {
  method: Method;
  /** Under /api, with its query. */
  url: string;
  body?: unknown;
  idempotencyKey?: string;
  asFile?: true;
}

const NO_REPLY: ApiError = {
  status: 0,
  code: 'NO_REPLY',
  message: 'The server did not answer. Check your connection and try again.',
};

export const messageOf = (error: unknown): string =>
  (error as { message?: string } | null)?.message ?? 'Something went wrong.';

export const urlOf = <Path extends GetPath>(path: Path, args?: GetArgs<Path>): string =>
  addressOf({ path, ...args });

export async function send(fetch: Fetch, token: string | null, call: Call): Promise<Reply<unknown>> {
  const headers = { Authorization: token, 'Idempotency-Key': call.idempotencyKey };
  try {
    const response = await fetch(`/api${call.url}`, initOf(call.method, call.body, headers));
    if (response.ok && call.asFile) return { data: await fileOf(response) };
    const { data, code, message, params } = await response.json();
    return response.ok ? { data } : { error: { status: response.status, code, message, params } };
  } catch {
    return { error: NO_REPLY };
  }
}

import { codeOf } from '@pavilion/runtime';

const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 16 * 2 ** 20;

export interface JsonReply {
  status: number;
  headers: Headers;
  /** Undefined if the body is not JSON. */
  json: unknown;
}

async function readJson({ body }: Response): Promise<unknown> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += piece.length) > MAX_REPLY_BYTES) throw new Error('the reply is larger than 16 MB');
    pieces.push(piece);
  }
  try {
    return JSON.parse(Buffer.concat(pieces).toString());
  } catch {
    return undefined;
  }
}

/** Follows no redirect, which could carry a key to another host. */
export async function callJson(
  url: URL | string,
  { signal, timeoutMs = TIMEOUT_MS, ...init }: RequestInit & { timeoutMs?: number } = {},
): Promise<JsonReply> {
  signal?.throwIfAborted();
  const call = new AbortController();
  const abort = (): void => call.abort(new Error('no reply came in time'));
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { ...init, signal: call.signal, redirect: 'manual' });
    return { status: response.status, headers: response.headers, json: await readJson(response) };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** For the log. It never holds the address, which may hold a key. */
export function causeOf(error: unknown): string {
  const { message, cause } = error as Partial<Error>;
  return codeOf(cause) ?? codeOf(error) ?? message ?? 'unknown';
}

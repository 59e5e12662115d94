import { codeOf } from '@pavilion/runtime';

export interface Bounds {
  readonly timeoutMs: number;
  readonly maxBytes: number;
}

/** Follows no redirect, which could carry a token to another host. The time limit covers the body too. */
export async function fetchBounded(
  url: string,
  init: RequestInit,
  { timeoutMs, maxBytes }: Bounds,
): Promise<{ status: number; body: Buffer }> {
  const response = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += piece.length) > maxBytes) throw new Error(`the reply is larger than ${maxBytes} bytes`);
    pieces.push(piece);
  }
  return { status: response.status, body: Buffer.concat(pieces) };
}

/** Undefined if it is not JSON. */
export function jsonOf(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** For the log. It never holds an address, which may hold a token. */
export function causeOf(error: unknown): string {
  const { message, cause } = error as Partial<Error>;
  return codeOf(cause) ?? message ?? 'unknown';
}

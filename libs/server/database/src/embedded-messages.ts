import type { PGlite } from '@electric-sql/pglite';

/** Whole messages of PostgreSQL's wire protocol, to be run in order; or an order to the thread. */
export type ToWorker = Uint8Array | 'close' | 'keep a reserve';

/** One answer to each request, after a first one that says the database is open. */
export type FromWorker = { reply: Uint8Array } | { failure: string };

export function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`);
  bytes.writeUInt32BE(bytes.length - 1, 1);
  return bytes;
}

export const READY_FOR_QUERY = message('Z', 'I');

/** True when the session is between transactions. */
export const isIdleAfter = (reply: Uint8Array): boolean =>
  READY_FOR_QUERY.equals(reply.subarray(-READY_FOR_QUERY.length));

/** In memory of its own, since a thread is sent all of the memory that a view looks into. */
export const joinBytes = (parts: readonly Uint8Array[]): Uint8Array => new Uint8Array(Buffer.concat(parts));

export async function replyTo(pglite: PGlite, request: Uint8Array): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  // PostgreSQL syncs its own files. The bytes are a view that it is about to write over.
  await pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (bytes) => parts.push(bytes.slice()),
  });
  return joinBytes(parts);
}

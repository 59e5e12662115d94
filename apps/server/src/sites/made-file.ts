import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { acceptsEncoding } from '@pavilion/http';
import { sha256 } from '@pavilion/vault';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** A file that the server made, to send in place of one from a build. */
export interface MadeFile {
  readonly type: string;
  readonly body: Buffer | string;
  readonly etag: string;
  /** By content encoding, the smallest first. */
  readonly compressed?: Readonly<Record<string, Buffer>>;
}

export const madeFile = (type: string, body: Buffer | string): MadeFile => ({
  type,
  body,
  etag: `W/"${sha256(body)}"`,
});

export const madePage = async (html: string): Promise<MadeFile> => ({
  ...madeFile('text/html; charset=utf-8', html),
  compressed: { br: await promisify(brotliCompress)(html), gzip: await promisify(gzip)(html, { level: 9 }) },
});

/** A failure is not kept, so the next request tries again. */
export function onFirstUse<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () =>
    (made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    }));
}

export function sendMade(request: FastifyRequest, reply: FastifyReply, file: MadeFile): FastifyReply {
  void reply.type(file.type).headers({ etag: file.etag, vary: 'accept-encoding' });
  if (request.headers['if-none-match'] === file.etag) return reply.code(304).send();
  const [encoding, body] =
    Object.entries(file.compressed ?? {}).find(([name]) => acceptsEncoding(request, name)) ?? [];
  return encoding ? reply.header('content-encoding', encoding).send(body) : reply.send(file.body);
}

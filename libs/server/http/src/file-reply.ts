import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

export interface FileReply {
  readonly body: Buffer | string | Readable;
  readonly contentType: string;
  readonly fileName: string;
}

/** Always a download in a sandbox, so that nothing in a file can run as one of our pages. */
export function sendFile(reply: FastifyReply, { body, contentType, fileName }: FileReply): FastifyReply {
  return reply
    .type(contentType)
    .header('content-disposition', `attachment; filename="${fileName.replace(/[^\w.-]+/g, '-')}"`)
    .header('content-security-policy', "sandbox; default-src 'none'; frame-ancestors 'none'")
    .header('access-control-expose-headers', 'content-disposition')
    .send(body);
}

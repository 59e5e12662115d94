import type { Multipart } from '@fastify/multipart';
import { MAX_UPLOAD_BYTES, type RouteSpec } from '@pavilion/contract';
import { sha256 } from '@pavilion/vault';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AppError } from '@pavilion/runtime';

/** A file as it was sent: nothing about it has been checked but its size. */
export interface ReceivedFile {
  readonly field: string;
  readonly name: string;
  readonly bytes: Buffer;
}

export type ReceivedFiles = Record<string, ReceivedFile>;

const MEGABYTE = 2 ** 20;
const MAX_FIELDS = 40;
const MAX_FIELD_BYTES = 8192;
/** An oversized body is read and dropped up to here, because a browser that is cut off never shows the reason. */
const MAX_BODY_BYTES = 64 * MEGABYTE;
const MAX_BYTES_IN_MEMORY = 256 * MEGABYTE;

const refuse = (cause: string, field = ''): AppError => new AppError('INVALID_REQUEST', { cause, field });

export const fingerprintsOf = (files: ReceivedFiles): string[] =>
  Object.values(files)
    .map(({ field, bytes }) => `${field} ${sha256(bytes)}`)
    .sort();

export function requireFiles(spec: RouteSpec, files: ReceivedFiles): void {
  for (const [field, need] of Object.entries(spec.files ?? {}))
    if (need === 'required' && !files[field]) throw new AppError('FILE_MISSING', { field });
}

type Reader = (spec: RouteSpec, request: FastifyRequest, reply: FastifyReply) => Promise<ReceivedFiles>;

/** The reader returns a form's files, and leaves its filled text fields as the request's body. */
export function createMultipartReader(): Reader {
  let bytesInMemory = 0;

  return async (spec, request, reply) => {
    const maxBytes = spec.maxFileBytes ?? MAX_UPLOAD_BYTES;
    const tooLarge = (field: string): AppError =>
      new AppError('FILE_TOO_LARGE', { field, megabytes: Math.round((maxBytes / MEGABYTE) * 10) / 10 });
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge('');
    if (bytesInMemory > MAX_BYTES_IN_MEMORY) throw new AppError('TRY_AGAIN');

    let receivedBytes = 0;
    const count = ({ length }: Buffer): void => {
      receivedBytes += length;
      bytesInMemory += length;
      if (receivedBytes > MAX_BODY_BYTES) request.raw.destroy();
    };
    if (reply.raw.destroyed) throw refuse('the connection was closed');
    request.raw.on('data', count);
    reply.raw.once('close', () => {
      request.raw.off('data', count);
      bytesInMemory -= receivedBytes;
    });

    const fields: Record<string, unknown> = {};
    const files: ReceivedFiles = {};

    async function take(part: Multipart): Promise<AppError | undefined> {
      const field = part.fieldname;
      const bytes = part.type === 'file' ? await part.toBuffer() : null;
      if (field in fields || field in files) return refuse(`${field} was sent twice`, field);
      if (part.type === 'field') {
        if (part.valueTruncated) return refuse(`${field} is over ${MAX_FIELD_BYTES} bytes`, field);
        if (part.value !== '') fields[field] = part.value;
        return;
      }
      // This is how a browser sends a file input that was left empty.
      if (!bytes || (bytes.length === 0 && !part.filename)) return;
      if (!spec.files?.[field])
        return refuse(`send files only as ${Object.keys(spec.files ?? {}).join(', ')}`, field);
      if (part.file.truncated) return tooLarge(field);
      if (bytes.length === 0) return new AppError('FILE_EMPTY', { field });
      files[field] = { field, name: part.filename ?? '', bytes };
      return;
    }

    let refusal: AppError | undefined;
    const limits = { fileSize: maxBytes, fieldSize: MAX_FIELD_BYTES, parts: MAX_FIELDS };
    const options = { limits, throwFileSizeLimit: false };
    try {
      for await (const part of request.parts(options)) {
        const problem = await take(part);
        refusal ??= problem;
      }
    } catch (error) {
      throw refusal ?? refuse(`the form could not be read (${(error as Error).message})`);
    }
    if (refusal) throw refusal;
    request.body = fields;
    return files;
  };
}

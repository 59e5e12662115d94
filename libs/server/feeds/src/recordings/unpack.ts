import { pipeline } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import unbzip2 from 'unbzip2-stream';
import type { ZipFile } from 'yauzl';
import { LIMITS, MB } from './limits';
import { RecordingError } from './errors';

export type Pieces = AsyncIterable<Buffer>;

export interface Member {
  name: string;
  /** Links and folders have no content of their own. */
  isFile: boolean;
  open(): Pieces;
}

type Packing = 'gzip' | 'bzip2' | 'zip' | 'tar';

/** Enough to reach a tar archive's mark. */
export const HEAD_BYTES = 265;

/** Known by its first bytes, not by its name: Betfair's own downloads often have no extension. */
export function packingOf(head: Buffer): Packing | undefined {
  const start = head.toString('hex', 0, 4);
  if (start.startsWith('1f8b')) return 'gzip';
  if (start.startsWith('425a68')) return 'bzip2';
  if (start === '504b0304' || start === '504b0506') return 'zip';
  return /^ustar(\0| {2}\0)/.test(head.toString('latin1', 257, HEAD_BYTES)) ? 'tar' : undefined;
}

/** Gives a library's errors a cause that names the packing. */
function damaged(packing: Packing, error: unknown): RecordingError {
  if (error instanceof RecordingError) return error;
  const detail = packing === 'zip' ? ` (${(error as Error).message.replace(/\.\s.*|\.$/s, '')})` : '';
  return new RecordingError(`its ${packing} data is damaged or cut short${detail}`);
}

async function* unpacking<Item>(packing: Packing, items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw damaged(packing, error);
  }
}

/** A failure destroys the last stream, and so reaches whoever reads it. */
const ignore = (): void => undefined;

async function* bunzipped(pieces: Pieces): AsyncGenerator<Buffer> {
  const unpacker: NodeJS.ReadWriteStream = unbzip2();
  const ready: Buffer[] = [];
  let failure: Error | undefined;
  unpacker.on('error', (error: Error) => (failure ??= error));
  unpacker.on('data', (piece: Buffer) => {
    ready.push(piece);
    // It cannot be paused inside the bytes that it holds, but stops at an error.
    if (ready.reduce((size, { length }) => size + length, 0) > LIMITS.fileMb * MB)
      throw new RecordingError(`it unpacks to more than ${LIMITS.fileMb} MB`);
  });
  function drained(): Buffer[] {
    if (failure) throw failure;
    return ready.splice(0);
  }
  for await (const piece of pieces) {
    unpacker.write(piece);
    yield* drained();
  }
  unpacker.end();
  yield* drained();
}

export const decompressed = (packing: 'gzip' | 'bzip2', pieces: Pieces): Pieces =>
  unpacking(packing, packing === 'gzip' ? pipeline(pieces, createGunzip(), ignore) : bunzipped(pieces));

export async function* tarMembers(pieces: Pieces): AsyncGenerator<Member> {
  const archive = extract();
  pipeline(pieces, archive, ignore);
  for await (const entry of unpacking('tar', archive)) {
    // Leaving an entry's own iterator early would destroy the whole archive.
    const own = (entry as Pieces)[Symbol.asyncIterator]();
    const rest: Pieces = { [Symbol.asyncIterator]: () => ({ next: () => own.next() }) };
    yield {
      name: entry.header.name,
      isFile: entry.header.type === 'file',
      open: () => unpacking('tar', rest),
    };
    for await (const unread of unpacking('tar', rest)) void unread;
  }
}

export async function* zipMembers(opening: Promise<ZipFile>): AsyncGenerator<Member> {
  const zip = await opening.catch((error: unknown) => {
    throw damaged('zip', error);
  });
  try {
    for await (const entry of unpacking('zip', zip.eachEntry())) {
      async function* content(): AsyncGenerator<Buffer> {
        if (entry.isEncrypted()) throw new RecordingError('it needs a password');
        let checksum = 0;
        for await (const piece of (await zip.openReadStreamPromise(entry)) as Pieces) {
          checksum = crc32(piece, checksum);
          yield piece;
        }
        if (checksum !== entry.crc32) throw new Error('the checksum is wrong');
      }
      yield {
        name: entry.fileName,
        isFile: !entry.fileName.endsWith('/'),
        open: () => unpacking('zip', content()),
      };
    }
  } finally {
    zip.close();
  }
}

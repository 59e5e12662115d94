import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fromBufferPromise, openPromise } from 'yauzl';
import { Allowance, LimitError, type Limits, MB } from './limits';
import { RecordingError } from './errors';
import {
  decompressed,
  HEAD_BYTES,
  type Member,
  packingOf,
  type Pieces,
  tarMembers,
  zipMembers,
} from './unpack';

/** Betfair names a market's file as 1.200806927, and an event's as 31573045. */
const WANTED_NAME = /(^\d+|\.(json|ndjson|jsonl|gz|bz2|zip|tar|tgz|tbz2?|\d+))$/i;

/** A leading dot also marks the copies that macOS leaves in archives. */
const isHidden = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';

interface Place {
  /** A path, which goes on through any archives. It is only shown, and never opened. */
  file: string;
  /** The path that was given; a file in a folder; or one in an archive, which its user cannot easily take out. */
  origin: 'given' | 'folder' | 'archive';
}

export type FoundFile = Place & ({ bytes: Buffer } | { error: unknown });

/** The first bytes, and the whole again. */
async function peek(pieces: Pieces): Promise<[head: Buffer, whole: Pieces, close: () => Promise<unknown>]> {
  const source = pieces[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const next = await source.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return [head, whole(), async () => source.return?.()];
}

/** Walks one path. Archives are read as streams, so nothing is written anywhere and their links are never followed. */
class Finder {
  private readonly folders = new Set<string>();

  constructor(private readonly allowance: Allowance) {}

  async *onDisk(place: Place, depth: number): AsyncGenerator<FoundFile> {
    const { file, origin } = place;
    const isWanted = origin === 'given' || WANTED_NAME.test(basename(file));
    try {
      const stats = await stat(file).catch((error: unknown) => {
        if (isWanted) throw error;
      });
      if (stats?.isDirectory()) yield* this.inFolder(file, depth);
      else if (isWanted && stats?.isFile()) yield* this.inContent(place, createReadStream(file), 0);
      else if (isWanted) throw new RecordingError('it is not a file');
    } catch (error) {
      yield { ...place, error };
    }
  }

  private async *inFolder(folder: string, depth: number): AsyncGenerator<FoundFile> {
    const { folderDepth } = this.allowance.limits;
    if (depth > folderDepth) throw new LimitError(`it is more than ${folderDepth} folders deep`);
    // A link can lead back to a folder above it.
    const real = await realpath(folder);
    if (this.folders.has(real)) return;
    this.folders.add(real);
    for (const name of (await readdir(folder)).sort()) {
      this.allowance.countEntry();
      if (!isHidden(name)) yield* this.onDisk({ file: join(folder, name), origin: 'folder' }, depth + 1);
    }
  }

  private async *inContent(place: Place, pieces: Pieces, layers: number): AsyncGenerator<FoundFile> {
    const [head, whole, close] = await peek(pieces);
    try {
      const packing = packingOf(head);
      if (!packing) return yield { ...place, bytes: await this.collect(whole, layers) };
      if (layers >= this.allowance.limits.layers)
        throw new LimitError(`it is packed more than ${this.allowance.limits.layers} times over`);
      if (packing === 'tar') yield* this.inArchive(place, tarMembers(whole), layers + 1);
      else if (packing === 'zip') {
        // A zip is read from its end, which only a file on disk allows without holding it all.
        const zip =
          layers === 0 ? openPromise(place.file) : fromBufferPromise(await this.collect(whole, layers));
        yield* this.inArchive(place, zipMembers(zip), layers + 1);
      } else yield* this.inContent(place, this.allowance.counting(decompressed(packing, whole)), layers + 1);
    } finally {
      await close();
    }
  }

  private async *inArchive(
    archive: Place,
    members: AsyncIterable<Member>,
    layers: number,
  ): AsyncGenerator<FoundFile> {
    for await (const member of members) {
      this.allowance.countEntry();
      const names = member.name
        .replace(/\p{Cc}/gu, '?')
        .split('/')
        .filter((name) => !/^\.{0,2}$/.test(name));
      if (!member.isFile || names.some(isHidden) || !WANTED_NAME.test(names.at(-1) ?? '')) continue;
      const place: Place = { file: join(archive.file, ...names), origin: 'archive' };
      try {
        yield* this.inContent(place, this.allowance.counting(member.open()), layers);
      } catch (error) {
        if (error instanceof LimitError) throw error;
        yield { ...place, error };
      }
    }
  }

  private async collect(pieces: Pieces, layers: number): Promise<Buffer> {
    const { fileMb } = this.allowance.limits;
    const held: Buffer[] = [];
    let size = 0;
    for await (const piece of pieces) {
      if ((size += piece.length) > fileMb * MB)
        throw new RecordingError(`it ${layers > 0 ? 'unpacks to more' : 'is larger'} than ${fileMb} MB`);
      held.push(piece);
    }
    return Buffer.concat(held);
  }
}

/** Every file that may be a recording, unpacked, one at a time: folders by name, and archives in their own order. */
export const findFiles = (path: string, limits: Limits): AsyncGenerator<FoundFile> =>
  new Finder(new Allowance(limits)).onDisk({ file: path, origin: 'given' }, 0);

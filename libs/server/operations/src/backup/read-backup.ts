import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, UsageError } from '@pavilion/runtime';
import type { BackupLine } from './format';

const GZIP_MAGIC = 0x1f8b;
/** The longest real line is a 10 MB upload in hexadecimal. */
const MAX_LINE_CHARACTERS = 64_000_000;

/** A browser or an archive tool may have unpacked the file on its way. */
async function openText(file: string): Promise<Readable> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).catch(async (error: unknown) => {
    await handle.close();
    throw error;
  });
  const bytes = handle.createReadStream({ start: 0 });
  const text =
    buffer.readUInt16BE() === GZIP_MAGIC ? pipeline(bytes, createGunzip(), () => undefined) : bytes;
  return text.setEncoding('utf8');
}

function causeOf(error: unknown): string {
  if (codeOf(error) === 'ENOENT') return 'there is no such file';
  if (codeOf(error) === 'EISDIR') return 'it is a folder';
  if (codeOf(error)?.startsWith('Z_')) return 'it is damaged or cut short';
  return error instanceof SyntaxError
    ? 'it is not a Pavilion backup, or it is damaged'
    : (error as Error).message;
}

function parse(text: string): BackupLine {
  const line: unknown = JSON.parse(text.trim());
  if (typeof line !== 'object' || line === null) throw new SyntaxError('Not an object');
  return line as BackupLine;
}

export async function* readBackup(file: string): AsyncGenerator<BackupLine, undefined> {
  try {
    let rest = '';
    for await (const chunk of await openText(file)) {
      const [first = '', ...others] = (chunk as string).split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      if (rest.length > MAX_LINE_CHARACTERS) throw new SyntaxError('Too long a line');
      for (const line of lines) if (line.trim()) yield parse(line);
    }
    if (rest.trim()) yield parse(rest);
  } catch (error) {
    throw new UsageError(`Cannot import ${file}: ${causeOf(error)}.`);
  }
}

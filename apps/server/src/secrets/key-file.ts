import { randomBytes } from 'node:crypto';
import { open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, UsageError } from '@pavilion/runtime';

export const MIN_KEY_LENGTH = 32;

export const generateKey = (): string => randomBytes(32).toString('hex');

/** Undefined if there is no such file. An editor may have added a byte-order mark or a line's end. */
export async function readKeyFile(file: string): Promise<string | undefined> {
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new UsageError(`Cannot read the key in ${file} (${codeOf(error)}).`);
  });
  const key = text?.trim();
  if (key !== undefined && (key.length < MIN_KEY_LENGTH || /\s/.test(key)))
    throw new UsageError(`${file} does not hold a key. Put back a copy of it, or move it away.`);
  return key;
}

/** Whole and on the disk before anything is sealed with it, so that a power cut cannot leave data without its key. */
export async function writeKeyFile(file: string, key: string): Promise<void> {
  const draft = `${file}.partial`;
  try {
    await rm(draft, { force: true });
    await writeFile(draft, `${key}\n`, { mode: 0o600, flag: 'wx', flush: true });
    await rename(draft, file);
    // Windows cannot open a folder, and journals the rename.
    if (process.platform === 'win32') return;
    const folder = await open(dirname(file));
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    throw new UsageError(`Cannot write the key to ${file} (${codeOf(error)}).`);
  }
}

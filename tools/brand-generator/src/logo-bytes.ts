import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { BrandInputError } from '@pavilion/brand-art';

const MAX_MEGABYTES = 20;

export async function readLogoBytes(path: string): Promise<Buffer> {
  const file = path.replace(/^~(?=[\\/])/, homedir());
  const refuse = (problem: string): BrandInputError =>
    new BrandInputError('logo', `${JSON.stringify(path)} ${problem}.`);
  try {
    const found = await stat(file);
    if (!found.isFile()) throw refuse('is not a file');
    if (found.size > MAX_MEGABYTES * 1e6) throw refuse(`is over ${MAX_MEGABYTES} MB`);
    return await readFile(file);
  } catch (error) {
    if (error instanceof BrandInputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(code === 'ENOENT' ? 'does not exist' : `cannot be opened (${code})`);
  }
}

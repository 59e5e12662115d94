import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { BrandInputError } from '@pavilion/brand-art';

/** The file that an option names, or a refusal that names the option. */
export async function readGivenFile(
  option: 'logo' | 'from',
  path: string,
  maxBytes: number,
): Promise<Buffer> {
  const file = path.replace(/^~(?=[\\/])/, homedir());
  const refuse = (problem: string): BrandInputError =>
    new BrandInputError(option, `${JSON.stringify(path)} ${problem}.`);
  try {
    const found = await stat(file);
    if (!found.isFile()) throw refuse('is not a file');
    if (found.size > maxBytes) throw refuse(`is over ${maxBytes / 1e6} MB`);
    return await readFile(file);
  } catch (error) {
    if (error instanceof BrandInputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(code === 'ENOENT' ? 'does not exist' : `cannot be opened (${code})`);
  }
}

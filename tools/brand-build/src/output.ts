import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, type BrotliOptions, constants, gzip } from 'node:zlib';
import type { Files } from '@pavilion/site-pages';
import { BrandBuildError } from './build-error';

const COMPRESSIBLE = /\.(js|css|svg|html)$/;

// Quality 11 takes ten times as long. It is worth that for the page that should fit a connection's first 14 kB.
const brotliFor = (name: string): BrotliOptions => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: name === 'index.html' ? 11 : 9 },
});

/** A build replaces its folder whole, so it must be empty or an earlier build. */
export async function checkReplaceable(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  const names = (await stat(folder)).isDirectory() ? await readdir(folder) : null;
  if (names && (names.length === 0 || (names.includes('brand.json') && names.includes('csp.txt')))) return;
  throw new BrandBuildError(`${folder} holds files that are not a brand's build. Choose an empty folder.`);
}

/** Writes beside the folder and then swaps, so that a failed build leaves the last one whole. */
export async function writeFolder(folder: string, files: Files): Promise<void> {
  const draft = join(dirname(folder), `.${basename(folder)}-${process.pid}`);
  for (const parent of new Set([...files.keys()].map(dirname)))
    await mkdir(join(draft, parent), { recursive: true });
  try {
    await Promise.all(
      [...files].map(async ([name, content]) => {
        const path = join(draft, name);
        await writeFile(path, content);
        if (!COMPRESSIBLE.test(name)) return;
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content, brotliFor(name)));
      }),
    );
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

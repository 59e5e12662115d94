import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { NewBrand } from './make-brand';

/** Writes aside and then renames, so that even a killed run leaves nothing half-made under apps/. */
export async function writeBrand(root: string, { id, files }: NewBrand): Promise<void> {
  await mkdir(join(root, '.cache'), { recursive: true });
  const draft = await mkdtemp(join(root, '.cache', 'new-brand-'));
  try {
    for (const [path, content] of files) {
      const file = join(draft, id, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content);
    }
    await rename(join(draft, id), join(root, 'apps', id));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export const nextSteps = ({ id, name, leftBehind }: NewBrand): string =>
  [
    `Made ${name} in apps/${id}.`,
    `  See it:     npm start, then open http://${id}.localhost:${process.env.PORT || 4200}`,
    '  Review it:  npm run storybook',
    `  Change it:  apps/${id}/src/brand.ts`,
    ...(leftBehind.length > 0 ? ['Not carried over:', ...leftBehind.map((part) => `  ${part}`)] : []),
  ].join('\n');

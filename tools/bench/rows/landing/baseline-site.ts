import { join } from 'node:path';
import { bundleInMemory, writeFolder } from '@pavilion/brand-build';
import type { BrandDefinition } from '@pavilion/contract';

export const BASELINE_ID = 'one-line';

const pageFor = (script: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>One line</title>
<link rel="icon" href="data:,">
<script type="module" src="/${script}"></script>
<div id="root"></div>
`;

/** Bundles and compresses the one-line page as a brand is, and gives it a definition so that it is served as one. */
export async function buildBaselineSite(brandsFolder: string, model: BrandDefinition): Promise<void> {
  const [{ fileName, code }] = await bundleInMemory(import.meta.dirname, 'one-line-page.tsx');

  await writeFolder(
    join(brandsFolder, BASELINE_ID),
    new Map([
      [fileName, code],
      ['index.html', pageFor(fileName)],
      ['csp.txt', "default-src 'self' data:"],
      ['brand.json', JSON.stringify({ ...model, id: BASELINE_ID, domains: [] })],
    ]),
  );
}

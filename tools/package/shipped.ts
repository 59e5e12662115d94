import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SERVER_ENTRIES } from '@pavilion/server-build';
import { build } from 'esbuild';

const ROOT = resolve(import.meta.dirname, '../..');
const SITE_ENTRIES = ['apps/**/main.tsx', 'apps/backoffice/src/areas/**/index.ts'];

async function filesReachedFrom(entryPoints: string[], platform: 'node' | 'browser'): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    platform,
    bundle: true,
    write: false,
    metafile: true,
    preserveSymlinks: true,
    format: 'esm',
    outdir: 'dist',
    tsconfig: 'tsconfig.base.json',
    external: ['pg-native'],
    loader: Object.fromEntries(['.node', '.svg', '.png', '.woff2'].map((kind) => [kind, 'empty'] as const)),
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs);
}

/** The folder of every package that reaches a server or a browser: installed beside the bundles, or inside them. */
export async function shippedPackages(): Promise<Set<string>> {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { dev?: boolean }>;
  };
  const bundled = [
    ...(await filesReachedFrom(Object.values(SERVER_ENTRIES), 'node')),
    ...(await filesReachedFrom(SITE_ENTRIES, 'browser')),
  ];
  return new Set([
    ...Object.keys(packages).filter((folder) => folder !== '' && !packages[folder]?.dev),
    ...bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  ]);
}

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const ROOT = resolve(import.meta.dirname, '../..');

export const SERVER_ENTRIES = {
  pavilion: 'apps/server/src/main.ts',
  'embedded-worker': 'libs/server/database/src/embedded-worker.ts',
  'converter-process': 'libs/server/uploads/src/converter/converter-process.ts',
};

interface Manifest {
  version: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

function copyWithDependencies(name: string, out: string, copied: Set<string>, isOptional = false): void {
  if (copied.has(name)) return;
  copied.add(name);
  const folder = join(ROOT, 'node_modules', name);
  let manifest: Manifest;
  try {
    manifest = readManifest(folder);
  } catch (error) {
    // Native builds for other platforms are optional, and not installed.
    if (isOptional) return;
    throw error;
  }
  cpSync(folder, join(out, 'node_modules', name), {
    recursive: true,
    filter: (path) => !/\.(map|tar\.gz)$/.test(path),
  });
  for (const dependency of Object.keys(manifest.dependencies ?? {}))
    copyWithDependencies(dependency, out, copied);
  for (const dependency of Object.keys(manifest.optionalDependencies ?? {}))
    copyWithDependencies(dependency, out, copied, true);
}

/** The studio reads its catalogue of players' texts from these, as it would from the sources. */
function copyTexts(out: string): void {
  const libs = join(ROOT, 'libs/web');
  for (const path of readdirSync(libs, { recursive: true, encoding: 'utf8' }))
    if (/[\\/]src[\\/].*\.json$/.test(path)) cpSync(join(libs, path), join(out, 'texts', path));
}

/** Builds a folder that runs with nothing but Node. The root's `dependencies` hold native or WebAssembly files, so they are copied, not bundled. */
export async function bundleServer(out: string): Promise<void> {
  const { version, dependencies = {} } = readManifest(ROOT);
  rmSync(out, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: SERVER_ENTRIES,
    outdir: out,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    tsconfig: 'tsconfig.base.json',
    external: [...Object.keys(dependencies), 'pg-native'],
    // Bundled CommonJS packages require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
  writeFileSync(join(out, 'package.json'), JSON.stringify({ type: 'module', version }));
  copyTexts(out);
  // The font reader loads this table from beside its own code, which is now the bundle.
  cpSync(join(ROOT, 'node_modules/unicode-properties/data.trie'), join(out, 'data.trie'));
  const copied = new Set<string>();
  for (const name of Object.keys(dependencies)) copyWithDependencies(name, out, copied);
}

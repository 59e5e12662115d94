import { join } from 'node:path';
import { build, type InlineConfig, mergeConfig, type Rolldown } from 'vite';
import type { Prerendered } from './prerender';
import { bundleConfig } from './vite-config';

type Chunk = Rolldown.OutputChunk;
type Output = Rolldown.RolldownOutput['output'];

export type Files = Map<string, string | Uint8Array>;

export interface Bundle {
  /** By path within the brand's folder. */
  files: Files;
  chunks: Chunk[];
}

/** What a page needs before it can start. Paths are within the brand's folder. */
export interface StartFiles {
  entry: string;
  scripts: string[];
  styles: string[];
}

/** A production bundle, which is not written. */
export async function bundleInMemory(
  folder: string,
  entry: string,
  config: InlineConfig = {},
): Promise<Output> {
  // Vite reads this, and would bundle React's development build for any other value.
  process.env['NODE_ENV'] = 'production';
  const rolldownOptions = { input: join(folder, entry), output: { comments: false } };
  const usual = mergeConfig(bundleConfig(folder), { build: { write: false, rolldownOptions } });
  return ((await build(mergeConfig(usual, config))) as Rolldown.RolldownOutput).output;
}

export const filesOf = (output: Output): Files =>
  new Map(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));

const brandFiles = (landingModules: readonly string[]): Rolldown.OutputOptions => ({
  // The first chunk lists hundreds of these names, and every letter counts against the landing budget.
  chunkFileNames: 'assets/[hash:7].js',
  assetFileNames: ({ names }) =>
    names[0]?.endsWith('.css') ? 'assets/[hash:7].css' : 'assets/[name]-[hash][extname]',
  // Few files compress better, and the packages' file stays cached across deployments.
  codeSplitting: {
    groups: [
      { name: 'packages', tags: ['$initial'], test: /node_modules/ },
      { name: 'site', tags: ['$initial'] },
      { name: 'landing', test: (id) => landingModules.includes(id) },
    ],
  },
});

export async function bundleForBrowser(folder: string, { modules }: Prerendered): Promise<Bundle> {
  const output = await bundleInMemory(folder, 'src/main.tsx', {
    build: { rolldownOptions: { output: brandFiles(modules) } },
  });
  return { files: filesOf(output), chunks: output.filter((file) => file.type === 'chunk') };
}

export const textOf = (files: Files, path: string): string => Buffer.from(files.get(path) ?? '').toString();

const stylesOf = (chunk: Chunk): string[] => [...(chunk.viteMetadata?.importedCss ?? [])];

const englishFileOf = (namespace: string): string =>
  namespace.endsWith('-light')
    ? `/${namespace.replace(/-light$/, '')}/src/light/locales/en.json`
    : `/${namespace}/src/locales/en.json`;

/** The entry, and with `page` also the lazy chunks that it shows, told by their class names and texts. */
export function startFiles({ files, chunks }: Bundle, page?: Prerendered): StartFiles {
  const classes = new Set(
    [...(page?.landing ?? '').matchAll(/class="([^"]*)"/g)].flatMap(([, names = '']) => names.split(' ')),
  );
  const isShown = (chunk: Chunk): boolean =>
    stylesOf(chunk).some((path) =>
      [...textOf(files, path).matchAll(/\.([\w-]+_[\w-]{4})/g)].some(([, name = '']) => classes.has(name)),
    ) || (page?.namespaces ?? []).some((name) => chunk.facadeModuleId?.endsWith(englishFileOf(name)));

  // Each chunk comes after its imports, which is the order in which their styles must apply.
  const [seen, ordered] = [new Set<Chunk>(), [] as Chunk[]];
  function add(chunk: Chunk): void {
    if (seen.has(chunk)) return;
    seen.add(chunk);
    chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).forEach(add);
    ordered.push(chunk);
  }
  const entries = chunks.filter(({ isEntry }) => isEntry);
  [...entries, ...chunks.filter(isShown)].forEach(add);

  return {
    entry: entries[0]?.fileName ?? '',
    scripts: ordered.filter(({ isEntry }) => !isEntry).map(({ fileName }) => fileName),
    styles: [...new Set(ordered.flatMap(stylesOf))],
  };
}

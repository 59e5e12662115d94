import { type BundleMap, type Files } from '@pavilion/site-pages';
import type { Rolldown } from 'vite';
import { bundleInMemory, filesOf } from './bundle';

export interface SiteBundle {
  files: Files;
  map: BundleMap;
}

/** The slip's texts come with its code, which no landing page needs. */
const TRANSLATION = /\/(?!bet-slip)([\w-]+)\/src\/(light\/)?locales\/([a-z]{2})\.json$/;

/** One file for each set of modules that the same landing pages load, so that none fetches another's. */
function landingGroups(landings: readonly (readonly string[])[]): Rolldown.CodeSplittingGroup[] {
  const groups = new Map<string, { ids: Set<string>; priority: number }>();
  for (const id of new Set(landings.flat())) {
    const users = landings.flatMap((modules, index) => (modules.includes(id) ? index : []));
    const group = groups.get(users.join('-')) ?? { ids: new Set(), priority: users.length };
    groups.set(users.join('-'), group);
    group.ids.add(id);
  }
  return [...groups]
    .sort(([, one], [, other]) => other.priority - one.priority)
    .map(([users, { ids }]) => ({ name: `landing-${users}`, test: (id) => ids.has(id) }));
}

const siteFiles = (landings: readonly (readonly string[])[]): Rolldown.OutputOptions => ({
  // The first chunk lists hundreds of these names, and every letter counts against the landing budget.
  chunkFileNames: 'assets/[hash:7].js',
  assetFileNames: ({ names }) =>
    names[0]?.endsWith('.css') ? 'assets/[hash:7].css' : 'assets/[name]-[hash][extname]',
  // Few files compress better, and the packages' file stays cached across deployments.
  codeSplitting: {
    groups: [
      { name: 'packages', tags: ['$initial'], test: /node_modules/ },
      { name: 'site', tags: ['$initial'] },
      ...landingGroups(landings),
    ],
  },
});

function textsIn({ moduleIds }: Rolldown.OutputChunk): string[] {
  return moduleIds.flatMap((id) => {
    const [, library, isLight, language] = TRANSLATION.exec(id) ?? [];
    return library ? `${language}/${library}${isLight ? '-light' : ''}` : [];
  });
}

/** `landings` has, for each landing page that the site may show, the modules that it loads on demand. */
export async function bundleSite(
  folder: string,
  landings: readonly (readonly string[])[],
): Promise<SiteBundle> {
  const output = await bundleInMemory(folder, 'src/main.tsx', {
    build: { rolldownOptions: { output: siteFiles(landings) } },
  });
  const files = filesOf(output);
  const endingIn = (extension: string): string[] =>
    [...files.keys()].filter((path) => path.endsWith(extension));
  const chunks = output
    .filter((file) => file.type === 'chunk')
    .map((chunk) => ({
      path: chunk.fileName,
      isEntry: chunk.isEntry,
      imports: chunk.imports,
      styles: [...(chunk.viteMetadata?.importedCss ?? [])],
      texts: textsIn(chunk),
    }));
  const styles = endingIn('.css').map((path) => [path, Buffer.from(files.get(path) ?? '').toString()]);
  return { files, map: { chunks, styles: Object.fromEntries(styles), fonts: endingIn('.woff2') } };
}

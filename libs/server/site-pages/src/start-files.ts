import type { BundleMap, Chunk } from './build-folder';
import type { Prerendered } from './renderer';

/** What a page needs before it can start. Paths are within the site's folder. */
export interface StartFiles {
  entry: string;
  scripts: string[];
  styles: string[];
}

/** The entry, and with `page` also the lazy chunks that it shows, told by their class names and texts. */
export function startFiles({ chunks, styles }: BundleMap, page?: Prerendered): StartFiles {
  const classes = new Set(
    [...(page?.landing ?? '').matchAll(/class="([^"]*)"/g)].flatMap(([, names = '']) => names.split(' ')),
  );
  const isShown = (chunk: Chunk): boolean =>
    chunk.styles.some((path) =>
      [...(styles[path] ?? '').matchAll(/\.([\w-]+_[\w-]{4})/g)].some(([, name = '']) => classes.has(name)),
    ) || chunk.texts.some((name) => page?.texts.includes(name));

  // Each chunk comes after its imports, which is the order in which their styles must apply.
  const [seen, ordered] = [new Set<Chunk>(), [] as Chunk[]];
  function add(chunk: Chunk): void {
    if (seen.has(chunk)) return;
    seen.add(chunk);
    chunks.filter(({ path }) => chunk.imports.includes(path)).forEach(add);
    ordered.push(chunk);
  }
  const entries = chunks.filter(({ isEntry }) => isEntry);
  [...entries, ...chunks.filter(isShown)].forEach(add);

  return {
    entry: entries[0]?.path ?? '',
    scripts: ordered.filter(({ isEntry }) => !isEntry).map(({ path }) => path),
    styles: [...new Set(ordered.flatMap((chunk) => chunk.styles))],
  };
}

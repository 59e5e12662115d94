import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:inventory';

interface Source {
  library: string;
  text: string;
}

function productSources(): Source[] {
  const libraries = readdirSync('libs/web').map((name) => [name, join('libs/web', name, 'src')] as const);
  return [...libraries, ['back office', 'apps/backoffice/src'] as const].flatMap(([library, folder]) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => /(?<!\.stories|\.guide|\.test)\.(tsx?|css)$/.test(path))
      .map((path) => ({ library, text: readFileSync(join(folder, path), 'utf8') })),
  );
}

export function iconsIn(sources: Source[]): string[] {
  const names = sources
    .flatMap(({ text }) => [...text.matchAll(/import \{([^}]*)\} from 'lucide-react'/g)])
    .flatMap(([, list = '']) => list.split(',').flatMap((entry) => /^\s*([A-Z]\w*)/.exec(entry)?.[1] ?? []));
  return [...new Set(names)].sort();
}

/** `max-width: 767px` and `min-width: 768px` are one breakpoint. */
export function breakpointsIn(sources: Source[]): { from: number; libraries: string[] }[] {
  const found = new Map<number, Set<string>>();
  for (const { library, text } of sources) {
    const queries = text.match(/@media[^{]*/g)?.join() ?? '';
    for (const [, test, px] of queries.matchAll(/(m..-width:|width [<>]=?) (\d+)px/g)) {
      const from = Number(px) + (['max-width:', 'width <=', 'width >'].includes(test ?? '') ? 1 : 0);
      found.set(from, (found.get(from) ?? new Set<string>()).add(library));
    }
  }
  return [...found].sort(([a], [b]) => a - b).map(([from, names]) => ({ from, libraries: [...names] }));
}

/** Gives Storybook the icons and breakpoints that the product uses, as the module `virtual:inventory`. */
export const inventory = (): Plugin => ({
  name: 'pavilion:inventory',
  resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => `\0${ID}` },
  load: {
    filter: { id: new RegExp(`${ID}$`) },
    handler() {
      const sources = productSources();
      const icons = iconsIn(sources).join();
      return `import { ${icons} } from 'lucide-react';
        export const icons = { ${icons} };
        export const breakpoints = ${JSON.stringify(breakpointsIn(sources))};`;
    },
  },
});

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const EXPORTS_COMPONENT = /^export (?:default )?(?:function|const|class) [A-Z][a-z]/m;

const files = ['libs/web', 'apps/backoffice/src'].flatMap((top) =>
  readdirSync(top, { recursive: true, encoding: 'utf8' }).map((path) => join(top, path)),
);
const stories = files.filter((file) => /\.(stories|guide)\.tsx$/.test(file));
const components = files.filter(
  (file) =>
    /(?<!\.stories|\.test)\.tsx$/.test(file) &&
    !/[\\/]test[\\/]/.test(file) &&
    EXPORTS_COMPONENT.test(readFileSync(file, 'utf8')),
);

/** Within the file's own library only, so that the kit's index does not vouch for all of the kit. */
const importsOf = (file: string): string[] =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) =>
      ['.tsx', '.ts', '/index.ts'].map((extension) => join(dirname(file), fileName + extension)),
    )
    .filter((path) => existsSync(path));

function unreachedFrom(starts: string[]): string[] {
  const reached = new Set(starts);
  for (const file of reached) importsOf(file).forEach((imported) => reached.add(imported));
  return components.filter((file) => !reached.has(file));
}

test('every component has a story, or is part of a screen that has one', () => {
  // Every story is mounted in the testing library's stage, which shows the shell, its providers and its slots.
  const stage = ['shell/src/shell.tsx', 'shell/src/runtime/site-providers.tsx', 'app-kit/src/slot.tsx'].map(
    (file) => join('libs/web', file),
  );
  // These draw nothing themselves.
  const wrappers = ['realtime/src/slow-off-screen.tsx', 'shell/src/routing/back-closes-panels.tsx'].map(
    (file) => join('libs/web', file),
  );
  expect(
    unreachedFrom([...stories, ...stage, ...wrappers, join('apps/backoffice/src/frame/console.tsx')]),
  ).toEqual([]);
});

test('a component is missed when its story is taken away', () => {
  const others = stories.filter((file) => !file.includes('bar-chart.'));
  expect(unreachedFrom(others)).toContain(join('libs/web/ui-kit/src/data/bar-chart.tsx'));
});

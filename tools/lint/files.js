import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const DASHED = /^[a-z\d]+([-.][a-z\d]+)*$/;
/** Types count too. A lazy `import()` does not, since it is how a manifest reaches its pages. */
const RELATIVE_IMPORT = /^(?:import|export)\b[^;'=]*'(\.[^']*)'/gm;

/** @type {(file: string, path: string) => string[]} */
const resolved = (file, path) =>
  ['.ts', '.tsx', '/index.ts', '/index.tsx']
    .map((ending) => join(dirname(file), path + ending))
    .filter((candidate) => existsSync(candidate))
    .slice(0, 1);

/** @type {Map<string, string[]>} */
const imports = new Map();

/** @type {(file: string) => string[]} */
function importsOf(file) {
  const found =
    imports.get(file) ??
    [...readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)].flatMap(([, path = '']) =>
      resolved(file, path),
    );
  imports.set(file, found);
  return found;
}

/** @type {(from: string, to: string) => string[] | undefined} */
function shortestWay(from, to) {
  const ways = new Map([[from, [from]]]);
  for (const [file, way] of ways) {
    if (file === to) return way;
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return undefined;
}

/** @type {import('eslint').ESLint.Plugin} */
export const files = {
  rules: {
    'dashed-name': {
      create: (context) => ({
        ':matches(Program, StyleSheet)'(/** @type {import('eslint').Rule.Node} */ node) {
          if (!DASHED.test(basename(context.filename)))
            context.report({ node, message: 'Name the file in dashed lower case, such as bet-slip.tsx.' });
        },
      }),
    },
    'no-import-circle': {
      create: (context) => ({
        ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration) > Literal[value=/^\\./]'(
          /** @type {import('eslint').Rule.Node & { value: string }} */ node,
        ) {
          const [imported] = resolved(context.filename, node.value);
          const way = imported && shortestWay(imported, context.filename);
          if (way)
            context.report({
              node,
              message: `This closes a circle: ${way.map((file) => basename(file)).join(' → ')}.`,
            });
        },
      }),
    },
  },
};

import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { findNodes, readText, type Source } from './sources';

const ALIASES: Record<string, string[]> = JSON.parse(readText('tsconfig.base.json')).compilerOptions.paths;

function declaring(sources: readonly Source[], declaration: string): Source[] {
  const pattern = new RegExp(`^(export )?${declaration}\\b`, 'm');
  return sources.filter(({ text }) => text.includes(declaration) && pattern.test(text));
}

/** Where a name that a file uses is declared: in the library that it imports it from, or else in the file. */
function homesOf(sources: readonly Source[], user: Source, name: string): Source[] {
  const specifier = findNodes(user, ts.isImportSpecifier).find((node) => node.name.text === name);
  if (!specifier) return declaring([user], `const ${name}`);
  const from = specifier.parent.parent.parent.moduleSpecifier.getText().slice(1, -1);
  const library = (ALIASES[from]?.[0] ?? user.path).replace(/^\.\/|(?<=\/src\/).*/g, '');
  const inLibrary = sources.filter(({ path }) => path.startsWith(library));
  return declaring(inLibrary, `export const ${name}`);
}

/** Runs the constant's initialiser alone, so it need not be exported and its module is never loaded. */
function evaluate(sources: readonly Source[], candidates: readonly Source[], name: string): unknown {
  const [source, ...others] = candidates;
  if (!source) throw new Error(`There is no constant ${name}.`);
  if (others.length > 0)
    throw new Error(`${name} is ambiguous: ${candidates.map(({ path }) => path).join(', ')}.`);

  const declaration = findNodes(source, ts.isVariableDeclaration).find(
    (node) => node.name.getText() === name && ts.isSourceFile(node.parent.parent.parent),
  );
  const scope = new Proxy(globalThis, {
    get: (globals, used: string): unknown =>
      used in globals ? Reflect.get(globals, used) : evaluate(sources, homesOf(sources, source, used), used),
  });
  return runInNewContext(ts.transpile(`(${declaration?.initializer?.getText()})`), scope);
}

/** Reads `NAME` or `NAME.field`. `place/NAME` looks only in a library, folder or file of that name. */
export function readConstant(sources: readonly Source[], reference: string): unknown {
  const [, place, name = '', fields = ''] = /^(?:(.+)\/)?(\w+)\.?(.*)$/.exec(reference) ?? [];
  const within = sources.filter(({ path }) => !place || new RegExp(`/${place}(/|\\.ts$)`).test(path));
  let value = evaluate(sources, declaring(within, `const ${name}`), name);
  for (const field of fields.split('.').filter(Boolean)) value = Reflect.get(Object(value), field);
  if (value === undefined) throw new Error(`${name} has no ${fields}.`);
  return value;
}

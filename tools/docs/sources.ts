import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

export const ROOT = resolve(import.meta.dirname, '../..');

export const readText = (path: string): string => readFileSync(resolve(ROOT, path), 'utf8');

export type Source = Readonly<{ path: string; text: string }>;

const TESTS = ['**/*.test.ts', 'apps/e2e', 'libs/testing'];

export const readSources = (): Source[] =>
  ts.sys
    .readDirectory(ROOT, ['.ts'], TESTS, ['apps/*/src', 'libs/**/src', 'tools/*/src'])
    .map((path) => ({ path: path.slice(ROOT.length + 1), text: readText(path) }));

export function findNodes<Found extends ts.Node>(
  { path, text }: Source,
  isWanted: (node: ts.Node) => node is Found,
): Found[] {
  const found: Found[] = [];
  (function visit(node: ts.Node): void {
    if (isWanted(node)) found.push(node);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return found;
}

// Checks together all the projects that have the same settings. Apart, each would check its libraries again.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const projects = ['apps', 'libs', 'tools']
  .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((path) => join(top, path)))
  .filter((path) => basename(path) === 'project.json')
  .map(dirname)
  .filter((root) => existsSync(join(root, 'tsconfig.json')));

/** @type {Map<string, string[]>} */
const rootsByBase = new Map();
const programs = ['.storybook'];
for (const root of projects) {
  const { extends: base, ...own } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8'));
  const file = resolve(root, base);
  if (Object.keys(own).length > 0) programs.push(root);
  else rootsByBase.set(file, [...(rootsByBase.get(file) ?? []), resolve(root)]);
}

mkdirSync('.cache', { recursive: true });
for (const [base, roots] of rootsByBase) {
  const { include } = /** @type {{ include: string[] }} */ (JSON.parse(readFileSync(base, 'utf8')));
  const patterns = include.flatMap((each) =>
    each === '${configDir}' ? roots : resolve(dirname(base), each),
  );
  const file = join('.cache', basename(base));
  writeFileSync(file, JSON.stringify({ extends: base, include: patterns }));
  programs.push(file);
}

for (const program of programs) {
  const { status } = spawnSync(process.execPath, ['node_modules/typescript-native/bin/tsc', '-p', program], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

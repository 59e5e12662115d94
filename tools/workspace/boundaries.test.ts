import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { depConstraints } from './boundaries.js';

const ROOT = resolve(import.meta.dirname, '../..');

const CASES = [
  ['a feature', 'libs/web/auth/src/index.ts', '@pavilion/sports-exchange', /type:feature/],
  ['a service', 'libs/server/betting/src/index.ts', '@pavilion/identity', /type:service/],
  ['the shell', 'libs/web/shell/src/index.ts', '@pavilion/content', /type:shell/],
  ['browser code', 'libs/web/auth/src/index.ts', '@pavilion/ledger', /platform:web/],
  ['shared code', 'libs/shared/theme/src/index.ts', '@pavilion/order-book', /type:shared/],
  ['source code', 'libs/server/betting/src/index.ts', '@pavilion/testing-database', /type:service/],
] as const;

const ALLOWED = ['libs/web/auth/src/index.ts', '@pavilion/money'];

// The rule reads the project graph that Nx caches, so this runs as lint does: in a process of its own, after Nx.
const LINT = `
  import { createProjectGraphAsync } from '@nx/devkit';
  import { ESLint } from 'eslint';
  await createProjectGraphAsync();
  const eslint = new ESLint({
    ruleFilter: ({ ruleId }) => ruleId === '@nx/enforce-module-boundaries',
    overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  });
  const messages = [];
  for (const [filePath, name] of JSON.parse(process.env.IMPORTS)) {
    const [result] = await eslint.lintText("import '" + name + "';", { filePath });
    messages.push(result.messages.map(({ message }) => message).join());
  }
  console.log(JSON.stringify(messages));`;

let messages: string[];
beforeAll(() => {
  const IMPORTS = JSON.stringify([...CASES.map(([, file, name]) => [file, name]), ALLOWED]);
  const { stdout, stderr, status } = spawnSync(process.execPath, ['--input-type=module'], {
    input: LINT,
    cwd: ROOT,
    env: { ...process.env, IMPORTS },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  messages = JSON.parse(stdout.trim().split('\n').at(-1)!);
});

test.each(CASES.map(([who, , name, reason], index) => [who, name, reason, index] as const))(
  '%s may not import %s',
  (_who, _name, reason, index) => {
    expect(messages[index]).toMatch(reason);
  },
);

test('a feature may import shared code', () => expect(messages.at(-1)).toBe(''));

test('every project has one type and one platform, and a rule for each', () => {
  const projects = [
    'apps',
    'tools',
    'libs/shared',
    'libs/shared/contract',
    'libs/web',
    'libs/server',
    'libs/testing',
  ].flatMap((group) =>
    readdirSync(join(ROOT, group))
      .filter((name) => name !== 'contract')
      .map((name) => join(ROOT, group, name, 'project.json')),
  );
  const ruled = depConstraints.map(({ sourceTag }) => sourceTag);
  expect(projects.filter((file) => !existsSync(file))).toEqual([]);
  for (const file of projects) {
    const { tags } = JSON.parse(readFileSync(file, 'utf8'));
    expect([file, tags.map((tag: string) => ruled.includes(tag) && tag.split(':')[0]).sort()]).toEqual([
      file,
      ['platform', 'type'],
    ]);
  }
});

// Gives every project its `lint`, `typecheck` and `test`. Their inputs are in nx.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { JEST } from './jest-executor.js';

const TSC = 'node node_modules/typescript-native/bin/tsc';

/**
 * The source of the server that a library's suites run on. See libs/testing/server/src/idle-areas.ts.
 * @param {string} workspace
 * @param {string[]} testedWith
 * @returns {string[]}
 */
function testServerInputs(workspace, testedWith = []) {
  const optional = JSON.parse(
    readFileSync(join(workspace, 'libs/testing/server/optional-services.json'), 'utf8'),
  );
  const idle = Object.entries(optional)
    .filter(([service]) => !testedWith.includes(service))
    .flatMap(([service, { contract }]) => [`libs/server/${service}`, `libs/shared/contract/${contract}`]);
  const sources = ['libs/server', 'libs/shared', 'libs/shared/contract']
    .flatMap((parent) => readdirSync(join(workspace, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => !idle.includes(folder))
    .map((folder) => `${folder}/src`);
  return [...sources, 'apps/server/src', 'libs/testing/{server,database}'].map(
    (folder) => `{workspaceRoot}/${folder}/**/*`,
  );
}

/**
 * @param {string} root
 * @param {{ name: string, tags: string[], metadata?: { testedWith?: string[] }, targets?: { test?: { dependsOn?: unknown } } }} project
 * @param {string} workspace
 * @returns {Partial<import('@nx/devkit').ProjectConfiguration>}
 */
function inferred(root, { name, tags, metadata, targets }, workspace) {
  const files = readdirSync(join(workspace, root), { recursive: true, encoding: 'utf8' });
  const suites = tags.includes('type:e2e') ? [] : files.filter((file) => /\.test\.tsx?$/.test(file));
  const usesServer =
    root.startsWith('libs/server') &&
    suites.some((file) =>
      readFileSync(join(workspace, root, file), 'utf8').includes("from '@pavilion/testing-server"),
    );
  const report = `.cache/${name}.report.json`;
  return {
    // The harness imports the whole server. As an edge, that would make every service depend on every other.
    ...(usesServer && {
      implicitDependencies: ['!testing-server'],
      namedInputs: { testServer: testServerInputs(workspace, metadata?.testedWith) },
    }),
    targets: {
      lint: { command: `eslint --max-warnings 0 ${root}` },
      ...(existsSync(join(workspace, root, 'tsconfig.json')) && {
        typecheck: { command: `${TSC} -p ${root}` },
      }),
      ...(suites.length > 0 && {
        test: {
          // Nx runs nothing beside a batch. Suites on the builds mostly wait, so each such project has its own Jest.
          ...(targets?.test?.dependsOn
            ? { command: `node ${JEST.join(' ')} --roots=${root} --json --outputFile=${report}` }
            : { executor: './tools/workspace:jest', options: { root, report } }),
          outputs: [`{workspaceRoot}/${report}`],
        },
      }),
    },
  };
}

/** @type {import('@nx/devkit').CreateNodesV2} */
export const createNodesV2 = [
  '{apps,libs,tools}/**/project.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const project = JSON.parse(readFileSync(join(workspaceRoot, file), 'utf8'));
      return [file, { projects: { [dirname(file)]: inferred(dirname(file), project, workspaceRoot) } }];
    }),
];

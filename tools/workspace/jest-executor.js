// One Jest for all the projects that Nx has no result for, so that its workers start and load the server only once.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resultOf } from './jest-results.js';

/** @typedef {{ root: string, report: string, __unparsed__?: string[] }} Options */
/** @typedef {import('@nx/devkit').ExecutorContext} Context */

/** With a larger nursery, less time goes on collecting garbage. */
export const JEST = [
  '--experimental-vm-modules',
  '--no-warnings',
  '--max-semi-space-size=64',
  'node_modules/jest/bin/jest.js',
];

/**
 * @param {unknown} _graph
 * @param {Record<string, Options>} tasks
 * @param {unknown} _overrides
 * @param {Context} context
 * @returns {Record<string, { success: boolean, terminalOutput: string }>}
 */
export function testTogether(_graph, tasks, _overrides, { root: workspace, nxJsonConfiguration }) {
  const projects = Object.values(tasks);
  const file = join(workspace, `.cache/jest-${process.pid}.json`);
  mkdirSync(join(workspace, '.cache'), { recursive: true });
  const { status } = spawnSync(
    process.execPath,
    [
      ...JEST,
      ...projects.map(({ root }) => `--roots=${root}`),
      `--maxWorkers=${nxJsonConfiguration.parallel ?? 1}`,
      '--json',
      `--outputFile=${file}`,
      ...(projects[0]?.__unparsed__ ?? []),
    ],
    { cwd: workspace, stdio: 'inherit' },
  );
  const suites = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).testResults : [];
  rmSync(file, { force: true });

  return Object.fromEntries(
    Object.entries(tasks).map(([id, { root, report }]) => {
      const { counts, ...result } = resultOf(join(workspace, root), { status, suites });
      writeFileSync(join(workspace, report), JSON.stringify(counts));
      return [id, result];
    }),
  );
}

/**
 * For `--batch=false`.
 * @param {Options} options
 * @param {Context} context
 * @returns {Promise<{ success: boolean }>}
 */
export const testOne = async (options, context) => ({
  success: Boolean(testTogether(null, { options }, null, context)['options']?.success),
});

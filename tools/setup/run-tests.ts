import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { removeDeletedBrands } from './build';
import { chromiumPath } from './chromium-path';
import { ROOT, runPackage, TaskError } from './run';

const JEST_REPORT = join(ROOT, '.cache/jest-report.json');
const BROWSER_REPORT = join(ROOT, '.cache/browser-report.json');
const SHORT_SOAKS = {
  postgres: ['--operations=2000', '--faults=7'],
  embedded: ['--operations=400', '--faults=4'],
};

interface JestReport {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
}

interface BrowserReport {
  stats: { expected: number; unexpected: number; skipped: number };
}

const readReport = <Report>(file: string): Report | undefined =>
  existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Report) : undefined;

function step(title: string, run: () => boolean): boolean {
  console.log(`\n== ${title}`);
  const startedAt = Date.now();
  const passed = run();
  console.log(
    `== ${title}: ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - startedAt) / 1000)} s`,
  );
  return passed;
}

function printTotals(): void {
  const jest = readReport<JestReport>(JEST_REPORT);
  const browser = readReport<BrowserReport>(BROWSER_REPORT)?.stats;
  const total = (a = 0, b = 0): number => a + b;
  console.log(
    `\nTotal: ${total(jest?.numPassedTests, browser?.expected)} passed, ${total(jest?.numFailedTests, browser?.unexpected)} failed, ` +
      `${total(jest?.numPendingTests, browser?.skipped)} skipped`,
  );
}

/** `quick` leaves out Storybook, the long suites and journeys, the soak and the package, and only `full` runs every matrix whole. */
export type Depth = 'quick' | 'long' | 'full';

/** Everything is built once, and the tests use those builds. */
export function runTests(depth: Depth): void {
  const CHROMIUM_PATH = chromiumPath();
  const env = {
    CHROMIUM_PATH,
    PAVILION_DIST: '',
    PAVILION_QUICK: depth === 'quick' ? '1' : '',
    PAVILION_FULL: depth === 'full' ? '1' : '',
  };
  if (depth === 'quick')
    console.log(
      'Storybook, the long suites and journeys, the soak and the package check are left out. `npm test -- --long` has them.',
    );
  if (!process.env['PAVILION_DATA'])
    console.log('PAVILION_DATA is not set, so the tests on real recordings are skipped.');
  if (!process.env['TEST_DATABASE_URL'])
    console.log('TEST_DATABASE_URL is not set, so the server is tested on the embedded database only.');
  if (!process.env['TEST_REDIS_URL'])
    console.log('TEST_REDIS_URL is not set, so the tests of several nodes with Redis are skipped.');
  for (const report of [JEST_REPORT, BROWSER_REPORT]) rmSync(report, { force: true });
  removeDeletedBrands();

  const checks = ['run-many', '--targets=lint,typecheck,format-check,build', '--output-style=static'];
  if (depth === 'quick') checks.push('--exclude=storybook');
  if (!step('Lint, types, format and builds', () => runPackage('nx', checks, { env })))
    throw new TaskError('The tests were not run.');

  const jestEnv = { ...env, NODE_OPTIONS: '--experimental-vm-modules --no-warnings' };
  const browserEnv = { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: BROWSER_REPORT };
  const passed = [
    step('Jest', () =>
      runPackage('jest', ['--maxWorkers=2', '--json', `--outputFile=${JEST_REPORT}`], { env: jestEnv }),
    ),
    step('Browser tests', () =>
      runPackage('@playwright/test', ['test', '--config=apps/e2e', '--reporter=list,json'], {
        env: browserEnv,
      }),
    ),
  ];
  const tool = (title: string, ...args: string[]): boolean =>
    step(title, () => runPackage('tsx', args, { env }));
  if (depth !== 'quick') {
    // Whoever has these services has their programs too, of which the soak starts its own copies.
    const hasServices = process.env['TEST_DATABASE_URL'] && process.env['TEST_REDIS_URL'];
    passed.push(
      ...(hasServices ? (['postgres', 'embedded'] as const) : (['embedded'] as const)).map((kind) =>
        tool(`Soak, ${kind}`, 'tools/soak/cli.ts', `--database=${kind}`, '--minutes=5', ...SHORT_SOAKS[kind]),
      ),
      tool('Package', 'tools/package/check.ts', ...(depth === 'full' ? [] : ['pack'])),
    );
  }
  printTotals();
  if (passed.includes(false)) throw new TaskError('Some tests failed.');
}

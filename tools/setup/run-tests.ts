import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { removeDeletedBrands } from './build';
import { findHeadlessShell } from './chromium';
import { chromiumPath } from './chromium-path';
import { ROOT, runPackage, TaskError } from './run';

const CACHE = join(ROOT, '.cache');

/** Each test target leaves one, and Nx restores it with a cached result. */
const reports = (): string[] =>
  readdirSync(CACHE).flatMap((name) => (name.endsWith('.report.json') ? join(CACHE, name) : []));

const CHECKS = 'unused,format-check';
const SHORT_SOAKS = {
  postgres: ['--operations=2000', '--faults=7'],
  embedded: ['--operations=400', '--faults=4'],
};

const SKIPPED_WITHOUT = {
  PAVILION_DATA: 'the tests on real recordings are skipped',
  TEST_DATABASE_URL: 'the server is tested on the embedded database only',
  TEST_REDIS_URL: 'the tests of several nodes with Redis are skipped',
};

/** Jest's, or Playwright's with `stats`. */
type Report =
  | { numPassedTests: number; numFailedTests: number; numPendingTests: number }
  | { stats: { expected: number; unexpected: number; skipped: number } };

function printTotals(): void {
  const counts = reports().map((file) => {
    const report = JSON.parse(readFileSync(file, 'utf8')) as Report;
    return 'stats' in report
      ? [report.stats.expected, report.stats.unexpected, report.stats.skipped]
      : [report.numPassedTests, report.numFailedTests, report.numPendingTests];
  });
  const [passed, failed, skipped] = [0, 1, 2].map((at) =>
    counts.reduce((sum, each) => sum + (each[at] ?? 0), 0),
  );
  console.log(`\nTotal: ${passed} passed, ${failed} failed, ${skipped} skipped`);
}

function step(title: string, packageName: string, args: string[]): boolean {
  const startedAt = Date.now();
  const passed = runPackage(packageName, args);
  console.log(
    `== ${title}: ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - startedAt) / 1000)} s`,
  );
  return passed;
}

const runTargets = (targets: string): boolean =>
  step(targets, 'nx', ['run-many', `--targets=${targets}`, '--output-style=static']);

function runEverything(isFull: boolean): boolean[] {
  // Whoever has these services has their programs too, of which the soak starts its own copies.
  const hasServices = process.env['TEST_DATABASE_URL'] && process.env['TEST_REDIS_URL'];
  const soak = (kind: keyof typeof SHORT_SOAKS): boolean =>
    step(`soak, ${kind}`, 'tsx', [
      'tools/soak/cli.ts',
      `--database=${kind}`,
      ...(isFull ? [] : SHORT_SOAKS[kind]),
    ]);
  return [
    // With nothing cached, one ESLint and one type check are several times quicker than one for each project.
    ...[`lint-all,typecheck-all,${CHECKS}`, 'test', 'e2e'].map(runTargets),
    ...(hasServices ? [soak('postgres')] : []),
    soak('embedded'),
    step('package', 'tsx', ['tools/package/check.ts']),
  ];
}

export function runChecks(): void {
  if (!runTargets(`lint,typecheck,${CHECKS}`)) throw new TaskError('Some checks failed.');
}

/** `quick` is every Jest suite and the tour. `full` is `long` with whole matrices, more fuzzing and a longer soak. */
export function runTests(depth: 'quick' | 'long' | 'full'): void {
  const isFull = depth === 'full';
  Object.assign(process.env, {
    CHROMIUM_PATH: findHeadlessShell(process.env) ?? chromiumPath(),
    PAVILION_DIST: '',
    PAVILION_FULL: isFull ? '1' : '',
  });
  for (const [name, effect] of Object.entries(SKIPPED_WITHOUT))
    if (!process.env[name]) console.log(`${name} is not set, so ${effect}.`);
  mkdirSync(CACHE, { recursive: true });
  for (const file of reports()) rmSync(file);
  removeDeletedBrands();

  const passed = depth === 'quick' ? [runTargets('test,tour')] : runEverything(isFull);
  printTotals();
  if (passed.includes(false)) throw new TaskError('Some tests failed.');
}

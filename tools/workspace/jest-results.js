import { sep } from 'node:path';

/** @typedef {{ name: string, status: string, assertionResults: { status: string }[] }} Suite */

/**
 * One project's share of a run of Jest. A run that failed in no suite, as in a crash, fails every project.
 * @param {string} folder
 * @param {{ status: number | null, suites: Suite[] }} run
 * @returns {{ success: boolean, terminalOutput: string, counts: Record<string, number> }}
 */
export function resultOf(folder, { status, suites }) {
  const own = suites.filter(({ name }) => name.startsWith(folder + sep));
  const failed = own.filter((suite) => suite.status === 'failed');
  const isOthersFault = own.length > 0 && suites.some((suite) => suite.status === 'failed');
  const tests = own.flatMap(({ assertionResults }) => assertionResults);
  const passes = tests.filter((test) => test.status === 'passed').length;
  const failures = tests.filter((test) => test.status === 'failed').length;
  const skips = tests.length - passes - failures;
  return {
    success: failed.length === 0 && (status === 0 || isOthersFault),
    terminalOutput: [
      ...failed.map(({ name }) => `FAIL ${name}\n`),
      `${passes} passed, ${failures} failed, ${skips} skipped\n`,
    ].join(''),
    counts: { numPassedTests: passes, numFailedTests: failures, numPendingTests: skips },
  };
}

import { join } from 'node:path';
import { resultOf } from './jest-results.js';

const suite = (folder: string, status: string, ...tests: string[]) => ({
  name: join(folder, 'a.test.ts'),
  status,
  assertionResults: tests.map((each) => ({ status: each })),
});
const good = suite('bonus', 'passed', 'passed', 'pending');

test('a failed suite fails its own project and no other, even if it ran no test', () => {
  const run = { status: 1, suites: [good, suite('bonuses', 'failed')] };
  expect(resultOf('bonuses', run).success).toBe(false);
  expect(resultOf('bonus', run)).toMatchObject({
    success: true,
    counts: { numPassedTests: 1, numFailedTests: 0, numPendingTests: 1 },
  });
  expect(resultOf('never-run', run).success).toBe(false);
});

test.each([1, null])('a Jest that ends with %s and blames no suite fails every project', (status) => {
  for (const suites of [[], [good]]) expect(resultOf('bonus', { status, suites }).success).toBe(false);
});

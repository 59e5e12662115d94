import { build, buildAll } from './build';
import { runPackage, TaskError } from './run';

const [task = '', ...args] = process.argv.slice(2);

function runOnBuilds(tool: string): void {
  buildAll();
  if (!runPackage('tsx', [tool, ...args])) process.exitCode = 1;
}

// The heavy tasks are imported on demand, so that `npm start` and the command stay quick.
const TASKS: Record<string, () => void | Promise<void>> = {
  build: buildAll,
  'build-for': () => (args[0] === 'start' ? buildAll() : build(['server'])),
  dev: async () => (await import('./dev')).dev(args),
  test: async () =>
    (await import('./run-tests')).runTests(
      args.includes('--full') ? 'full' : args.includes('--long') ? 'long' : 'quick',
    ),
  check: async () => (await import('./run-tests')).runChecks(),
  audit() {
    if (!runPackage('tsx', ['tools/package/audit.ts'])) process.exitCode = 1;
  },
  soak: () => runOnBuilds('tools/soak/cli.ts'),
  bench: () => runOnBuilds('tools/bench/cli.ts'),
  storybook() {
    if (!runPackage('storybook', ['dev', '--port', '6006', '--disable-telemetry', ...args]))
      process.exitCode = 1;
  },
  'storybook-changes'() {
    if (!runPackage('tsx', ['tools/storybook/changes/cli.ts', ...args])) process.exitCode = 1;
  },
};

try {
  await (TASKS[task] ?? (() => Promise.reject(new TaskError(`There is no task "${task}".`))))();
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exit(1);
}

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runPavilion, scratchFolder } from '@pavilion/testing-server';

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

test('prints the version of the package', async () => {
  expect((await runPavilion(['--version'])).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
});

test.each([['start'], ['feed', 'inspect'], ['ledger', 'audit'], ['staff', 'add']])(
  '%s has --help',
  async (...command) => {
    expect(await runPavilion([...command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: pavilion ${command.join(' ')}`),
    });
  },
);

test.each([
  [['strat'], {}, /unknown command 'strat'.*start/],
  [['start', '--speed', 'fast'], {}, /--speed.*Give a number/],
  [['start'], { PORT: '80a' }, /PORT must be a whole number/],
  [['start'], { DATABASE_URL: 'mysql://db' }, /DATABASE_URL must begin/],
  [['start', '--feed', join(scratch, 'broken.json')], {}, /broken\.json.*JSON/],
  [['feed', 'inspect', join(scratch, 'absent.json')], {}, /absent\.json/],
  [['ledger', 'audit'], {}, /There is no database in/],
])('%j with %j fails with one line', async (args, env, line) => {
  writeFileSync(join(scratch, 'broken.json'), '{"info": ');
  const { status, stdout, stderr } = await runPavilion(args, {
    env: { DATA_DIR: join(scratch, 'data'), ...env },
  });
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringMatching(line)],
  });
});

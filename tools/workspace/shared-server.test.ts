import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const COUNTER = 'let count = 0; export const next = (): number => ++count;';
const counting = (name: string) => `
  import { next as ofProduct } from '../src/counter';
  import { next as ofHelper } from './counter';
  test('${name}', () => { throw new Error('product ' + ofProduct() + ', helper ' + ofHelper()); });`;

const FILES = {
  'src/counter.ts': COUNTER,
  'test/counter.ts': COUNTER,
  'test/one.test.ts': counting('one'),
  'test/two.test.ts': counting('two'),
  'test/faults.test.ts': `interface Erased {}

    test('wrong', () => expect(1).toEqual(expect.any(String)));
    test('right', () => expect('1').toEqual(expect.any(String)));
    test('too few', () => expect.assertions(1));
    test('endless', () => new Promise(() => {}), 10);
    test('stray', () => new Promise((done) => (Promise.reject(new Error('Unhandled')), setTimeout(done, 10))));`,
};

let told: Record<string, string>;

beforeAll(() => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pavilion-suites-')));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const config = {
    rootDir: folder,
    cacheDirectory: join(folder, 'cache'),
    extensionsToTreatAsEsm: ['.ts'],
    testEnvironment: join(import.meta.dirname, 'node-with-shared-server.js'),
    transform: { '\\.ts$': join(import.meta.dirname, 'leave-sandbox.js') },
  };
  const jest = [join(ROOT, 'node_modules/jest/bin/jest.js'), '-i', '--json', '-c', JSON.stringify(config)];
  const { stdout } = spawnSync(process.execPath, ['--experimental-vm-modules', ...jest], {
    cwd: folder,
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  rmSync(folder, { recursive: true });
  told = Object.fromEntries(
    JSON.parse(String(stdout))
      .testResults.flatMap((suite: any) => suite.assertionResults)
      .map(({ title, failureMessages }: any) => [title, failureMessages.join()]),
  );
});

test("suites share the product's modules, and not their helpers", () => {
  const counts = [told['one'], told['two']].map((text) => /product \d, helper \d/.exec(text!)?.[0]);
  expect(counts.sort()).toEqual(['product 1, helper 1', 'product 2, helper 1']);
});

test('a test outside the sandbox fails as one inside does, and names its line', () => {
  expect(told).toMatchObject({
    right: '',
    wrong: expect.stringContaining('faults.test.ts:3:'),
    'too few': expect.stringContaining('Expected one assertion'),
    endless: expect.stringContaining('Exceeded timeout'),
    stray: expect.stringContaining('Unhandled'),
  });
});

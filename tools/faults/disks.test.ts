import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  BRIEF,
  createNode,
  createSteppedClock,
  DIST,
  end,
  freePort,
  runCommand,
  scratchDisk,
  startPostgres,
} from '@pavilion/stack';
import { healthOf, LIGHT_FEED, outcomeOf, seatBettor, until } from './support';

const disk = scratchDisk();
const roomy = scratchDisk();
const onSmallDisk = disk.fillFor ? test : test.skip;
if (!disk.fillFor) console.warn('The tests on a full disk are skipped: mounting one needs root.');

const ballast = join(disk.folder, 'ballast');
const fill = () => expect(spawnSync('dd', ['if=/dev/zero', `of=${ballast}`, 'bs=1M']).status).toBe(1);
const free = () => rmSync(ballast, { force: true });
const LIVE = { method: 'GET', path: '/live' } as const;

let cleanUps: (() => unknown)[] = [];
beforeAll(() => void (disk.fillFor && execFileSync('mount', ['-o', 'remount,size=200m', disk.folder])));
afterEach(async () => {
  free();
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  cleanUps = [];
});
afterAll(() => [disk, roomy].forEach((each) => each.remove()));

async function started(settings: Record<string, string>) {
  const node = await createNode({ ...LIGHT_FEED, ...settings }, [], { isBrief: true });
  cleanUps.push(() => node.stop('SIGKILL'));
  await node.start();
  return node;
}

onSmallDisk(
  'the embedded server refuses writes on a full disk, reads on, recovers, and stops',
  async () => {
    const settings = { DATA_DIR: join(disk.folder, 'data') };
    cleanUps.push(() => rmSync(settings.DATA_DIR, { recursive: true }));
    const clock = createSteppedClock();
    cleanUps.push(clock.remove);
    const node = await started({ ...settings, ...clock.settings });
    const { port } = node;
    const bettor = await seatBettor(port);
    expect(await outcomeOf(port, bettor.bet('before'))).toBe('ok');

    fill();
    await until(async () => (await healthOf(port)) === 'STORAGE_FULL');
    expect(await outcomeOf(port, bettor.bet('during'))).toBe('STORAGE_FULL');
    await until(() => node.log().includes('the disk has under 40 MB free'));
    // Long enough for the session's last use to be written.
    await clock.step(6 * 60_000);
    await pause(2500);
    expect(await bettor.exposure(port)).toBe(10);

    free();
    await until(async () => (await healthOf(port)) === 'ok');
    expect(await outcomeOf(port, bettor.bet('during'))).toBe('ok');
    expect(await bettor.exposure(port)).toBe(20);

    fill();
    await until(async () => (await healthOf(port)) === 'STORAGE_FULL');
    await node.stop();
    expect([node.crashes(), node.log()]).toEqual([0, expect.stringContaining('"msg":"stopped"')]);
    free();
    expect(runCommand(settings, 'ledger', 'audit')).toMatchObject({ ok: true });
  },
  120_000,
);

onSmallDisk('a first start with too little room says how much it needs, and takes none', () => {
  const DATA_DIR = join(disk.folder, 'new');
  cleanUps.push(() => rmSync(DATA_DIR, { recursive: true }));
  fill();
  truncateSync(ballast, statSync(ballast).size - 14 * 2 ** 20);
  expect(runCommand({ DATA_DIR }, 'start')).toMatchObject({
    ok: false,
    output: expect.stringContaining('needs 90 MB free'),
  });
  expect(readdirSync(DATA_DIR)).toEqual(['lock']);
});

(process.env.TEST_DATABASE_URL ? onSmallDisk : test.skip)(
  "a node says that its PostgreSQL server's disk is full, and recovers",
  async () => {
    const postgres = await startPostgres(disk.folder);
    cleanUps.push(postgres.remove);
    const node = await started({ DATABASE_URL: postgres.url });
    const { port } = node;
    const bettor = await seatBettor(port);

    fill();
    expect(await outcomeOf(port, bettor.bet('during'))).toBe('STORAGE_FULL');
    expect(await healthOf(port)).toBe('STORAGE_FULL');

    free();
    await until(async () => (await healthOf(port)) === 'ok');
    expect(await outcomeOf(port, bettor.bet('during'))).toBe('ok');
    expect([await bettor.exposure(port), node.crashes()]).toEqual([10, 0]);
  },
);

async function startLoggingTo(output: number | 'pipe') {
  const port = await freePort();
  const env = { ...LIGHT_FEED, PORT: String(port), DATA_DIR: join(roomy.folder, 'data'), LOG_LEVEL: 'debug' };
  const child = spawn(process.execPath, [...BRIEF, join(DIST, 'server/pavilion.js'), 'start'], {
    env,
    stdio: ['ignore', output, output],
  });
  cleanUps.push(() => end(child, 'SIGKILL'));
  child.stdout?.destroy();
  await until(async () => (await healthOf(port)) === 'ok');
  const chatter = async (requests: number) => {
    const call = { ...LIVE, path: `/live?${'x'.repeat(4000)}` };
    for (let count = 0; count < requests; count++) expect(await outcomeOf(port, call)).toBe('ok');
  };
  return { child, chatter };
}

onSmallDisk('a full log disk loses only lines, and the log says how many', async () => {
  const file = join(disk.folder, 'log');
  const descriptor = openSync(file, 'a');
  const { chatter } = await startLoggingTo(descriptor);
  closeSync(descriptor);
  fill();
  await chatter(10);
  const { size } = statSync(file);
  free();
  await chatter(1);
  expect(readFileSync(file).subarray(size).toString()).toMatch(/^\n{"lostLines":\d+,"level"/);
});

test('a log whose reader has stalled, and then gone, holds nothing up', async () => {
  const { child, chatter } = await startLoggingTo('pipe');
  await chatter(300);
  child.stderr!.destroy();
  await chatter(5);
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('SIGTERM ends a server whose database is stuck on its disk', async () => {
  const [flag, script] = [join(roomy.folder, 'stuck'), join(roomy.folder, 'stick.cjs')];
  writeFileSync(
    script,
    `const fs = require('node:fs');
    const { fsyncSync } = fs;
    fs.fsyncSync = (descriptor) => {
      if (!fs.existsSync(${JSON.stringify(flag)})) return fsyncSync(descriptor);
      fs.writeFileSync(${JSON.stringify(flag)}, 'stuck');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    };
    require('node:module').syncBuiltinESMExports();`,
  );
  const node = await started({ DATA_DIR: join(roomy.folder, 'data'), NODE_OPTIONS: `--require=${script}` });
  writeFileSync(flag, '');
  await until(() => statSync(flag).size > 0);
  await node.stop();
  await until(() => node.log().includes('still not stopped'));
});

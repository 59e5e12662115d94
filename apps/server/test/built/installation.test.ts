import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openTestDatabase } from '@pavilion/testing-database';
import { sql } from 'kysely';
import {
  bet,
  betsOf,
  Client,
  DIST,
  eventually,
  moneyOf,
  POSTGRES_URL,
  ROOT,
  runPavilion,
  scratchFolder,
  spawnPavilion,
  startBuiltServer,
  startTestServer,
} from '@pavilion/testing-server';
import { fontFile } from '@pavilion/testing-server/studio';

// One installation lives through these tests in order, from a copy of the build far from the checkout.
const scratch = scratchFolder();
const dist = join(scratch, 'dist');
const dataDir = join(scratch, 'data');
const syncLog = join(scratch, 'syncs');
const onEmbedded = POSTGRES_URL ? test.skip : test;

let env: Record<string, string | undefined>;
let postgres: Awaited<ReturnType<typeof openTestDatabase>> | undefined;
let server: Awaited<ReturnType<typeof startBuiltServer>>;
let password: string;
let token: string;
let market;

const COUNT_SYNCS = `
  const fs = require('node:fs');
  const { fsyncSync } = fs;
  fs.fsyncSync = (descriptor) => (fsyncSync(descriptor), fs.appendFileSync(${JSON.stringify(syncLog)}, '.'));
  require('node:module').syncBuiltinESMExports();`;

beforeAll(async () => {
  for (const part of ['server', 'brands/aurora', 'brands/crease'])
    cpSync(join(DIST, part), join(dist, part), { recursive: true });
  writeFileSync(join(scratch, 'count-syncs.cjs'), COUNT_SYNCS);
  postgres = POSTGRES_URL ? await openTestDatabase() : undefined;
  env = {
    DATA_DIR: dataDir,
    SIMULATED_SPORTS: 'tennis',
    DATABASE_URL: postgres?.url,
    NODE_OPTIONS: `--require ${join(scratch, 'count-syncs.cjs')}`,
  };
});

afterAll(async () => {
  await server?.stop();
  await postgres?.close();
  rmSync(scratch, { recursive: true });
});

const run = (args: string[], more = {}) => runPavilion(args, { dist, env: { ...env, ...more } });
const oneLine = (pattern: RegExp) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^pavilion: .*${pattern.source}.*\n$`)),
});

onEmbedded('a kill in the middle of the first start leaves no half-made database', async () => {
  const { child, ended } = spawnPavilion(['start'], { dist, env: { ...env, PORT: '0' } });
  await eventually(
    () => expect(readdirSync(join(dataDir, 'database.new')).length).toBeGreaterThan(0),
    50_000,
  );
  child.kill('SIGKILL');
  await ended;
  expect(existsSync(join(dataDir, 'database'))).toBe(false);
});

test('starts from its build alone, and prints a password that works', async () => {
  server = await startBuiltServer([], { dist, env });
  [, password] = /password (\S+) \(shown/.exec(server.output.stdout)!;
  const visitor = server.visitor();
  const staff = visitor.as((await visitor.ok('post', '/admin/login', { username: 'admin', password })).token);
  const markets = [{ kind: 'match_odds', name: 'Match Odds', runners: ['A', 'B'] }];
  [market] = (
    await staff.ok('post', '/admin/matches', {
      sportId: 4,
      name: 'A v B',
      startsAt: '2040-01-01T00:00:00Z',
      markets,
    })
  ).markets;

  // Its reader needs a file beside the bundle.
  expect((await staff.postForm('/admin/brands/aurora/fonts', { font: fontFile('latin') })).status).toBe(200);
  // And a HEIC picture is read by a process of its own.
  const picture = readFileSync(join(ROOT, 'libs/server/kyc/test/files/sideways.heic'));
  expect(
    (await staff.postForm('/admin/brands/aurora/pictures', { kind: 'logo', picture })).body,
  ).toMatchObject({
    data: { url: expect.stringMatching(/\.webp$/) },
  });
  expect((await visitor.get('/health')).status).toBe(200);
  expect(await visitor.ok('get', '/bet/matches?inPlay=true')).not.toEqual([]);
}, 120_000);

test('serves pages under a strict policy, and a missing script as 404', async () => {
  const get = (path: string) => server.visitor().send('GET', path);
  const [landing, deepLink] = [await get('/'), await get('/exchange/1?return=a.b')];
  expect(landing.body).toMatch(/<h1/);
  expect([deepLink.status, deepLink.headers['cache-control']]).toEqual([200, 'no-cache']);
  expect(landing.headers['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(landing.headers['content-security-policy']).not.toMatch(/unsafe/);

  expect((await get(/\/assets\/[^"]+\.js/.exec(landing.body)![0])).headers['cache-control']).toMatch(
    /immutable/,
  );
  const gone = await get('/assets/gone.js');
  expect([gone.status, gone.headers['cache-control']]).toEqual([404, 'no-store']);
  expect((await get('/assets/..%2f..%2f..%2fserver/package.json')).body.error).toBe(true);
});

onEmbedded('a second process is told that the folder is locked', async () => {
  for (const args of [['start'], ['db', 'retire-seeds']])
    expect(await run(args, { PORT: '0' })).toEqual(oneLine(/locked by another Pavilion process/));
});

test('prints a brand app’s tokens while the server runs', async () => {
  const { stdout } = await run(['brand', 'tokens', 'Crease', '--theme', 'light']);
  const { $description, base, color } = JSON.parse(stdout);
  expect([$description, base.accent.$value.hex, color.bg.$value]).toEqual([
    'Crease, light theme',
    '#a4e23c',
    '{palette.neutral-2}',
  ]);
  expect(await run(['brand', 'tokens', 'nobody'])).toEqual(oneLine(/"nobody"/));
});

test('every acknowledged bet survives a kill', async () => {
  ({ token } = await server.visitor().ok('post', '/login/demo'));
  const syncs = () => (postgres ? 0 : readFileSync(syncLog).length);
  const before = syncs();
  for (let count = 0; count < 20; count++) await bet(server.visitor().as(token), market, 0, 'back', 2, 5);
  // A kill alone would not show a missing fsync, because the system's cache outlives the process.
  if (!postgres) expect(syncs() - before).toBeGreaterThanOrEqual(20);

  await server.stop('SIGKILL');
  server = await startBuiltServer(['--lan'], { dist, env });
  const player = server.visitor().as(token);
  expect(await betsOf(player)).toHaveLength(20);
  expect((await moneyOf(player)).exposure).toBe(100);
  expect(server.output.stdout).toMatch(/staff reset-password admin/);
});

test('--lan gives each brand a port of its own', async () => {
  const port = await eventually(() =>
    Number(/Crease (?:on your network: http:\S+:|is on port )(\d+)/.exec(server.output.stdout)![1]),
  );
  const door = new Client(port);
  expect((await door.send('GET', '/brand.json')).body.id).toBe('crease');
  expect((await door.send('GET', '/backoffice/')).status).toBe(403);
  const socket = await door.as((await door.ok('post', '/login/demo')).token).socket();
  expect((await socket.emitWithAck('get:balance')).data.balance).toBe(10_000);
});

test('stops cleanly with a socket open, having logged only JSON and no secret', async () => {
  await server.visitor().as(token).socket();
  const { status, stderr } = await server.stop();
  expect(status).toBe(0);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(['ready', 'stopping', 'stopped']);
  expect(stderr).not.toContain(token);
});

test('a busy port gets one line', async () => {
  const other = createServer();
  await new Promise<void>((resolve) => other.listen(0, '127.0.0.1', resolve));
  const result = await run(['start'], { PORT: String((other.address() as { port: number }).port) }).finally(
    () => other.close(),
  );
  expect(result).toEqual(oneLine(/Port \d+ is already in use/));
});

test('staff reset-password prints a new password', async () => {
  const { status, stdout } = await run(['staff', 'reset-password', 'Admin']);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/new password of Admin is \S{20}\n$/)]);
  expect(stdout).not.toContain(password);
});

test('ledger audit exits 0 on sound books', async () => {
  // Two guests, and on the embedded database a sample player for each of the two brands.
  const wallets = POSTGRES_URL ? 2 : 4;
  expect(await run(['ledger', 'audit'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${wallets} wallets, ${wallets} postings and 1 holds`),
  });
});

(POSTGRES_URL ? test : test.skip)('ledger audit exits 1 on a wrong balance, and names it', async () => {
  await sql`update wallets set cash = cash + 100000`.execute(postgres!.db);
  expect(await run(['ledger', 'audit'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/is 10001, but its postings give 10000/),
  });
  await sql`update wallets set cash = cash - 100000`.execute(postgres!.db);
});

test('brand export and brand import copy a brand app, pictures and all, into the studio', async () => {
  const file = join(scratch, 'crease.json');
  cpSync(join(DIST, 'studio-site'), join(dist, 'studio-site'), { recursive: true });
  expect((await run(['brand', 'export', 'crease', file])).status).toBe(0);
  expect(await run(['brand', 'import', file, '--name', 'Second Slip'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Imported and published second-slip.'),
  });
});

describe('while the server runs', () => {
  beforeAll(async () => {
    await server.stop();
    server = await startBuiltServer([], { dist, env });
  });

  test('a backup that is taken under load restores to sound books, with every bet acknowledged before it', async () => {
    const file = join(scratch, 'live.gz');
    const guest = async () => server.visitor().as((await server.visitor().ok('post', '/login/demo')).token);
    const players = [await guest(), await guest()];
    const placed: number[] = [];
    let isLoading = true;
    const load = (['back', 'lay'] as const).map(async (side, at) => {
      while (isLoading) {
        placed.push((await bet(players[at]!, market, 1, side, 2, 1)).betId);
        await players[at]!.ok('post', '/casino/play', { gameId: 'limbo', stake: 1, choice: { target: 200 } });
        await setTimeout(process.env.PAVILION_FULL ? 0 : 100);
      }
    });
    await eventually(() => expect(placed.length).toBeGreaterThan(4));
    const earlier = [...placed];
    const exported = await run(['db', 'export', file]).finally(() => (isLoading = false));
    await Promise.all(load);
    expect(exported).toMatchObject({ status: 0, stderr: '' });
    expect(placed.length).toBeGreaterThan(earlier.length);
    expect(existsSync(join(dataDir, 'database.copy'))).toBe(false);

    const restored = await startTestServer({ backup: file, brandsFolder: join(dist, 'brands') });
    try {
      expect(await restored.audit()).toEqual([]);
      const { rows } = await sql<{ id: number }>`select id::int from orders`.execute(restored.database.db);
      expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining(earlier));
    } finally {
      await restored.stop();
    }
    expect(await run(['db', 'export', file])).toEqual(oneLine(/exists already/));
  }, 120_000);

  test('the staff and brand commands work, and take effect at once', async () => {
    const [, added] = /password (\S+)/.exec((await run(['staff', 'add', 'ines'])).stdout)!;
    const { token } = await server
      .visitor()
      .ok('post', '/admin/login', { username: 'ines', password: added });
    const { lastGood } = await server.visitor().as(token).ok('get', '/admin/backups/state');
    expect(lastGood).toMatchObject({ origin: 'command', isHere: false });
    expect((await run(['brand', 'import', join(scratch, 'crease.json'), '--name', 'Gully'])).status).toBe(0);
    await eventually(async () =>
      expect((await server.visitor('gully').get('/getAppDetails')).status).toBe(200),
    );
  });

  onEmbedded('only the owner of the data folder can ask it, and not once it has stopped', async () => {
    const file = join(dataDir, 'control.json');
    expect(statSync(file).mode & 0o077).toBe(0);
    const { port } = JSON.parse(readFileSync(file, 'utf8'));
    const body = JSON.stringify({ name: 'resetPassword', args: ['admin'] });
    expect((await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body })).status).toBe(401);
    await server.stop();
    expect(existsSync(file)).toBe(false);
  });
});

import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, chownSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import {
  createNode,
  createSteppedClock,
  DIST,
  end,
  freePort,
  type Postgres,
  printed,
  runCommand,
  startPostgres,
} from '@pavilion/stack';
import { healthOf, LIGHT_FEED, outcomeOf, seatBettor, until } from './support';

const PGBOUNCER = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((file) => existsSync(file));
if (!PGBOUNCER) console.warn('The tests behind PgBouncer are skipped: it is not installed.');

// Whoever has a server for the tests has its programs too.
const HAS_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);
const onPostgres = HAS_POSTGRES ? test : test.skip;
const behindPgBouncer = PGBOUNCER ? onPostgres : test.skip;

let postgres: Postgres;
let folder: string;
let owner: { uid: number; gid: number };
let cleanUps: (() => unknown)[] = [];
const query = async (text: string, url = postgres.url) =>
  (await postgres.program('psql', url, '-Atc', text)).trim();

beforeAll(async () => {
  if (!HAS_POSTGRES) return;
  postgres = await startPostgres();
  folder = dirname(await query('show data_directory'));
  const { uid, gid } = statSync(folder);
  owner = { uid, gid };
});
afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  cleanUps = [];
});
afterAll(() => postgres?.remove());

async function started(settings: Record<string, string>) {
  const node = await createNode({ ...LIGHT_FEED, ...settings });
  cleanUps.push(() => node.stop('SIGKILL'));
  await node.start();
  return node;
}

async function startPgBouncer(setting: string) {
  const port = await freePort();
  writeFileSync(join(folder, 'users'), '"postgres" ""');
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${new URL(postgres.url).port}\n[pgbouncer]\n` +
      `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\n${setting}\n`,
  );
  const child = spawn(PGBOUNCER!, ['pgbouncer.ini'], { cwd: folder, ...owner });
  cleanUps.push(() => end(child, 'SIGKILL'));
  await printed(child, /process up/);
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}

behindPgBouncer.each([
  'pool_mode = session',
  'pool_mode = transaction',
  'pool_mode = transaction\nignore_startup_parameters = options,idle_in_transaction_session_timeout',
])('two nodes take bets behind PgBouncer, with their settings: %j', async (setting) => {
  const settings = { DATABASE_URL: await startPgBouncer(setting) };
  const nodes = await Promise.all([started(settings), started(settings)]);
  await query(`
    create table seen as select ''::text as source, ''::text as settings limit 0;
    create function see() returns trigger language plpgsql as $$ begin
      insert into seen values (tg_table_name, concat_ws(' ', current_setting('jit'),
        current_setting('idle_in_transaction_session_timeout'), current_setting('lock_timeout') <> '0'));
      return null;
    end $$;
    create trigger see after insert on orders execute function see();
    create trigger see after update on shared_clock execute function see()`);
  cleanUps.push(() => query('drop function see cascade; drop table seen'));

  const bettor = await seatBettor(nodes[0].port);
  for (const round of [1, 2, 3]) {
    const bets = Array.from({ length: 10 }, (_, at) =>
      outcomeOf(nodes[at % 2]!.port, bettor.bet(`${round} ${at}`)),
    );
    expect(new Set(await Promise.all(bets))).toEqual(new Set(['ok']));
  }
  expect(await bettor.exposure(nodes[1].port)).toBe(300);
  await until(async () => (await query('select count(distinct source) from seen')) === '2');
  expect(await query('select distinct settings from seen')).toBe('off 5s t');
  expect(await query('show jit', settings.DATABASE_URL)).toBe('on');
  expect(runCommand(settings, 'ledger', 'audit')).toMatchObject({ ok: true });
  for (const node of nodes) expect(node.log()).not.toContain('"level":"error"');
});

behindPgBouncer('an export behind PgBouncer leaves a released database unsealed', async () => {
  await query('create database released');
  const url = postgres.url.replace(/postgres$/, 'released');
  const settings = {
    DATABASE_URL: (await startPgBouncer('pool_mode = transaction')).replace(/postgres$/, 'released'),
    ENCRYPTION_KEY: '',
  };
  const release = join(DIST, '../apps/server/test/releases/0.1.0.gz');
  expect(runCommand(settings, 'db', 'import', release)).toMatchObject({ ok: true });

  const { output } = runCommand(settings, 'db', 'export', join(folder, 'backup.gz'));
  expect(await query('select bool_or(is_wrapped) from vault_keys', url)).toBe('f');
  expect(output).toContain('backup.gz.key');
});

onPostgres(
  'nodes whose clocks are 8 s apart, and then set back, keep a bet delay whole and the feeds going',
  async () => {
    const clocks = [createSteppedClock(), createSteppedClock()];
    cleanUps.push(...clocks.map(({ remove }) => remove));
    await query('create database skewed');
    const url = postgres.url.replace(/postgres$/, 'skewed');
    await clocks[1]!.step(8000);
    const nodes = await Promise.all(
      clocks.map(({ settings }) => started({ ...settings, DATABASE_URL: url })),
    );
    const bettor = await seatBettor(nodes[0]!.port, true);

    const placedAt = performance.now();
    expect(await outcomeOf(nodes[0]!.port, bettor.bet('in play'))).toBe('ok');
    await until(
      async () => (await query("select count(*) from orders where state = 'pending'", url)) === '0',
    );
    expect(performance.now() - placedAt).toBeGreaterThan(4950);
    expect(await bettor.exposure(nodes[0]!.port)).toBe(10);

    await Promise.all(clocks.map(({ step }) => step(-600_000)));
    const lastHeartbeat = () => query('select max(heartbeat_at) from matches', url);
    const before = await lastHeartbeat();
    await until(async () => (await lastHeartbeat()) > before);

    const addStaff = runCommand({ ...clocks[0]!.settings, DATABASE_URL: url }, 'staff', 'add', 'ann');
    expect(addStaff).toMatchObject({ ok: true });
    const isRecent = "select at > now() - interval '1 minute' from staff_log where target = 'pavilion staff'";
    expect(await query(isRecent, url)).toBe('t');
  },
);

onPostgres('TLS from a private authority fails with hints, each of which works', async () => {
  const openssl = (args: string) => execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'pipe' });
  const newKey = 'req -x509 -newkey rsa:2048 -nodes -days 2';
  openssl(`${newKey} -subj /CN=authority -keyout ca.key -out ca.crt`);
  openssl(
    `${newKey} -subj /CN=localhost -CA ca.crt -CAkey ca.key -addext subjectAltName=DNS:localhost -keyout data/server.key -out data/server.crt`,
  );
  chownSync(join(folder, 'data/server.key'), owner.uid, owner.gid);
  chmodSync(join(folder, 'data/server.key'), 0o600);
  await query('alter system set ssl = on');
  await postgres.crash();
  await postgres.start();

  const named = postgres.url.replace('127.0.0.1', 'localhost');
  const authority = `sslrootcert=${join(folder, 'ca.crt')}`;
  const audit = (url: string) => runCommand({ DATABASE_URL: url }, 'ledger', 'audit');
  expect(audit(`${named}?sslmode=require`).output).toContain('?sslmode=verify-full&sslrootcert=FILE');
  expect(audit(`${named}?sslmode=no-verify`).ok).toBe(true);
  expect(audit(`${postgres.url}?sslmode=verify-full&${authority}`).output).toContain(
    '?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE',
  );
  expect(audit(`${postgres.url}?uselibpqcompat=true&sslmode=verify-ca&${authority}`).ok).toBe(true);

  const node = await started({ DATABASE_URL: `${named}?sslmode=verify-full&${authority}` });
  expect(await outcomeOf(node.port, (await seatBettor(node.port)).bet('sealed'))).toBe('ok');
  expect(await healthOf(node.port)).toBe('ok');
  expect(await query('select count(*) > 0 from pg_stat_ssl where ssl')).toBe('t');
});

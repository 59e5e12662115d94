import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import { ADMIN_PASSWORD, eventually, startTestServer, type TestServer } from '@pavilion/testing-server';
import { sql } from 'kysely';

const STRANGERS = 'pavilion-2020-01-01T000000Z-abcdef.gz';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ env: { BACKUP_EVERY_HOURS: '2', BACKUP_KEEP: '2', LOG_LEVEL: 'silent' } });
  await server.addNode();
  mkdirSync(server.backupFolder);
  writeFileSync(join(server.backupFolder, STRANGERS), "An earlier database's");
});
afterAll(() => server.stop());

const read = async (path = '') => (await server.staff()).ok('get', `/admin/backups${path}`);
const files = () => readdirSync(server.backupFolder).sort();
const filesOf = (...backups) => [STRANGERS, ...backups.map(({ file }) => file)].sort();

/** The lease is given back last, after the folder is tidied. */
async function latest() {
  const held = sql`select from leases where name = 'backup' and expires_at > ${server.clock.date()}`;
  await eventually(async () => expect((await held.execute(server.database.db)).rows).toEqual([]));
  return (await read()).items[0];
}
const after = (ms: number) => server.clock.jump(ms).then(latest);
const byHand = async () => (await server.staff()).ok('post', '/admin/backups').then(latest);

test('two nodes make one backup when it is due, and keep the stated number of each kind', async () => {
  expect(await read('/state')).toMatchObject({ lastGood: null, everyHours: 2, keep: 2 });
  const first = await after(5 * MINUTE_MS);
  expect((await after(HOUR_MS)).id).toBe(first.id);
  expect((await read()).items).toMatchObject([{ origin: 'schedule', status: 'done', isHere: true }]);

  const [, ...kept] = [await byHand(), await byHand(), await byHand()];
  expect(files()).toEqual(filesOf(first, ...kept));
  const second = await after(HOUR_MS);
  expect(files()).toEqual(filesOf(first, ...kept, second));
  const third = await after(2 * HOUR_MS);
  expect(files()).toEqual(filesOf(second, third));
  expect(await read('/state')).toMatchObject({ lastGood: third, failed: null, isOverdue: false });
});

test('a failure is shown, costs no good backup, and is tried again in an hour', async () => {
  const [before, good, away] = [files(), await latest(), `${server.backupFolder}-away`];
  renameSync(server.backupFolder, away);
  writeFileSync(server.backupFolder, 'Not a folder');
  const failed = await after(2 * HOUR_MS);
  rmSync(server.backupFolder);
  renameSync(away, server.backupFolder);

  expect(failed).toMatchObject({ status: 'failed', failure: expect.stringContaining(server.backupFolder) });
  expect([await read('/state'), await read('/count')]).toMatchObject([
    { failed, lastGood: good },
    { count: 1 },
  ]);
  await after(10 * MINUTE_MS);
  expect(files()).toEqual(before);
  expect(await after(HOUR_MS)).toMatchObject({ status: 'done' });
  expect(await read('/count')).toEqual({ count: 0 });
});

test('one that a crash cut short is marked as failed, and its draft removed', async () => {
  const [before, file] = [files(), 'pavilion-2030-06-01T120000Z-000000.gz'];
  writeFileSync(join(server.backupFolder, `${file}.1.partial`), 'Half');
  await sql`insert into backups (origin, file, started_at) values ('staff', ${file}, now())`.execute(
    server.database.db,
  );
  expect(await after(5 * MINUTE_MS)).toMatchObject({ file, status: 'failed' });
  expect(files()).toEqual(before);
});

test('a download needs the password again, and is logged without it', async () => {
  const [staff, { items }] = [await server.staff(), await read()];
  const download = ({ id }, password = ADMIN_PASSWORD) =>
    staff.post(`/admin/backups/${id}/download`, { password });
  const here = items.find(({ isHere }) => isHere);
  expect((await download(here, 'wrong')).code).toBe('STAFF_PASSWORD_WRONG');
  expect((await download(items.at(-1))).code).toBe('BACKUP_NOT_HERE');
  expect((await download(here)).bytes.equals(readFileSync(join(server.backupFolder, here.file)))).toBe(true);
  const log = (await staff.ok('get', '/admin/log?search=download')).items;
  expect(log.map(({ outcome }) => outcome)).toEqual(['done', 'BACKUP_NOT_HERE', 'STAFF_PASSWORD_WRONG']);
  expect(JSON.stringify(log)).not.toContain(ADMIN_PASSWORD);
});

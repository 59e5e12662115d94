import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Database } from '@pavilion/database';
import { exportDatabase, importDatabase } from '@pavilion/operations';
import { ManualClock } from '@pavilion/scheduling';
import { openInMemory, openTestDatabase } from '@pavilion/testing-database';
import { sql } from 'kysely';
import { migrations } from '../../src/migrations';
import { bet, type Player, scratchFolder, settle, TestServer } from '@pavilion/testing-server';

const folder = scratchFolder();
const backup = join(folder, 'backup.gz');
const DOCUMENT = Buffer.from(Array.from({ length: 70_000 }, (_, at) => at % 256));

async function serve(database: Database, seed: string) {
  const server = new TestServer(database, new ManualClock(Date.UTC(2030, 5, 1, 12)), { seed });
  server.pavilion = await server.startNode();
  return server;
}

// The source is always the embedded database, so that on PostgreSQL this is the move from one to the other.
let target: Database;
let restored: TestServer | undefined;
let before: { backer: Player; layer: Player; market: any; bets: unknown; uploadId: number };

beforeAll(async () => {
  const source = await serve(await openInMemory(), 'source');
  const [settled, market] = (await source.createMatch(['São "Paulo"', "O'Neil \\ 🏏"], 2)).markets;
  const [backer, layer] = [await source.demoPlayer(), await source.demoPlayer()];
  await bet(backer, settled, 0, 'back', 3, 100);
  await bet(layer, settled, 0, 'lay', 3, 100);
  await settle(await source.staff(), settled, 0);
  await bet(backer, market, 0, 'back', 2, 50);
  const { id: uploadId } = await source.database.transaction((tx) =>
    source.pavilion.platform.uploads.store(
      tx,
      { playerId: backer.id, brandId: 'alpha', purpose: 'kyc' },
      { contentType: 'application/pdf', bytes: DOCUMENT },
    ),
  );
  before = { backer, layer, market, uploadId, bets: await backer.ok('get', '/bets') };
  await exportDatabase(source.database, backup);
  await expect(exportDatabase(source.database, backup)).rejects.toThrow(/exists already/);
  await expect(exportDatabase(source.database, join(folder, 'no/such.gz'))).rejects.toThrow(/^Cannot write/);
  await source.stop();
  target = await openTestDatabase();
});
afterAll(async () => {
  await (restored ? restored.stop() : target?.close());
  rmSync(folder, { recursive: true });
});

const unpacked = () => gunzipSync(readFileSync(backup)).toString();

test.each([
  ['an empty file', () => '', /not a Pavilion backup/],
  ['another kind of file', () => 'name,amount\n', /not a Pavilion backup/],
  ['a download that was cut short', () => readFileSync(backup).subarray(0, -2000), /cut short/],
  ['a file with a row missing', () => unpacked().replace(/^\[.*\n/m, ''), /damaged/],
  ['a file with a wrong value', () => unpacked().replace(/^\["1"/m, '["one"'), /damaged/],
  [
    'a backup of a later version',
    () => unpacked().replace('"migrations":[', '"migrations":[99999,'),
    /newer Pavilion/,
  ],
])('%s is refused by name, and leaves the database empty', async (_, contents, cause) => {
  const file = join(folder, 'bad.gz');
  writeFileSync(file, contents());
  const refusal = await importDatabase(target, file, migrations).catch((error) => error.message);
  expect(refusal).toMatch(cause);
  expect(refusal).toContain(file);
  expect((await sql`select 1 from pg_tables where schemaname = 'public'`.execute(target.db)).rows).toEqual(
    [],
  );
});

test('a restored installation has every session, bet and upload, goes on betting, and balances', async () => {
  const resaved = join(folder, 'resaved.json');
  writeFileSync(resaved, `\uFEFF${unpacked().replaceAll('\n', '\r\n')}`);
  await importDatabase(target, resaved, migrations);
  restored = await serve(target, 'restored');
  const [backer, layer] = [before.backer, before.layer].map(({ token }) => restored!.visitor().as(token));

  expect(await backer!.ok('get', '/bets')).toEqual(before.bets);
  expect((await backer!.ok('get', '/profile')).wallet).toMatchObject({ cash: 10_190, balance: 10_140 });
  expect((await backer!.get(`/uploads/${before.uploadId}`)).bytes.equals(DOCUMENT)).toBe(true);
  expect(await bet(layer!, before.market, 0, 'lay', 2, 50)).toMatchObject({ matchedStake: 50 });
  await settle(await restored.staff(), before.market, 1);
  expect(await restored.audit()).toEqual([]);

  await expect(sql`delete from postings`.execute(target.db)).rejects.toThrow();
  await expect(importDatabase(target, backup, migrations)).rejects.toThrow(/not empty/);
});

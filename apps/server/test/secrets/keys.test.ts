import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Database, rowsOf } from '@pavilion/database';
import { ManualClock } from '@pavilion/scheduling';
import { openInMemory, openTestDatabase } from '@pavilion/testing-database';
import { createVault } from '@pavilion/vault';
import { sql } from 'kysely';
import { auditBooks } from '../../src/audit';
import { restoreBackup, writeBackup } from '../../src/secrets/backups';
import { abandonKey, keysToStartWith } from '../../src/secrets/keys';
import { sealPlainSecrets } from '../../src/secrets/seal-plain-secrets';
import {
  moneyOf,
  POSTGRES_URL,
  registeredPlayer,
  releases,
  scratchFolder,
  sendKyc,
  TestServer,
} from '@pavilion/testing-server';
import { freshRound, stateOf } from '@pavilion/testing-server/casino';

const folder = scratchFolder();
const opened: { close(): Promise<void> }[] = [];
afterAll(async () => {
  for (const each of opened.reverse()) await each.close();
  rmSync(folder, { recursive: true });
});

const [KEY, OTHER_KEY] = ['k'.repeat(32), 'o'.repeat(32)];
const textOf = (backup: string) => gunzipSync(readFileSync(backup)).toString();

/** A database with a data folder of its own. No key is set unless one is given. */
function installation(name: string, database: Database, ENCRYPTION_KEY = '') {
  const env = { DATA_DIR: join(folder, name), ENCRYPTION_KEY };
  mkdirSync(env.DATA_DIR);
  const server = new TestServer(database, new ManualClock(Date.UTC(2030, 5, 1, 12)), { env, seed: name });
  opened.push({ close: () => server.stop() });
  const start = async () => void (server.pavilion = await server.startNode());
  return { server, database, env, start, keyFile: join(env.DATA_DIR, 'encryption.key') };
}

describe('an embedded installation with no setting', () => {
  const backup = join(folder, 'backup.gz');
  let source: ReturnType<typeof installation>;
  let key: string;
  let token: string;
  let uploadId: number;

  beforeAll(async () => {
    source = installation('source', await openInMemory());
    await source.start();
    key = readFileSync(source.keyFile, 'utf8').trim();
    const player = await registeredPlayer(source.server);
    token = player.token!;
    uploadId = (await sendKyc(player)).data.request.files.identityFront.id;
    await player.ok('post', '/casino/play', { gameId: 'mines', stake: 10, choice: { mines: 3 } });
    await player.ok('post', '/casino/jet/bet', { number: await freshRound(source.server, 'jet'), stake: 10 });
    await source.server.exportTo(backup);
  });

  test('keeps its key in a private file, and an export puts it beside the backup', async () => {
    for (const file of [source.keyFile, `${backup}.key`])
      expect([statSync(file).mode & 0o777, readFileSync(file, 'utf8')]).toEqual([0o600, `${key}\n`]);
    expect(textOf(backup)).not.toContain(key);
    expect(await rowsOf(source.database.db, sql`select is_wrapped from vault_keys`)).toEqual([
      { is_wrapped: true },
    ]);

    const taken = join(folder, 'taken.gz');
    writeFileSync(`${taken}.key`, OTHER_KEY);
    await expect(source.server.exportTo(taken)).rejects.toThrow(/holds another key/);
    expect(existsSync(taken)).toBe(false);
  });

  test('moves to another database and key, by the key beside the backup as an editor saves it', async () => {
    writeFileSync(`${backup}.key`, `\uFEFF${key}\r\n`);
    const { server, database, start } = installation('moved', await openTestDatabase(), POSTGRES_URL && KEY);
    expect(await restoreBackup(database, server.settings(), backup)).toMatchObject({ key: 'settled' });
    await start();
    expect((await server.visitor().as(token).get(`/uploads/${uploadId}`)).status).toBe(200);
  });

  test('keeps its books without the key, and gets its documents back with it', async () => {
    rmSync(`${backup}.key`);
    const { server, database, start, env } = installation('keyless', await openTestDatabase());
    expect(await restoreBackup(database, server.settings(), backup)).toMatchObject({ key: 'missing' });
    expect((await auditBooks(database)).problems).toEqual([]);
    expect(await server.exportTo(join(folder, 'keyless.gz'))).toMatchObject({ key: 'setting' });
    await expect(start()).rejects.toThrow(/This database is encrypted.*db abandon-key$/);

    await abandonKey(database, server.settings());
    env.ENCRYPTION_KEY = KEY;
    await start();
    const player = server.visitor().as(token);
    expect(await moneyOf(player)).toEqual({ cash: 10_000, balance: 10_000, exposure: 0 });
    expect((await player.get(`/uploads/${uploadId}`)).code).toBe('NOT_FOUND');
    expect(await player.ok('get', '/kyc')).toMatchObject({ request: { status: 'expired' }, keptFiles: [] });
    expect(await player.ok('get', '/casino/seeds')).toMatchObject({ nonce: 0, previous: null });
    expect((await player.ok('get', '/casino/rounds')).items).toMatchObject([
      { gameId: 'jet', proof: { kind: 'lost' } },
      { gameId: 'mines', proof: { kind: 'lost' } },
    ]);
    expect(await stateOf(player, 'jet')).toMatchObject({ round: null, recent: [] });
    await server.clock.advance(3000);
    await player.ok('post', '/casino/jet/bet', { number: await freshRound(server, 'jet'), stake: 10 });
    expect((await player.get('/profile/data')).status).toBe(200);
    expect(await server.audit()).toEqual([]);
    await expect(abandonKey(database, server.settings())).rejects.toThrow(/No key is missing/);

    env.ENCRYPTION_KEY = `${KEY},${key}`;
    await server.restart();
    expect((await player.get(`/uploads/${uploadId}`)).status).toBe(200);
  });

  test('does not replace a key file that has gone', async () => {
    rmSync(source.keyFile);
    await expect(keysToStartWith(source.database, source.server.settings())).rejects.toThrow(source.keyFile);
    expect(existsSync(source.keyFile)).toBe(false);
    writeFileSync(source.keyFile, key);
  });

  test('can be given ENCRYPTION_KEY later, which can be changed and is never written', async () => {
    const { server, database, env } = source;
    const sealed = server.pavilion.platform.vault.sealText('secret', 'test');
    for (env.ENCRYPTION_KEY of [KEY, `${OTHER_KEY},${KEY}`, OTHER_KEY]) await server.restart();
    const { vault } = server.pavilion.platform;
    expect(vault.unsealText(sealed, 'test')).toBe('secret');
    expect(() => vault.unsealText(sealed, 'another row')).toThrow();
    for (const old of [key, KEY])
      await expect(createVault(database).open([old])).rejects.toThrow(/not the one/);

    const later = join(folder, 'later.gz');
    await server.exportTo(later);
    expect(existsSync(`${later}.key`)).toBe(false);
  });
});

(POSTGRES_URL ? test : test.skip)(
  'a PostgreSQL server is refused without a key, and offered one',
  async () => {
    const { start, env } = installation('server', await openTestDatabase());
    const refusal = await start().catch((error) => error.message);
    [, env.ENCRYPTION_KEY] = /needs ENCRYPTION_KEY.*ENCRYPTION_KEY=([\da-f]{64})$/.exec(refusal)! as any;
    await start();
  },
);

test("a released database's secrets are in no export, and are sealed at its first start", async () => {
  const release = releases()[0]!;
  const { server, database } = installation('released', await openTestDatabase());
  await restoreBackup(database, server.settings(), release.backup);
  const plainSecrets = async () =>
    (
      await rowsOf(
        database.db,
        sql<{ secret: string | null }>`
          select key as secret from vault_keys where not is_wrapped
          union all select server_seed from casino_seeds where revealed_at is null
          union all select next_server_seed from casino_seeds where revealed_at is null
          union all select secret from shared_chains
          union all select hash from shared_rounds where phase <> 'over'
          union all select memo ->> 'seed' from feed_matches
          union all select seed from sportsbook_draws where not has_bets`,
      )
    ).flatMap(({ secret }) => secret ?? []);
  const secrets = await plainSecrets();
  expect(secrets.length).toBeGreaterThan(30);

  const again = join(folder, 'again.gz');
  expect(await writeBackup(database, server.settings(), again)).toMatchObject({ key: 'beside' });
  const exported = textOf(again);
  expect(secrets.filter((secret) => exported.includes(secret))).toEqual([]);
  expect(await plainSecrets()).toEqual(secrets);

  const vault = createVault(database);
  await vault.open([KEY]);
  await database.transaction(({ db }) => sealPlainSecrets(db, vault));
  expect(await plainSecrets()).toEqual([]);
});

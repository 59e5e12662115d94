import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Database, openEmbedded, rowsOf } from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { sql } from 'kysely';
import { DIST, eventually, POSTGRES_URL, scratchFolder } from '@pavilion/testing-server';

(POSTGRES_URL ? describe.skip : describe)("the embedded database's thread", () => {
  const STUCK_MS = 4000;
  let [scratch, disk, fault] = ['', '', ''];
  let isMounted = false;
  let database: Database;
  let lost: Promise<unknown>;

  const add = (id: number) => sql`insert into notes values (${id})`.execute(database.db);
  const ids = async () => (await rowsOf(database.db, sql<any>`select id from notes`)).map(({ id }) => id);
  const reopened = () => eventually(() => database.checkHealth());

  beforeAll(async () => {
    [scratch, disk] = [scratchFolder(), scratchFolder()];
    isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', disk]).status === 0;
    fault = join(scratch, 'fault');
    const worker = join(scratch, 'worker.mjs');
    writeFileSync(
      worker,
      `import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { fsyncSync } = fs;
      const fault = ${JSON.stringify(fault)};
      fs.fsyncSync = (descriptor) => {
        if (!fs.existsSync(fault)) return fsyncSync(descriptor);
        const kind = fs.readFileSync(fault, 'utf8');
        fs.rmSync(fault);
        if (kind === 'die') process.exit(1);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      };
      syncBuiltinESMExports();
      await import(${JSON.stringify(pathToFileURL(join(DIST, 'server/embedded-worker.js')))});`,
    );
    database = await openEmbedded(disk, pathToFileURL(worker), createLogger('silent'), STUCK_MS);
    await sql`create table notes (id int primary key, body text); alter table notes alter body set storage external`.execute(
      database.db,
    );
    await add(1);
    lost = database.serve().catch((error: Error) => error.message);
  });
  afterAll(async () => {
    await database.close();
    if (isMounted) execFileSync('umount', ['--lazy', disk]);
    for (const folder of [scratch, disk]) rmSync(folder, { recursive: true });
  });

  const addMegabytes = (db: Database['db'], id: number, count: number) =>
    sql`insert into notes values (${id}, repeat('x', ${count * 2 ** 20}))`.execute(db);

  test('panics when the disk fills inside a transaction, and is opened again when there is room', async () => {
    if (!isMounted) return console.warn('Skipped: mounting a small disk needs root.');
    const ballast = join(disk, 'ballast');
    const failed = database.transaction(async ({ db }) => {
      await sql`insert into notes values (2, 'lost')`.execute(db);
      spawnSync('dd', ['if=/dev/zero', `of=${ballast}`, 'bs=1M']);
      await sql`select pg_logical_emit_message(true, '', repeat('x', 40000000))`.execute(db);
    });
    await expect(failed).rejects.toMatchObject({ code: '53100' });
    await expect(database.checkHealth()).rejects.toThrow('the disk is full');
    rmSync(ballast);
    await reopened();
    expect(await ids()).toEqual([1]);
  });

  test('turns read-only before its own writes have filled the disk', async () => {
    if (!isMounted) return console.warn('Skipped: mounting a small disk needs root.');
    let id = 100;
    const fillUp = async () => {
      for (;;) await addMegabytes(database.db, id++, 2);
    };
    await expect(fillUp()).rejects.toMatchObject({ code: '25006' });
    expect(await ids()).toHaveLength(id - 100);
    execFileSync('mount', ['-o', 'remount,size=400m', disk]);
    await add(3);
  });

  test.each([
    ['die', 4],
    ['stick', 5],
  ])('fails its request if it should %s, and is replaced', async (kind, id) => {
    const before = await ids();
    writeFileSync(fault, kind);
    await expect(add(id)).rejects.toMatchObject({ code: '57P03' });
    await reopened();
    await add(-id);
    expect(await ids()).toEqual(expect.arrayContaining([...before, -id]));
  });

  test('is given up when it cannot be opened again', async () => {
    writeFileSync(join(disk, 'database/global/pg_control'), 'damaged');
    writeFileSync(fault, 'die');
    await expect(add(6)).rejects.toMatchObject({ code: '57P03' });
    expect(await lost).toMatch(/^Cannot open the database in/);
  });
});

import { openPostgres, rowsOf, type Transaction } from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { createLeases } from '@pavilion/scheduling';
import { sql } from 'kysely';
import { bet, eventually, POSTGRES_URL, startTestServer, type TestServer } from '@pavilion/testing-server';

(POSTGRES_URL ? describe : describe.skip)('a node that froze in a transaction', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await startTestServer({ env: { LOG_LEVEL: 'silent' } })));
  afterAll(() => server.stop());

  /** Takes its locks, and then says no more until it is thawed. */
  async function freezeAfter(lock: (tx: Transaction) => Promise<unknown>, isServing: boolean) {
    const database = await openPostgres(server.database.url!, createLogger('silent'));
    if (isServing) void database.serve();
    let thaw!: () => void;
    let outcome!: Promise<string>;
    await new Promise<void>((frozen) => {
      const work = (tx: Transaction) =>
        lock(tx).then(() => new Promise<void>((resolve) => ((thaw = resolve), frozen())));
      outcome = database.transaction(work).then(
        () => 'committed',
        () => 'undone',
      );
    });
    return () => (thaw(), outcome.finally(() => database.close()));
  }

  test('cannot use up the connections of another, however many wait for its locks', async () => {
    const [market] = (await server.createMatch()).markets;
    const [held, other] = [await server.demoPlayer(), await server.demoPlayer()];
    const lockWallet = ({ db }: Transaction) =>
      sql`select from wallets where player_id = ${held.id} for update`.execute(db);
    const thaw = await freezeAfter(lockWallet, false);
    const waiting = Array.from({ length: 40 }, () => server.database.transaction(lockWallet));
    try {
      expect((await other.get('/health')).status).toBe(200);
      await bet(other, market!, 0, 'back', 2, 10);
    } finally {
      await thaw();
      await Promise.all(waiting);
    }
  });

  test('loses its lease and its locks within seconds, and those who wait are told to try again', async () => {
    const player = await server.demoPlayer();
    const leases = createLeases(server.database, server.clock);
    const lease = (await leases.acquire('work', 0))!;
    void server.database.serve();
    const thaw = await freezeAfter(async (tx) => {
      await leases.assertHeld(tx, lease);
      await sql`select from wallets where player_id = ${player.id} for update`.execute(tx.db);
    }, true);
    const [market] = (await server.createMatch()).markets;
    const [takeover, placed] = await Promise.all([
      leases.acquire('work', 1000),
      bet(player, market!, 0, 'back', 2, 10).then(
        () => 'placed',
        (error: Error) => error.message,
      ),
    ]);
    expect(takeover).toEqual({ name: 'work', epoch: 2 });
    expect(placed).toMatch(/^placed|TRY_AGAIN/);
    await eventually(() => bet(player, market!, 0, 'back', 2, 10));
    expect(await thaw()).toBe('undone');
  });

  test('a direct connection keeps its settings and its prepared statements', async () => {
    const settings = await rowsOf(
      server.database.prepared,
      sql`select current_setting('jit') as jit, current_setting('idle_in_transaction_session_timeout') as idle,
        exists (select from pg_prepared_statements where statement like '%as idle%') as "isPrepared"`,
    );
    expect(settings).toEqual([{ jit: 'off', idle: '1min', isPrepared: true }]);
  });
});

import { sql } from 'kysely';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import {
  bet,
  betsOf,
  eventually,
  POSTGRES_URL,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

// The embedded database has one connection, so nothing there can hold a lock against another.
(POSTGRES_URL ? describe : describe.skip)('while a frozen node holds a market and a wallet', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await startTestServer()));
  afterEach(async () => expect(await server.audit()).toEqual([]));
  afterAll(() => server.stop());

  /** Resolves once the locks are held, with what lets go of them. */
  const freeze = (marketId: number, playerId: number) =>
    new Promise<() => void>((resolve) => {
      void server.database.transaction(async ({ db }) => {
        await sql`select from markets where id = ${marketId} for no key update`.execute(db);
        await sql`select from wallets where player_id = ${playerId} for update`.execute(db);
        await new Promise<void>((thaw) => resolve(thaw));
      });
    });

  test('only what needs them waits, and it goes through afterwards', async () => {
    const [held, free] = (await server.createMatch(undefined, 2)).markets as [any, any];
    const fed = await fedMatch(server);
    const [ann, bob, cat] = [await server.demoPlayer(), await server.demoPlayer(), await server.demoPlayer()];
    await bet(ann, free, 0, 'lay', 2, 10);
    const thaw = await freeze(held.marketId, ann.id);
    const thawFed = await freeze(fed.marketId, 0);

    let answered = 0;
    const waiting = [
      ...Array.from({ length: 300 }, (_, index) => bet(index % 2 ? bob : cat, held, 0, 'back', 2, 1)),
      bet(ann, free, 0, 'back', 9, 10),
      bet(bob, free, 0, 'back', 2, 10),
      // More than the pool has connections.
      ...Array.from({ length: 20 }, () =>
        ann.post('/casino/play', { gameId: 'limbo', stake: 1, choice: { target: 200 } }),
      ),
      ...Array.from({ length: 20 }, () => place(cat, 1, [fed.leg(0)])),
    ].map((request) => request.finally(() => (answered += 1)));
    try {
      for (let turn = 0; turn < 3; turn++) {
        await bet(bob, free, 0, 'back', 5, 10);
        expect((await bet(cat, free, 1, 'back', 7, 10)).status).toBe('unmatched');
      }
      expect(answered).toBe(0);
    } finally {
      thaw();
      thawFed();
    }
    const answers = await Promise.all(waiting);
    expect(answers[301]).toMatchObject({ matchedStake: 10 });
    expect(answers.slice(302).map(({ status }) => status)).toEqual(Array(40).fill(200));
  });

  test('hundreds of delays that end together are released around the one that waits', async () => {
    const { gameId, markets } = await server.createMatch();
    await (await server.staff()).ok('post', `/admin/matches/${gameId}/start`);
    const [ann, bob] = [await server.demoPlayer(), await server.demoPlayer()];
    await bet(ann, markets[0]!, 0, 'back', 2, 1);
    for (let bets = 0; bets < 150; bets++) await bet(bob, markets[0]!, 0, 'back', 2, 1);

    const thaw = await freeze(0, ann.id);
    try {
      // As after a pause, every bet's timer fires before the first is answered.
      await Promise.all([
        server.clock.jump(5000),
        ...Array.from({ length: 200 }, () => server.clock.advance(0)),
      ]);
      expect((await bob.ok('get', '/bets?limit=100')).items.map(({ status }) => status)).toEqual(
        Array(100).fill('unmatched'),
      );
      expect((await betsOf(ann))[0].status).toBe('pending');
    } finally {
      thaw();
    }
    await eventually(async () => expect((await betsOf(ann))[0].status).toBe('unmatched'));
  });

  test("a feed's update reaches the match's other markets, and others' delays end", async () => {
    const {
      platform,
      services: {
        betting: { board },
      },
    } = server.pavilion;
    const lease = (await platform.leases.acquire('held', 60_000))!;
    const keys = ['held', 'free'];
    const gameId = await board.list(lease, {
      key: 'held',
      sportId: 4,
      name: 'A v B',
      competition: null,
      startsAt: server.clock.date(),
      source: 'live',
      credit: null,
      markets: keys.map((key) => ({
        key,
        kind: 'match_odds',
        name: key,
        runners: ['A', 'B'],
        betDelayMs: 5000,
      })),
    });
    const setAll = (status: 'open' | 'suspended') =>
      board.update(lease, gameId, { inPlay: true, markets: keys.map((key) => ({ key, status })) });
    const markets = async () => (await server.visitor().ok('get', `/bet/matches/${gameId}`)).markets;
    const statuses = async () => (await markets()).map(({ status }) => status);
    await setAll('open');
    const [held, free] = await markets();
    const [ann, bob] = [await server.demoPlayer(), await server.demoPlayer()];
    for (const [player, market] of [
      [ann, free],
      [bob, held],
      [bob, free],
    ])
      await bet(player, market, 0, 'back', 2, 10);

    const thaw = await freeze(held.marketId, ann.id);
    try {
      await server.clock.advance(5000);
      expect((await betsOf(bob)).map(({ status }) => status)).toEqual(['unmatched', 'pending']);
      await expect(setAll('suspended')).rejects.toMatchObject({ code: 'TRY_AGAIN' });
      expect(await statuses()).toEqual(['open', 'suspended']);
    } finally {
      thaw();
    }
    await eventually(async () => expect(await statuses()).toEqual(['suspended', 'suspended']));
    await eventually(async () => expect((await betsOf(ann))[0].status).not.toBe('pending'));
  });
});

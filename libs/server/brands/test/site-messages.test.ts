import { sql } from 'kysely';
import {
  bet,
  type Client,
  eventually,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

const HOUR_MS = 3_600_000;

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('beta')],
  });
});
afterAll(() => server.stop());

describe('notifications', () => {
  const notice = (playerId: number, title: string) => ({
    playerId,
    title,
    message: '{"a", NULL}\\',
    status: 'info',
  });
  const notify = (notices: ReturnType<typeof notice>[], andThen = () => {}) =>
    server.database.transaction(async (tx) => {
      await server.services.notifications.notifier.notify(tx, notices);
      andThen();
    });
  const list = (player: Client, query = '') => player.ok('get', `/notifications${query}`);
  const unread = async (player: Client) => (await player.ok('get', '/notifications/unread')).unreadCount;

  test('a settlement is pushed to each player and kept', async () => {
    const market = (await server.createMatch()).markets[0]!;
    const [ann, bob] = [await server.demoPlayer('alpha'), await server.demoPlayer('beta')];
    const socket = await ann.socket();
    await bet(ann, market, 0, 'back', 3, 10);
    await bet(bob, market, 0, 'lay', 3, 10);
    await settle(await server.staff(), market, 0);

    await eventually(() => expect(socket.heard('sub:notification_toast')).toHaveLength(1));
    socket.close();
    const [toast] = socket.heard('sub:notification_toast');
    expect(toast).toMatchObject({ code: 'BET_WON', status: 'success', params: { amount: 19 } });
    expect((await list(ann)).items).toEqual([
      { ...toast, id: expect.any(Number), isRead: false, createdAt: server.clock.date().toISOString() },
    ]);
    expect((await list(bob)).items).toMatchObject([{ code: 'BET_LOST', params: { amount: 20 } }]);
  });

  test('a transaction that fails neither keeps nor pushes its notices', async () => {
    const ann = await server.demoPlayer('alpha');
    const socket = await ann.socket();
    const fail = () => {
      throw new Error('rolled back');
    };
    await expect(notify([notice(ann.id, 'lost')], fail)).rejects.toThrow('rolled back');
    await notify([notice(ann.id, 'kept')]);

    await eventually(() => expect(socket.heard('sub:notification_toast')).toMatchObject([{ title: 'kept' }]));
    socket.close();
    expect((await list(ann)).items).toMatchObject([{ title: 'kept', message: notice(0, '').message }]);
  });

  test("are paged, and reading marks only the player's own, up to the one named", async () => {
    const [ann, bob] = [await server.demoPlayer('alpha'), await server.demoPlayer('alpha')];
    await notify([notice(bob.id, 'his'), ...['a', 'b', 'c'].map((title) => notice(ann.id, title))]);

    const page = await list(ann, '?limit=2');
    expect(page.items).toMatchObject([{ title: 'c' }, { title: 'b' }]);
    expect(await ann.ok('post', '/notifications/read', { upToId: page.items[1].id })).toEqual({
      unreadCount: 1,
    });
    expect(await list(ann, `?cursor=${page.nextCursor}`)).toMatchObject({
      items: [{ title: 'a', isRead: true }],
      nextCursor: null,
    });
    expect([await unread(ann), await unread(bob)]).toEqual([1, 1]);
    expect((await server.visitor('alpha').get('/notifications')).status).toBe(401);
  });

  test('a batch of 20,000 goes in at once, and is gone after 90 days', async () => {
    const { notificationsOf } = server.services.notifications;
    const playerId = 1_000_000;
    await notify(Array.from({ length: 20_000 }, (_, index) => notice(playerId + (index % 1000), 'many')));
    const storedCount = async () =>
      (await sql`select from notifications where player_id = ${playerId}`.execute(server.database.db)).rows
        .length;

    await server.clock.jump(90 * 24 * HOUR_MS);
    expect(await notificationsOf(playerId)).toHaveLength(20);
    await server.clock.jump(1);
    expect(await notificationsOf(playerId)).toEqual([]);
    await server.clock.jump(6 * HOUR_MS);
    expect(await storedCount()).toBe(0);
  });
});

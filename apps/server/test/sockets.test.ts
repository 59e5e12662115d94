import { sql } from 'kysely';
import {
  bet,
  Client,
  eventually,
  registeredPlayer,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
const open: { close(): void }[] = [];
beforeAll(
  async () =>
    void (server = await startTestServer({
      brands: [testBrand('alpha'), testBrand('beta'), testBrand('euro', { currency: 'EUR' })],
    })),
);
afterEach(() => open.splice(0).forEach((socket) => socket.close()));
afterAll(() => server.stop());

async function connect(client, ...args) {
  const socket = await client.socket(...args);
  open.push(socket);
  return socket;
}

describe("the player's socket", () => {
  test.each(['websocket', 'polling'])('answers session_check and get:balance over %s', async (transport) => {
    const socket = await connect(await server.demoPlayer(), '/', transport);
    expect(await socket.emitWithAck('session_check')).toMatchObject({ status: 'success' });
    expect(await socket.emitWithAck('get:balance', {})).toMatchObject({
      status: 'success',
      data: { balance: 10_000, cash: 10_000, coins: 0, sports: 0, wicket: 0 },
    });
  });

  test("refuses no token, a wrong one and another brand's with a SessionError", async () => {
    const { token } = await server.demoPlayer('beta');
    for (const given of [undefined, 'wrong', token]) {
      await expect(server.visitor('alpha').as(given).socket()).rejects.toMatchObject({
        data: { type: 'SessionError', message: expect.any(String) },
      });
    }
  });

  test('pushes holds, fills and winnings to their owner alone', async () => {
    const [market] = (await server.createMatch()).markets;
    const [ann, bob, other] = [
      await server.demoPlayer(),
      await server.demoPlayer(),
      await server.demoPlayer(),
    ];
    const [socket, bystander] = [await connect(ann), await connect(other)];
    await bet(ann, market!, 0, 'back', 3, 100);
    await bet(bob, market!, 0, 'lay', 3, 100);
    await settle(await server.staff(), market!, 0);

    await eventually(() =>
      expect(socket.heard('bets_changed')).toMatchObject([
        { bets: [{ status: 'unmatched' }] },
        { bets: [{ status: 'matched' }] },
        { bets: [] },
      ]),
    );
    expect(socket.heard('update_balance')).toMatchObject([
      { status: 'success', balance: 9900, exposureAmount: 100 },
      { balance: 10_190, exposureAmount: 0 },
    ]);
    expect(socket.heard('sub:notification_toast')).toMatchObject([
      { status: 'success', title: 'You won', code: 'BET_WON', params: { amount: 190, commission: 10 } },
    ]);
    await bystander.emitWithAck('session_check');
    expect(bystander.heard('update_balance')).toEqual([]);
  });

  test('fails session_check once the session is gone', async () => {
    const socket = await connect(await server.demoPlayer());
    // Answered after the check that follows a connection, which would close the socket.
    await socket.emitWithAck('session_check');
    // Behind the server's back, or it would close the socket before it could be asked.
    await sql`delete from player_sessions`.execute(server.database.db);
    expect(await socket.emitWithAck('session_check')).toMatchObject({ status: 'failed' });
  });
});

describe('the prices namespace', () => {
  test('gives a visitor a snapshot, then numbered deltas of their own pool, until they unsubscribe', async () => {
    const {
      gameId,
      markets: [market],
    } = await server.createMatch(['Home', 'Away', 'Draw']);
    const player = await registeredPlayer(server, { brandId: 'beta' });
    const [socket, euro] = [
      await connect(server.visitor('alpha'), '/prices'),
      await connect(server.visitor('euro'), '/prices'),
    ];
    await bet(player, market!, 2, 'lay', 2, 10);

    expect(await socket.emitWithAck('subscribe', { gameIds: [gameId, 99_999] })).toMatchObject({
      status: 'success',
      data: [{ gameId, markets: [{ seq: 1 }] }],
    });
    await euro.emitWithAck('subscribe', { gameIds: [gameId] });
    await bet(player, market!, 1, 'back', 4, 5);
    await eventually(() => expect(socket.heard('market_delta')).toHaveLength(1));
    await (
      await server.staff()
    ).ok('post', `/admin/markets/${market!.marketId}/status`, { status: 'suspended' });

    await eventually(() =>
      expect(socket.heard('market_delta')).toMatchObject([
        {
          from: 1,
          seq: 2,
          status: 'open',
          runners: [{ selectionId: market!.runners[1]!.selectionId, back: [], lay: [{ price: 4, size: 5 }] }],
        },
        { from: 2, seq: 3, status: 'suspended', runners: [] },
      ]),
    );
    await socket.emitWithAck('unsubscribe', { gameIds: [gameId] });
    await settle(await server.staff(), market!, 0);
    await eventually(() =>
      expect(euro.heard('market_delta')).toMatchObject([
        { seq: 1, status: 'suspended' },
        { seq: 2, status: 'closed' },
      ]),
    );
    await eventually(() => expect(socket.heard('matches_changed')).toHaveLength(1));
    expect(socket.heard('market_delta')).toHaveLength(2);
  });

  test("pushes a market's whole ladder from any node, with the guests' book apart from the players'", async () => {
    const [market] = (await server.createMatch()).markets;
    const channel = `sports-exchange:depth:${market!.marketId}`;
    const [guest, player] = [await server.demoPlayer(), await registeredPlayer(server)];
    const sockets = [await connect(guest, '/prices'), await connect(player, '/prices')];
    for (const socket of sockets) await socket.emitWithAck('join', { channel });

    const { port } = await server.addNode();
    for (const odds of [2, 3, 4, 5])
      await bet(new Client(port, guest.brandId, guest.token), market!, 0, 'lay', odds, 10);
    await bet(player, market!, 0, 'lay', 7, 10);
    const pricesOf = (socket) =>
      socket
        .heard('channel_message')
        .at(-1)
        .payload.runners[0].back.map(({ price }) => price);
    await eventually(() => expect(sockets.map(pricesOf)).toEqual([[5, 4, 3, 2], [7]]));
    expect((await sockets[0].emitWithAck('join', { channel: 'sports-exchange:depth:999999' })).code).toBe(
      'MARKET_NOT_FOUND',
    );
  });

  test('refuses a malformed subscription, and more than 200 matches', async () => {
    const socket = await connect(server.visitor(), '/prices');
    const range = (from: number, length: number) => ({
      gameIds: Array.from({ length }, (_, index) => from + index),
    });
    for (const payload of [null, 'all', { gameIds: ['x'] }, range(1, 201)]) {
      expect(await socket.emitWithAck('subscribe', payload)).toMatchObject({
        status: 'failed',
        code: 'INVALID_REQUEST',
      });
    }
    expect((await socket.emitWithAck('subscribe', range(1, 200))).status).toBe('success');
    expect((await socket.emitWithAck('subscribe', range(201, 1))).message).toMatch(/at most 200/);
  });
});

import { floatsOf, mineTiles, runVerifier, sha256Hex, VERIFIERS } from '@pavilion/fairness';
import { wholeUnits } from '@pavilion/money';
import { sql } from 'kysely';
import {
  eventually,
  type Player,
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
  verify,
} from '@pavilion/testing-server';
import { liveSeedsOf } from '@pavilion/testing-server/casino';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    brands: [
      testBrand('alpha'),
      testBrand('beta'),
      testBrand('strict', { protectionProfile: 'strict' }),
      testBrand('sports', { features: ['auth', 'sports-exchange'] }),
    ],
  });
});
afterAll(async () => {
  expect(await server.audit()).toEqual([]);
  await server.stop();
});

const DICE = { side: 'under', target: 4950 };
const play = (player: Player, gameId: string, choice: object = {}, stake = 10, headers = {}) =>
  player.post('/casino/play', { gameId, stake, choice }, headers);
const act = (player: Player, { roundId, step }, action: object) =>
  player.post('/casino/act', { roundId, step, action });
const balanceOf = async (player: Player) => (await player.ok('get', '/profile')).wallet.balance;
const rotate = (player: Player, body = {}) => player.post('/casino/seeds/rotate', body);
const lobby = (query: string, brandId = 'alpha') =>
  server.visitor(brandId).ok('get', `/casino/games?${query}`);
const idsOf = ({ items }) => items.map(({ gameId }) => gameId);
const setGame = async (gameId: string, change: object) =>
  (await server.staff()).ok('post', `/admin/casino/games/${gameId}`, { brandId: 'alpha', ...change });

/** Opens a round of mines, and looks up in the database where they lie. */
async function openMines(player: Player, mines = 3, stake = 10) {
  const { data: round } = await play(player, 'mines', { mines }, stake);
  const { serverSeed } = await liveSeedsOf(server, player.id);
  const hidden = mineTiles(floatsOf({ ...round.proof, serverSeed }), mines);
  return {
    round,
    hidden,
    safe: [...Array(25).keys()].filter((tile) => !hidden.includes(tile)),
    serverSeed,
  };
}

describe('seeds', () => {
  test('a repeated rotation rotates once, and one for a pair that has gone is refused', async () => {
    const player = await server.demoPlayer();
    const { nextServerSeedHash } = await player.ok('get', '/casino/seeds');
    const body = { clientSeed: 'mine', nextServerSeedHash };
    const send = (key: string) => player.post('/casino/seeds/rotate', body, { 'idempotency-key': key });
    const [first, repeat, late] = [await send('a'), await send('a'), await send('b')];
    expect([first.data.serverSeedHash, repeat.data, late.code]).toEqual([
      nextServerSeedHash,
      first.data,
      'SEEDS_MOVED_ON',
    ]);
    expect(await player.ok('get', '/casino/seeds')).toEqual(first.data);
  });

  test("the player's windows hear of a stake, a move and a rotation", async () => {
    const player = await server.demoPlayer();
    const socket = await player.socket();
    const { round, hidden } = await openMines(player);
    await act(player, round, { type: 'pick', tile: hidden[0] });
    await rotate(player);
    await eventually(() => expect(socket.heard('casino_changed')).toHaveLength(3));
    socket.close();
  });
});

describe('rounds', () => {
  test('each game pays by its result, which the promised seeds give again once rotated', async () => {
    const player = await server.demoPlayer();
    const promised = (await player.ok('get', '/casino/seeds')).nextServerSeedHash;
    expect((await rotate(player, { clientSeed: ' mon étoile ' })).data).toMatchObject({
      serverSeedHash: promised,
      clientSeed: 'mon étoile',
      nonce: 0,
    });
    const games = [
      ['dice', DICE, (view) => view.roll / 100, (view) => (view.roll < 4950 ? 20 : 0)],
      ['limbo', { target: 150 }, (view) => view.result / 100, (view) => (view.result >= 150 ? 15 : 0)],
      [
        'plinko',
        { rows: 8, risk: 'high' },
        (view) => view.path.filter(Boolean).length,
        (view) => [300, 49, 10, 4, 2, 4, 10, 49, 300][view.path.filter(Boolean).length],
      ],
      ['pearl-reef', {}, (view) => view.spins],
      ['sun-temple', {}, (view) => view.spins],
    ] as const;
    let cents = 1_000_000;
    for (const [gameId, choice, , pays] of [...games, ...games, ...games]) {
      const { data } = await play(player, gameId, choice);
      expect(data).toMatchObject({
        status: 'settled',
        proof: { serverSeed: null, serverSeedHash: promised },
        ...(pays && { payout: pays(data.view) }),
      });
      cents += Math.round(data.payout * 100) - 1000;
    }
    expect(await balanceOf(player)).toBe(cents / 100);

    await rotate(player);
    const first = await player.ok('get', '/casino/rounds');
    const rounds = [
      ...first.items,
      ...(await player.ok('get', `/casino/rounds?cursor=${first.nextCursor}`)).items,
    ];
    expect(rounds).toHaveLength(15);
    for (const { gameId, proof, view } of rounds) {
      expect(sha256Hex(proof.serverSeed)).toBe(promised);
      const result = runVerifier(VERIFIERS[gameId as keyof typeof VERIFIERS], proof, { rows: 8 });
      expect(result).toEqual(games.find(([id]) => id === gameId)![2](view));
    }
  });

  test('bets and rotations at once on two nodes use each nonce once, and a repeated key plays once', async () => {
    const player = await server.demoPlayer();
    const elsewhere = Object.assign(player.as(player.token), {
      port: (await server.addNode()).port,
    }) as Player;
    const bets = Array.from({ length: 16 }, (_, index) =>
      play(index % 2 ? player : elsewhere, 'dice', DICE, 1, { 'idempotency-key': `key ${index % 8}` }),
    );
    const [answers] = await Promise.all([Promise.all(bets), rotate(player), rotate(elsewhere)]);
    expect(answers.slice(8).map(({ data }) => data)).toEqual(answers.slice(0, 8).map(({ data }) => data));
    expect(new Set(answers.map(({ data: { proof } }) => `${proof.serverSeedHash} ${proof.nonce}`)).size).toBe(
      8,
    );
    expect((await player.ok('get', '/casino/rounds')).items).toHaveLength(8);
  });

  test('a bad bet is refused with its cause, and costs neither money nor a nonce', async () => {
    const player = await server.demoPlayer();
    await server.credit(player.id, -5000);
    for (const [gameId, choice, stake, code] of [
      ['dice', DICE, 0.5, 'STAKE_TOO_LOW'],
      ['dice', DICE, 10_001, 'STAKE_TOO_HIGH'],
      ['dice', DICE, 1.001, 'INVALID_STAKE'],
      ['dice', DICE, 6000, 'INSUFFICIENT_FUNDS'],
      ['dice', { side: 'under', target: 9801 }, 1, 'INVALID_REQUEST'],
      ['dice', { side: 'over', target: 10_000 }, 1, 'INVALID_REQUEST'],
      ['limbo', { target: 100 }, 1, 'INVALID_REQUEST'],
      ['limbo', { target: 1_000_000 }, 101, 'GAME_PAYOUT_LIMIT'],
      ['plinko', { rows: 7, risk: 'low' }, 1, 'INVALID_REQUEST'],
      ['keno', { picks: [] }, 1, 'INVALID_REQUEST'],
      ['keno', { picks: [7, 7] }, 1, 'INVALID_REQUEST'],
      ['keno', { picks: [41] }, 1, 'INVALID_REQUEST'],
      ['bingo', {}, 1, 'GAME_NOT_FOUND'],
    ] as const)
      expect([gameId, choice, (await play(player, gameId, choice, stake)).code]).toEqual([
        gameId,
        choice,
        code,
      ]);
    expect([await balanceOf(player), (await player.ok('get', '/casino/seeds')).nonce]).toEqual([5000, 0]);
  });

  test('a strict brand wants a verified player, and 2.5 s after a spin or 5 s after another round', async () => {
    const player = await registeredPlayer(server, { brandId: 'strict' });
    expect((await play(player, 'dice', DICE)).body.params).toMatchObject({ unlockAt: '/kyc' });
    await verify(server, player);
    for (const [gameId, choice, waitMs] of [
      ['pearl-reef', {}, 2500],
      ['dice', DICE, 5000],
    ] as const) {
      expect((await play(player, gameId, choice)).status).toBe(200);
      await server.clock.jump(waitMs - 1);
      expect((await play(player, 'sun-temple')).code).toBe('ROUND_TOO_SOON');
      await server.clock.jump(1);
    }
    expect((await play(player, 'sun-temple')).status).toBe(200);
  });
});

describe('mines', () => {
  test('an open round tells nothing, outlives a restart, and pays once for two cash-outs at once', async () => {
    const player = await server.demoPlayer();
    const { round, safe, hidden, serverSeed } = await openMines(player);
    expect((await act(player, round, { type: 'cashOut' })).code).toBe('ROUND_MOVE_REFUSED');
    const { data: picked } = await act(player, round, { type: 'pick', tile: safe[0] });
    expect(picked.view).toEqual({ mines: 3, picks: [safe[0]] });
    expect((await act(player, picked, { type: 'pick', tile: safe[0] })).code).toBe('ROUND_MOVE_REFUSED');
    expect([(await rotate(player)).code, (await play(player, 'mines', { mines: 1 })).code]).toEqual([
      'ROUND_STILL_OPEN',
      'ROUND_STILL_OPEN',
    ]);
    expect((await act(await server.demoPlayer(), picked, { type: 'cashOut' })).code).toBe('ROUND_NOT_FOUND');

    await server.restart();
    const open = await player.ok('get', '/casino/rounds?state=open');
    expect(open.items).toEqual([picked]);
    expect(JSON.stringify([open, await player.ok('get', '/casino/seeds')])).not.toContain(serverSeed);
    expect(await server.audit()).toEqual([]);

    const answers = await Promise.all([1, 2].map(() => act(player, picked, { type: 'cashOut' })));
    expect(answers.map(({ code, data }) => code ?? data.payout).sort()).toEqual([11.25, 'ROUND_MOVED_ON']);
    expect(answers.find(({ data }) => data)!.data.view.mineTiles).toEqual(hidden);
    expect([await balanceOf(player), await server.audit()]).toEqual([10_001.25, []]);
  });

  test('a mine loses, and the last gem or the payout limit cashes out', async () => {
    const player = await server.demoPlayer();
    const lost = await openMines(player);
    expect((await act(player, lost.round, { type: 'pick', tile: lost.hidden[0] })).data).toMatchObject({
      status: 'settled',
      payout: 0,
    });
    for (const [mines, stake, payout] of [
      [24, 10, 247.5],
      [23, 5000, 61_875],
    ]) {
      const { round, safe } = await openMines(player, mines, stake);
      expect((await act(player, round, { type: 'pick', tile: safe[0] })).data).toMatchObject({
        status: 'settled',
        payout,
      });
    }
  });

  test('the audit finds a round whose payout is not what the ledger moved', async () => {
    const { data } = await play(await server.demoPlayer(), 'dice', DICE);
    const shift = (by: number) =>
      sql`update casino_rounds set payout = payout + ${by} where id = ${data.roundId}`.execute(
        server.database.db,
      );
    await shift(1);
    const problems = await server.audit();
    await shift(-1);
    expect(problems).toContain(
      `the stake or payout of casino round ${data.roundId} is not what the ledger moved`,
    );
  });
});

describe('the lobby', () => {
  test('Top follows players, and a result shows masked only after its animation', async () => {
    const [busy, other] = [
      await server.demoPlayer('beta'),
      await registeredPlayer(server, { brandId: 'beta', form: { username: 'Meera Nair' } }),
    ];
    for (const player of [busy, other]) await play(player, 'limbo', { target: 200 });
    for (let count = 0; count < 3; count++) await play(busy, 'dice', DICE);
    expect(await other.ok('get', '/casino/latest')).toEqual([]);
    await server.clock.jump(15_000);
    const latest = await server.visitor('beta').ok('get', '/casino/latest');
    expect(latest).toHaveLength(5);
    expect(latest[3]).toEqual({
      id: expect.any(Number),
      game: expect.objectContaining({ gameId: 'limbo' }),
      player: 'M***r',
      stake: 10,
      payout: expect.any(Number),
      at: expect.any(String),
    });
    expect(idsOf(await lobby('limit=2', 'beta'))).toEqual(['limbo', 'dice']);
    expect(
      await other.ok('post', '/casino/favourites', { gameId: 'mines', isFavourite: true }),
    ).toMatchObject({ favourites: [{ gameId: 'mines' }], recent: [{ gameId: 'limbo' }] });
    expect(
      (await other.ok('post', '/casino/favourites', { gameId: 'mines', isFavourite: false })).favourites,
    ).toEqual([]);
  });

  test('staff order, feature and disable games on one brand, and an open round can still be finished', async () => {
    const player = await server.demoPlayer();
    const { round, safe } = await openMines(player);
    await setGame('limbo', { position: 1 });
    await setGame('limbo', { isEnabled: true });
    await setGame('dice', { isFeatured: true });
    await setGame('mines', { isEnabled: false });
    expect(idsOf(await lobby('list=originals&limit=3'))).toEqual(['limbo', 'dice', 'plinko']);
    expect(idsOf(await lobby('list=originals&limit=3', 'beta'))).toEqual(['plinko', 'mines', 'dice']);
    expect(idsOf(await lobby('list=featured'))).toEqual(['dice']);
    const { data: picked } = await act(player, round, { type: 'pick', tile: safe[0] });
    expect((await act(player, picked, { type: 'cashOut' })).data.payout).toBe(11.25);
    expect((await play(player, 'mines', { mines: 3 })).code).toBe('GAME_DISABLED');
  });

  test('5,000 outside games are paged, searched and filtered, and their play counts', async () => {
    const { catalogue } = server.services.casino;
    const games = Array.from({ length: 5000 }, (_, index) => ({
      gameId: `test:${index}`,
      name: index === 7 ? 'Pépé’s Gold' : `Game ${index}`,
      provider: `Studio ${index % 10}`,
      category: 'slot' as const,
      path: `/play/${index}`,
    }));
    await catalogue.replaceGames({ source: 'test', brandId: 'alpha' }, games);
    const last = await lobby('list=slots&offset=4980');
    expect([last.total, last.items.length, last.providers.length]).toEqual([5002, 22, 11]);
    expect((await lobby('provider=Studio%203')).total).toBe(500);
    expect(idsOf(await lobby('search=GOLD%20pepes'))).toEqual(['test:7']);
    expect((await lobby('list=slots', 'beta')).total).toBe(2);

    const player = await server.demoPlayer();
    const played = {
      playerId: player.id,
      brandId: 'alpha',
      gameId: 'test:7',
      stake: wholeUnits(1),
      payout: wholeUnits(0),
    };
    await server.database.transaction((tx) => catalogue.reportPlays(tx, [played, played]));
    expect((await player.ok('get', '/casino/mine')).recent).toMatchObject([{ path: '/play/7' }]);
    await catalogue.replaceGames({ source: 'test', brandId: 'alpha' }, []);
    expect((await lobby('list=slots')).total).toBe(2);
  });

  test('a brand without the casino refuses its calls', async () => {
    const player = await server.demoPlayer('sports');
    expect([(await player.get('/casino/games')).code, (await play(player, 'dice', DICE)).code]).toEqual([
      'FEATURE_DISABLED',
      'FEATURE_DISABLED',
    ]);
  });
});

import { createPublicKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hub88From, isSignedBy } from '../src';
import { FEATURE_IDS } from '@pavilion/contract';
import { rowsOf } from '@pavilion/database';
import { picture, readSettings, startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';
import { type Hub, hubKeys, newKeys, operatorKeys, seat, startHub } from '@pavilion/testing-server/providers';
import { sql } from 'kysely';

const DATA = process.env.PAVILION_DATA;

let hub: Hub;
let server: TestServer;

const lobby = async () =>
  (await server.visitor('alpha').ok('get', '/casino/games?list=top')).items.filter(({ gameId }) =>
    gameId.startsWith('hub88:'),
  );

beforeAll(async () => {
  hub = await startHub();
  hub.files
    .set('/good.png', await picture())
    .set('/vector.svg', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
  hub.state.games.push(
    { game_code: 'pictured', name: ' A\0 \n picture ', url_thumb: `${hub.url}/good.png` },
    { game_code: 'vector', name: 'B vector', url_thumb: `${hub.url}/vector.svg` },
    {
      game_code: 'elsewhere',
      name: 'C elsewhere',
      url_thumb: `${hub.url.replace('127.0.0.1', 'localhost')}/good.png`,
    },
    { game_code: 'off', name: 'Off', enabled: false },
    { game_code: 'no/good', name: 'Bad code' },
    null,
  );
  const brands = [
    testBrand('alpha'),
    testBrand('sporty', { features: FEATURE_IDS.filter((id) => id !== 'casino') }),
  ];
  server = await startTestServer({ brands, env: { ...hub.env, PROVIDER_GAMES_LOBBY: 'hub88:dealer' } });
  await server.clock.advance(0);
});
afterAll(async () => {
  await server.stop();
  hub.close();
});

(DATA ? test : test.skip)(
  "Hub88's published signatures verify, and fail on a changed body (needs PAVILION_DATA)",
  () => {
    const key = createPublicKey(readFileSync(join(DATA!, 'hub88/public.pem')));
    const rows = readFileSync(join(DATA!, 'hub88/signatures.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
    expect(rows.length).toBeGreaterThanOrEqual(5);
    for (const [body, signature] of rows.map((row) => row.split(/;(?=[^;]*$)/))) {
      expect(isSignedBy(key, Buffer.from(body!), signature)).toBe(true);
      expect(isSignedBy(key, Buffer.from(`${body} `), signature)).toBe(false);
    }
  },
);

test('the lobby gets the readable casino games, with pictures from our own server', async () => {
  const games = await lobby();
  expect(games.map(({ name, category, isVip }) => [name, category, isVip])).toEqual([
    ['A picture', 'other', false],
    ['B vector', 'other', false],
    ['C elsewhere', 'other', false],
    ['Reels', 'slot', false],
    ['VIP Dealer', 'live', true],
  ]);
  const fetchOf = ({ thumbnail }) => server.visitor().get(thumbnail.replace('/api', ''));
  for (const answer of [...(await Promise.all([games[0], games[0]].map(fetchOf))), await fetchOf(games[0])])
    expect([answer.headers['content-type'], answer.bytes.toString('latin1', 8, 12)]).toEqual([
      'image/webp',
      'WEBP',
    ]);
  expect(hub.callsTo('/good.png')).toHaveLength(1);
  expect([(await fetchOf(games[1])).status, games[2].thumbnail]).toEqual([404, null]);
});

test('a launch has a token of its own, kept only as a hash and good for nothing else', async () => {
  const player = await server.demoPlayer('alpha');
  const request = { gameId: 'hub88:reels', device: 'mobile', language: 'fr' };
  expect(await player.ok('post', '/providers/launch', request)).toEqual({
    url: 'https://eu.games.example/play',
  });
  await player.ok('post', '/providers/launch', request);
  const [first, second] = hub.callsTo('/game/url').slice(-2);
  expect(first).toMatchObject({
    operator_id: 7,
    game_code: 'reels',
    user: `player-${player.id}`,
    currency: 'EUR',
    lang: 'fr',
    platform: 'GPL_MOBILE',
    country: 'XX',
  });
  expect(new Set([first.token, second.token, player.token]).size).toBe(3);
  expect((await player.as(first.token).get('/profile')).status).toBe(401);
  const stored = await rowsOf(server.database.db, sql`select l::text from provider_launches l`);
  expect(JSON.stringify(stored)).not.toContain(first.token);
});

test('a failed launch is tried once more, and a refusal or a foreign address is not passed on', async () => {
  const player = await server.demoPlayer('alpha');
  const outcome = async (...faults: number[]) => {
    const before = hub.callsTo('/game/url').length;
    hub.faults.push(...faults);
    const { code } = await player.post('/providers/launch', { gameId: 'hub88:reels' });
    return [code, hub.callsTo('/game/url').length - before];
  };
  expect(await outcome(500)).toEqual([undefined, 2]);
  expect(await outcome(500, 503)).toEqual(['PROVIDER_UNAVAILABLE', 2]);
  expect(await outcome(403)).toEqual(['PROVIDER_REFUSED', 1]);
  const { gameOrigin } = hub.state;
  for (const origin of ['https://notgames.example', 'http://eu.games.example', 'javascript:0']) {
    hub.state.gameOrigin = origin;
    expect(await outcome()).toEqual(['PROVIDER_UNAVAILABLE', 1]);
  }
  hub.state.gameOrigin = gameOrigin;
  expect(
    await rowsOf(server.database.db, sql`select 1 from provider_launches where player_id = ${player.id}`),
  ).toHaveLength(1);
});

test('a silent provider is given up on', async () => {
  hub.faults.push('silence', 'silence');
  const launch = hub88From(readSettings(hub.env), 200)!.launch({ code: 'reels', language: 'en' } as never);
  await expect(launch).rejects.toThrow(/timeout/);
  hub.faults.length = 0;
});

test("a brand with no casino has the provider's sportsbook, and none of its games", async () => {
  const player = await server.demoPlayer('sporty');
  expect(await player.ok('get', '/providers/hosted')).toEqual({
    sportsbooks: [
      { slug: 'betby', game: { gameId: 'hub88:book', name: 'Book', studio: 'Odds Co', kind: 'sportsbook' } },
    ],
    gamesLobby: null,
  });
  expect((await server.visitor('alpha').ok('get', '/providers/hosted')).gamesLobby.gameId).toBe(
    'hub88:dealer',
  );
  expect(await player.ok('get', '/providers/games/hub88:reels')).toEqual({ game: null });
  expect((await player.post('/providers/launch', { gameId: 'hub88:reels' })).code).toBe(
    'PROVIDER_GAME_NOT_FOUND',
  );
  const { bet, win, balance } = await seat(server, hub, player, 'book');
  const stake = bet(10);
  expect([
    await stake.send(),
    await win(stake, 19).send(),
    await bet(1).send({ game_code: 'reels' }),
  ]).toEqual(['OK', 'OK', 'INVALID_GAME']);
  expect([await balance(), await server.audit()]).toEqual([10_009, []]);
});

test('a failed sync keeps the catalogue and is repeated in five minutes', async () => {
  hub.state.games = hub.state.games.slice(0, 1);
  hub.faults.push(500);
  await server.clock.jump(6 * 3_600_000);
  await server.clock.jump(4 * 60_000);
  expect([(await lobby()).length, hub.callsTo('/game/list').length]).toEqual([5, 2]);
  await server.clock.jump(60_000);
  expect([(await lobby()).length, hub.callsTo('/game/list').length]).toEqual([1, 3]);
});

test('settings are checked at start, and no message repeats a key', () => {
  const check = (changes: object) => () => hub88From(readSettings({ ...hub.env, ...changes }));
  expect(
    check({ HUB88_PRIVATE_KEY: `\uFEFF${operatorKeys.privateKey.replaceAll('\n', '\\n')}` }),
  ).not.toThrow();
  expect(check({ HUB88_PUBLIC_KEY: hubKeys.publicKey.replaceAll('\n', '\r\n') })).not.toThrow();
  expect(check({ HUB88_PUBLIC_KEY: '' })).toThrow('Hub88 needs HUB88_PUBLIC_KEY too');
  expect(check({ HUB88_PUBLIC_KEY: hubKeys.privateKey })).toThrow(
    /^HUB88_PUBLIC_KEY must be a public RSA key[^-]*$/,
  );
  expect(check({ HUB88_PRIVATE_KEY: newKeys(1024).privateKey })).toThrow('2048 bits');
  expect(check({ HUB88_PRIVATE_KEY: join(import.meta.dirname, 'absent.pem') })).toThrow('readable file');
  expect(check({ HUB88_URL: 'http://hub.example' })).toThrow('HUB88_URL must be an https://');
  expect(check({ HUB88_FRAME_ORIGINS: '*' })).toThrow('HUB88_FRAME_ORIGINS must list');
  expect(check({ PROVIDER_SPORTSBOOKS: 'betby' })).toThrow('must list pairs');
});

test('a real-money account serves no play-money brand, and a removed one leaves the lobby', async () => {
  await server.restart({ env: { ...hub.env, HUB88_PLAY_CURRENCY: '' } });
  const player = await server.demoPlayer('alpha');
  expect((await player.post('/providers/launch', { gameId: 'hub88:reels' })).code).toBe(
    'PROVIDER_GAME_NOT_FOUND',
  );
  await server.restart({ env: {} });
  expect(await lobby()).toEqual([]);
  expect(await server.visitor('alpha').ok('get', '/providers/hosted')).toEqual({
    sportsbooks: [],
    gamesLobby: null,
  });
});

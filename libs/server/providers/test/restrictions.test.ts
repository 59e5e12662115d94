import { registeredPlayer, startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';
import { type Hub, seat, startHub } from '@pavilion/testing-server/providers';

const MINUTE = 60_000;
const PHONE = { 'user-agent': 'Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36' };
const from = (country: string) => ({ 'cf-ipcountry': country });

let hub: Hub;
let server: TestServer;

beforeAll(async () => {
  hub = await startHub();
  hub.state.games = [
    { game_code: 'reels', name: 'Reels', blocked_countries: null, platforms: ['GPL_DESKTOP', 'GPL_MOBILE'] },
    { game_code: 'not_irish', name: 'Not Irish', blocked_countries: ['US', 'ie'] },
    { game_code: 'wide', name: 'Wide', blocked_countries: [], platforms: ['GPL_DESKTOP'] },
    { game_code: 'pocket', name: 'Pocket', platforms: ['GPL_MOBILE'] },
    { game_code: 'unclear', name: 'Unclear', blocked_countries: 'US' },
    { game_code: 'book', name: 'Book', blocked_countries: ['IE'] },
  ];
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('fenced', { allowedCountries: ['MT', 'IE'] })],
    env: { ...hub.env, TRUST_PROXY: '127.0.0.0/8', COUNTRY_HEADER: 'CF-IPCountry' },
  });
  await server.clock.advance(0);
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(async () => {
  await server.stop();
  hub.close();
});

const codesOf = (games: { gameId: string }[]) =>
  games.flatMap(({ gameId }) => /^hub88:(.+)/.exec(gameId)?.[1] ?? []).sort();

test("lists leave out the games that a provider withholds from the visitor's country or device", async () => {
  const player = await server.demoPlayer();
  const listed = async (headers: Record<string, string>) =>
    codesOf((await player.get('/casino/games?list=top', headers)).data.items);
  expect(await listed(from('MT'))).toEqual(['not_irish', 'reels', 'wide']);
  expect(await listed(from('IE'))).toEqual(['reels', 'wide']);
  expect(await listed({ ...from('MT'), ...PHONE })).toEqual(['not_irish', 'pocket', 'reels']);

  await player.ok('post', '/casino/favourites', { gameId: 'hub88:not_irish', isFavourite: true });
  for (const [country, count] of [
    ['MT', 1],
    ['IE', 0],
  ] as const) {
    expect((await player.get('/casino/mine', from(country))).data.favourites).toHaveLength(count);
    expect((await player.get('/providers/hosted', from(country))).data.sportsbooks).toHaveLength(count);
  }
  expect((await player.get('/providers/games/hub88:wide', PHONE)).data).toEqual({ game: null });
});

test('such a game is not launched', async () => {
  const player = await server.demoPlayer();
  const launch = async (code: string, headers: Record<string, string>, device?: string) =>
    (await player.post('/providers/launch', { gameId: `hub88:${code}`, device }, headers)).code;
  expect(await launch('not_irish', from('IE'))).toBe('PROVIDER_REFUSED');
  expect(await launch('wide', PHONE)).toBe('PROVIDER_WRONG_DEVICE');
  expect(await launch('pocket', {}, 'desktop')).toBe('PROVIDER_WRONG_DEVICE');
  expect(hub.callsTo('/game/url')).toEqual([]);
  await launch('pocket', PHONE);
  expect(hub.callsTo('/game/url')).toMatchObject([{ game_code: 'pocket', platform: 'GPL_MOBILE' }]);
});

test('a bet follows the player to another country, and what they have won is still paid', async () => {
  const { token } = (await server.visitor('fenced').post('/login/demo', {}, from('MT'))).data;
  const player: any = server.visitor('fenced').as(token);
  const launch = (_: string, path: string, body: object) => player.post(path, body, from('MT'));
  const game = await seat(server, hub, { ok: launch } as any);
  const first = game.bet(10);
  expect(await first.send()).toBe('OK');

  // A call that the rule itself refuses counts too.
  expect((await player.post('/providers/launch', {}, from('FR'))).code).toBe('COUNTRY_NOT_ALLOWED');
  expect(await game.bet(10).send()).toBe('USER_DISABLED');
  expect(await game.win(first, 30).send()).toBe('OK');

  await player.get('/profile', from('IE'));
  expect(await game.bet(10).send()).toBe('OK');
  expect(await game.bet(10).send({ game_code: 'not_irish' })).toBe('INVALID_GAME');

  await server.clock.jump(11 * MINUTE);
  expect(await game.bet(10).send()).toBe('TOKEN_EXPIRED');
  await player.get('/profile', from('IE'));
  expect(await game.bet(10).send()).toBe('OK');
  expect((await player.ok('get', '/profile')).wallet.cash).toBe(10_000);
  expect(await game.bet(10).send()).toBe('USER_DISABLED');
});

test("a promotion's prize is paid once, on a token that has expired or been forgotten", async () => {
  const game = await seat(server, hub, await registeredPlayer(server, { funds: 100 }));
  const promo = { is_supplier_promo: true };
  await server.clock.jump(25 * 60 * MINUTE);
  expect(await game.bet(0).send()).toBe('TOKEN_EXPIRED');
  expect(await game.bet(5, promo).send()).toBe('TOKEN_EXPIRED');

  for (const token of [game.base.token, 'long forgotten']) {
    const bet = game.bet(0, { ...promo, token, game_code: 'withdrawn' });
    const win = game.win(bet, 40, { ...promo, token, game_code: 'withdrawn' });
    for (const call of [bet, win, bet, win]) expect(await call.send()).toBe('OK');
  }
  expect(await game.win({ id: null }, 7, promo).send()).toBe('OK');
  expect(await game.bet(0, promo).send({ token: 'unknown', user: 'player-999' })).toBe('INVALID_TOKEN');
  expect(await game.balance()).toBe(187);
});

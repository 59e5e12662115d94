import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import { startBinance } from '@pavilion/testing-server/binance-loopback';
import { deposit } from '@pavilion/testing-server/cashier';
import { type Hub, seat, startHub } from '@pavilion/testing-server/providers';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import {
  bet,
  betOn,
  Client,
  moneyOf,
  type Player,
  registeredPlayer,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import {
  ATTEMPTS,
  openMarket,
  playLimbo,
  PROVIDER_BET,
  TAKES_NO_STAKE,
  UNMARKED_STAKES,
} from './money-routes';

let server: TestServer;
let hub: Hub;
let binance: Awaited<ReturnType<typeof startBinance>>;

beforeAll(async () => {
  [hub, binance] = [await startHub(), await startBinance()];
  server = await startTestServer({ env: { ...hub.env, ...binance.env } });
  await server.clock.advance(0);
});
afterAll(async () => {
  await server.stop();
  hub.close();
  binance.stop();
});

const limit = (player: Player, kind: string, amount: number | null, period = 'day') =>
  player.ok('post', '/limits', { kind, period, amount });
const usedBy = async (player: Player) =>
  Object.fromEntries((await player.ok('get', '/limits')).limits.map(({ kind, used }) => [kind, used]));

describe('every route that takes a stake or a deposit', () => {
  const table: RouteSpec[] = Object.values(routes);
  const taking = table.filter(
    ({ guarded, path, method }) =>
      method === 'POST' && (guarded === 'stake' || guarded === 'deposit' || UNMARKED_STAKES.includes(path)),
  );
  const unaccountedIn = (specs: RouteSpec[]) =>
    specs
      .filter(
        ({ method, access, idempotent }) =>
          method === 'POST' && (access === 'open' || (access === 'player' && idempotent)),
      )
      .filter(({ guarded, path }) => !guarded && !UNMARKED_STAKES.includes(path) && !(path in TAKES_NO_STAKE))
      .map(({ path }) => path);

  it('is tried here, and a new route that moves money must be guarded or say why not', () => {
    expect(taking.map(({ path }) => path).sort()).toEqual(Object.keys(ATTEMPTS).sort());
    expect(unaccountedIn(table)).toEqual([]);
    expect(unaccountedIn([{ ...routes.placeBet, path: '/bet/new', guarded: undefined }])).toEqual([
      '/bet/new',
    ]);
  });

  it.each(taking)('$path refuses a player who is over a limit, or excluded', async ({ path, guarded }) => {
    const isDeposit = guarded === 'deposit';
    const player = isDeposit ? await registeredPlayer(server) : await server.demoPlayer();
    const attempt = await ATTEMPTS[path]!(server, player, hub);

    // A cash out only lowers the risk, so no limit stands in its way: see below.
    const kinds = path === '/bet/cashout' ? [] : isDeposit ? ['deposit'] : ['stake', 'loss'];
    for (const [index, kind] of kinds.entries()) {
      // Of two that have run out, the one that frees later is named.
      await limit(player, kind, 0, index === 0 ? 'day' : 'month');
      expect((await attempt()).code).toBe(
        path === PROVIDER_BET ? 'LIMIT_REACHED' : `${kind.toUpperCase()}_LIMIT_REACHED`,
      );
    }
    await player.ok('post', '/self-exclusion', { months: 6 });
    const before = await moneyOf(player);
    // The exclusion has cancelled the only kind of bet that can be changed.
    const otherwise = { '/bet/change': 'NOTHING_TO_CANCEL', [PROVIDER_BET]: 'USER_DISABLED' };
    expect((await attempt()).code).toBe(otherwise[path] ?? 'SELF_EXCLUDED');
    expect(await moneyOf(player)).toEqual(before);
  });
});

describe('what counts', () => {
  it('toward a stake limit: liability, unmatched until cancelled, a change once, and earlier stakes', async () => {
    const [player, market] = [await server.demoPlayer(), await openMarket(server)];
    await playLimbo(player, 10);
    await limit(player, 'stake', 100);
    await limit(player, 'stake', 1000, 'week');
    const { betId } = await bet(player, market, 0, 'lay', 6, 10);
    expect((await player.post('/bet/match/odds', betOn(market, 0, 'lay', 6, 10))).body).toMatchObject({
      code: 'STAKE_LIMIT_REACHED',
      params: {
        period: 'day',
        limit: 100,
        left: 40,
        freesAt: '2030-06-02T00:00:00.000Z',
        unlockAt: '/limits',
      },
    });
    const changed = await player.ok('post', '/bet/change', { betId, stake: 18 });
    expect(await usedBy(player)).toEqual({ stake: 100 });
    await player.ok('post', '/bet/cancel', { betId: changed.betId });
    expect(await usedBy(player)).toEqual({ stake: 10 });
  });

  it('a cash out passes a limit that has run out, and gives no stake back', async () => {
    const player = await server.demoPlayer();
    const cashOut = await ATTEMPTS['/bet/cashout']!(server, player, hub);
    await limit(player, 'stake', 10);
    await limit(player, 'loss', 10);
    expect((await cashOut()).code).toBeUndefined();
    expect(await usedBy(player)).toEqual({ stake: 10, loss: 0 });
  });

  it('toward a loss limit: holds, open rounds and the net result, but never a net win', async () => {
    const [player, other] = [await server.demoPlayer(), await server.demoPlayer()];
    await limit(player, 'loss', 100);
    const [lost, won] = [await openMarket(server), await openMarket(server)];
    for (const [market, stake] of [
      [lost, 30],
      [won, 40],
    ] as const) {
      await bet(other, market, 0, 'lay', 3, stake);
      await bet(player, market, 0, 'back', 3, stake);
    }
    await player.ok('post', '/casino/play', { gameId: 'mines', stake: 15, choice: { mines: 1 } });
    await (await seat(server, hub, player)).bet(10).send();
    expect((await playLimbo(player, 6)).body).toMatchObject({
      code: 'LOSS_LIMIT_REACHED',
      params: { left: 5 },
    });
    await settle(await server.staff(), lost, 1);
    expect(await usedBy(player)).toEqual({ loss: 95 });
    await settle(await server.staff(), won, 0);
    expect(await usedBy(player)).toEqual({ loss: 25 });
    expect((await player.ok('get', '/activity?days=7')).days.at(-1)).toEqual({
      day: '2030-06-01',
      deposited: 0,
      withdrawn: 0,
      net: 46,
    });
  });

  it('toward a deposit limit: pending and approved deposits, and not declined ones', async () => {
    const [player, staff] = [await registeredPlayer(server), await server.staff()];
    await limit(player, 'deposit', 1200, 'month');
    const [first, second] = [(await deposit(player)).data, (await deposit(player)).data];
    expect((await deposit(player)).body).toMatchObject({
      code: 'DEPOSIT_LIMIT_REACHED',
      params: { left: 200, freesAt: '2030-07-01T00:00:00.000Z' },
    });
    await staff.ok('post', `/admin/deposits/${first.id}/approve`);
    await staff.ok('post', `/admin/deposits/${second.id}/decline`, { reason: 'Not received' });
    expect(await usedBy(player)).toEqual({ deposit: 500 });
    expect((await player.ok('get', '/activity?utcOffset=-300')).total).toEqual({
      deposited: 500,
      withdrawn: 0,
      net: 0,
    });
  });

  it('the bets of one slip count together', async () => {
    const [player, match] = [await server.demoPlayer(), await fedMatch(server)];
    await limit(player, 'stake', 15);
    const single = { stake: 10, legs: [match.leg(0)] };
    expect((await player.post('/sportsbook/bets', { bets: [single, single] })).code).toBe(
      'STAKE_LIMIT_REACHED',
    );
  });
});

it('concurrent stakes across products and nodes cannot pass a limit together', async () => {
  const { port } = await server.addNode();
  const [markets, match] = [(await server.createMatch(undefined, 2)).markets, await fedMatch(server)];
  for (const kind of ['stake', 'loss']) {
    const player = await server.demoPlayer();
    await limit(player, kind, 55);
    const game = await seat(server, hub, player);
    const providerBet = async (node: number) => {
      const status = await game.bet(10).send({}, node);
      return { code: status === 'OK' ? undefined : `${kind.toUpperCase()}_${status}` };
    };
    const clients = [player, new Client(port, player.brandId, player.token)];
    const answers = await Promise.all(
      [...clients, ...clients].flatMap((client, index) => [
        ...markets.map((market) => client.post('/bet/match/odds', betOn(market, 0, 'back', 2, 10))),
        place(client, 10, [match.leg(0)]),
        providerBet(index % 2 ? port : server.port),
        // One open round, whose result cannot change the loss.
        ...(index === 0
          ? [client.post('/casino/play', { gameId: 'mines', stake: 10, choice: { mines: 1 } })]
          : []),
        ...(kind === 'stake' ? [playLimbo(client, 10)] : []),
      ]),
    );
    const refusals = answers.flatMap(({ code }) => code ?? []);
    expect(answers.length - refusals.length).toBe(5);
    expect(new Set(refusals)).toEqual(new Set([`${kind.toUpperCase()}_LIMIT_REACHED`]));
    expect(await usedBy(player)).toEqual({ [kind]: 50 });
  }
  expect(await server.audit()).toEqual([]);
});

it('a limit that was meant to apply at once never turns into a request to raise it', async () => {
  const player = await server.demoPlayer();
  const atOnce = (amount: number | null) =>
    player.post('/limits', { kind: 'loss', period: 'day', amount, atOnce: true });
  expect((await atOnce(50)).status).toBe(200);
  for (const amount of [80, null])
    expect((await atOnce(amount)).body).toMatchObject({ code: 'LIMIT_CHANGED', params: { limit: 50 } });
  expect((await atOnce(40)).data).toMatchObject({ limits: [{ amount: 40 }], pending: [] });
});

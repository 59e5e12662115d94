import { setTimeout as pause } from 'node:timers/promises';
import { jest } from '@jest/globals';
import type { Match } from '@pavilion/contract/matches';
import { startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';
import { HOUR_MS } from '@pavilion/testing-server/feeds';
import { startService, startStream } from './loopback';

const real = (currency: string) => testBrand(currency.toLowerCase(), { moneyMode: 'real', currency });
const BRANDS = [testBrand('alpha'), ...['GBP', 'EUR', 'USDT', 'KES'].map(real)];

let server: TestServer;
const services: { stop(): void }[] = [];
beforeAll(async () => void (server = await startTestServer({ brands: BRANDS })));
afterEach(async () => {
  await server.restart({ feeds: undefined, env: {} });
  for (const service of services.splice(0)) service.stop();
  expect(await server.audit()).toEqual([]);
});
afterAll(() => server.stop());

const runWith = (env: Record<string, string>) =>
  server.restart({ feeds: {}, env: { LOG_LEVEL: 'silent', ...env } });
const matchesOn = (brandId: string): Promise<Match[]> => server.visitor(brandId).ok('get', '/bet/matches');
const marketOn = async (brandId: string, name: string) =>
  (await matchesOn(brandId)).find((match) => match.name === name)?.markets[0];

test('simulated matches are offered to play money alone, on the exchange and in the sportsbook', async () => {
  await server.restart({ feeds: { simulated: { soccer: { inPlay: 0, upcoming: 1 } } } });
  const [match] = await matchesOn('alpha');
  expect(match).toMatchObject({ source: 'simulated' });

  const visitor = server.visitor('eur');
  expect(await matchesOn('eur')).toEqual([]);
  expect((await visitor.get(`/bet/markets/${match!.markets[0]!.marketId}/depth`)).code).toBe(
    'MARKET_NOT_FOUND',
  );
  const inBook = async (brandId: string) =>
    JSON.stringify(await server.visitor(brandId).ok('get', '/sportsbook/matches'));
  expect(await inBook('alpha')).toContain(match!.name);
  expect(await inBook('eur')).not.toContain(match!.name);
});

describe('The Odds API', () => {
  async function offer(id: string, credits: number, books: { price: number; minutesOld: number }[]) {
    const api = await startService(() => ({
      headers: { 'x-requests-remaining': `${credits}` },
      json: [
        {
          id,
          sport_key: 'tennis_open',
          commence_time: new Date(server.clock.now() + 9 * HOUR_MS).toISOString(),
          home_team: id,
          away_team: 'Quay',
          bookmakers: books.map(({ price, minutesOld }) => ({
            last_update: new Date(server.clock.now() - minutesOld * 60_000).toISOString(),
            markets: [
              {
                key: 'h2h',
                outcomes: [
                  { name: id, price },
                  { name: 'Quay', price: 2 },
                ],
              },
            ],
          })),
        },
      ],
    }));
    services.push(api);
    await runWith({ ODDS_API_KEY: 'key', ODDS_API_SPORTS: 'tennis_open', ODDS_API_URL: api.url });
    await server.clock.advance(4000);
    return () => marketOn('eur', `${id} v Quay`);
  }

  test('a price takes real bets for five minutes, however small the quota', async () => {
    const market = await offer('Heron', 500, [{ price: 2, minutesOld: 0 }]);
    const statuses = [];
    for (const minutes of [4, 2]) {
      await server.clock.jump(minutes * 60_000);
      await server.clock.advance(1000);
      statuses.push((await market())!.status);
    }
    expect(statuses).toEqual(['open', 'suspended']);
  });

  test("a bookmaker's old price in a fresh reply is left out", async () => {
    const market = await offer('Egret', 1e6, [
      { price: 2, minutesOld: 1 },
      { price: 9, minutesOld: 14 },
    ]);
    expect((await market())!.runners[0]!.back[0]!.price).toBe(1.98);
  });
});

describe('Betfair', () => {
  let stream: Awaited<ReturnType<typeof startStream>>;
  let api: Awaited<ReturnType<typeof startService>>;
  let catalogue: string[];
  let password: string;

  const market = (id: string) => ({
    id,
    img: true,
    marketDefinition: {
      eventId: id,
      eventTypeId: '4',
      marketType: 'MATCH_ODDS',
      status: 'OPEN',
      runners: [1, 2].map((runner) => ({ id: runner, status: 'ACTIVE' })),
    },
    rc: [1, 2].map((runner) => ({ id: runner, bdatb: [[0, 1.98, 100]], bdatl: [[0, 2.02, 100]] })),
  });
  const subscriptions = () => stream.heard.filter(({ op }) => op === 'marketSubscription');
  const logins = () => api.calls.filter(({ url }) => url.pathname === '/login').length;
  const isOpen = (id: string) => async () => (await marketOn('gbp', `Event ${id}`))?.status === 'open';

  /** Sockets take real time, so the clock moves a step at a time until something holds. */
  async function until(holds: () => unknown, stepMs = 250) {
    for (let step = 0; step < 400; step++) {
      if (await holds()) return;
      if (stream.isSubscribed) stream.send({ ct: 'HEARTBEAT' });
      await pause(5);
      await server.clock.advance(stepMs);
    }
    throw new Error(`It never came true: ${holds}`);
  }

  async function list(id: string) {
    stream.send({ mc: [market(id)] });
    await until(isOpen(id));
  }

  beforeEach(async () => {
    password = 'right';
    stream = await startStream(() => server.clock.now());
    api = await startService(({ url, headers, body }) => {
      if (url.pathname === '/login') {
        const isRight = body.endsWith(password);
        return { json: isRight ? { status: 'SUCCESS', token: stream.session } : { status: 'FAIL' } };
      }
      if (headers['x-authentication'] !== stream.session)
        return {
          status: 400,
          json: { detail: { APINGException: { errorCode: 'INVALID_SESSION_INFORMATION' } } },
        };
      if (url.pathname === '/exchange/account/rest/listCurrencyRates/')
        return { json: [{ currencyCode: 'EUR', rate: 1.2 }] };
      const { filter, maxResults } = JSON.parse(body);
      const ids: string[] = filter.marketIds ?? catalogue.slice(0, maxResults);
      return {
        json: ids.map((marketId) => ({ marketId, event: { name: `Event ${marketId}` }, runners: [] })),
      };
    });
    services.push(stream, api);
    await runWith({
      BETFAIR_APP_KEY: 'app',
      BETFAIR_USERNAME: 'me',
      BETFAIR_PASSWORD: 'right',
      BETFAIR_GBP_RATES: 'usdt = 1.3',
      BETFAIR_STREAM_URL: stream.url,
      BETFAIR_API_URL: `${api.url}/exchange/betting/rest`,
      BETFAIR_IDENTITY_URL: api.url,
    });
    await until(() => stream.isSubscribed);
  });

  test('is asked for virtual prices', () => {
    expect(subscriptions()[0].marketDataFilter.fields).toContain('EX_BEST_OFFERS_DISP');
  });

  test("£100 is offered at its worth in each currency, and play money gets the house's usual stake", async () => {
    await list('1.1');
    const sizes = [];
    for (const { id } of BRANDS) sizes.push((await marketOn(id, 'Event 1.1'))!.runners[0]!.back[0]?.size);
    expect(sizes).toEqual([4040, 100, 120, 130, undefined]);
  });

  test('a session that only the REST calls find ended is renewed, and a wrong password is sent once', async () => {
    await list('1.2');
    stream.session = 'second';
    await list('1.3');
    expect([logins(), stream.connections]).toEqual([2, 1]);

    [stream.session, password] = ['third', 'changed'];
    stream.send({ mc: [market('1.4')] });
    const end = server.clock.now() + 70_000;
    await until(() => server.clock.now() > end, 2000);
    expect(logins()).toBe(3);
  });

  test("past the key's limit it says why, follows the soonest markets, and gives up none that is listed", async () => {
    const warned = jest.spyOn(server.pavilion.platform.log, 'warn');
    const errorMessage = 'trying to subscribe to 4 markets whereas max allowed number was: 2';
    catalogue = ['1.5', '1.6', '1.7', '1.8'];
    // The markets of the tests above are not in the stream, so they go to staff.
    await until(async () =>
      (await matchesOn('gbp')).every(({ name, phase }) => !name.startsWith('Event') || phase === 'finished'),
    );
    stream.send({
      op: 'status',
      statusCode: 'FAILURE',
      errorCode: 'SUBSCRIPTION_LIMIT_EXCEEDED',
      errorMessage,
    });
    await until(() => subscriptions().length === 2);
    expect(JSON.stringify(warned.mock.calls)).toContain(errorMessage);
    expect(subscriptions()[1].marketFilter).toEqual({ marketIds: ['1.5', '1.6'] });

    await list('1.6');
    catalogue = ['1.7', '1.8', '1.6'];
    await until(() => subscriptions().length === 3, 4000);
    expect(subscriptions()[2].marketFilter).toEqual({ marketIds: ['1.6', '1.7'] });
    expect(stream.connections).toBe(2);
  });
});

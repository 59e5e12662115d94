import { setTimeout as pause } from 'node:timers/promises';
import type { Match } from '@pavilion/contract/matches';
import {
  betOn,
  betsOf,
  moneyOf,
  settle,
  startTestServer,
  TestServer,
  widenPolicy,
} from '@pavilion/testing-server';
import { backAtBest, HOUR_MS, reload, unfinishedMatches } from '@pavilion/testing-server/feeds';
import { type Reply, startService, startStream } from './loopback';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const runWith = (env: Record<string, string>) =>
  server.restart({ feeds: {}, env: { LOG_LEVEL: 'silent', ...env } });
const stopFeeds = () => server.restart({ feeds: undefined, env: {} });
const marketOf = async (match: Match) => (await reload(server, match)).markets[0]!;

/** Sockets take real time, so the clock moves a step at a time until something holds. */
async function until(holds: () => unknown, { stepMs = 250, eachStep = () => undefined as unknown } = {}) {
  for (let step = 0; step < 400; step++) {
    if (await holds()) return;
    eachStep();
    await pause(5);
    await server.clock.advance(stepMs);
  }
  throw new Error(`It never came true: ${holds}`);
}

describe('the Betfair stream', () => {
  let stream: Awaited<ReturnType<typeof startStream>>;
  let api: Awaited<ReturnType<typeof startService>>;
  let match: Match;
  let events = 0;

  const market = (price: number, changes: object = {}, statuses = ['ACTIVE', 'ACTIVE']) => ({
    id: `1.${events}`,
    img: true,
    marketDefinition: {
      eventId: `${events}`,
      eventTypeId: '4',
      marketType: 'MATCH_ODDS',
      marketTime: '2030-06-09T14:00:00.000Z',
      status: 'OPEN',
      runners: statuses.map((status, index) => ({ id: index + 1, status })),
      ...changes,
    },
    rc: [{ id: 1, batb: [[0, price, 500]], batl: [[0, price + 0.1, 500]] }],
  });
  const beat = () => stream.isSubscribed && stream.send({ ct: 'HEARTBEAT' });
  const shows = (status: string, price?: number) => async () => {
    const { status: shown, runners } = await marketOf(match);
    return shown === status && runners[0]!.back[0]?.price === price;
  };
  const subscriptions = () => stream.heard.filter(({ op }) => op === 'marketSubscription');
  const resubscribed = () => until(() => stream.isSubscribed, { stepMs: 100 });

  beforeEach(async () => {
    events++;
    stream = await startStream(() => server.clock.now());
    api = await startService(({ url, headers, body }) => {
      if (url.pathname === '/login') {
        return {
          json:
            body === 'username=me&password=p%26w'
              ? { status: 'SUCCESS', token: stream.session }
              : { status: 'FAIL' },
        };
      }
      if (headers['x-authentication'] !== stream.session || headers['x-application'] !== 'app')
        return { status: 400 };
      const runners = ['Gulls', 'Foxes'].map((runnerName, index) => ({ selectionId: index + 1, runnerName }));
      const names = { event: { name: 'Gulls v Foxes' }, competition: { name: 'Coast Cup' }, runners };
      return { json: JSON.parse(body).filter.marketIds.map((marketId: string) => ({ marketId, ...names })) };
    });
    await runWith({
      BETFAIR_APP_KEY: 'app',
      BETFAIR_USERNAME: 'me',
      BETFAIR_PASSWORD: 'p&w',
      BETFAIR_STREAM_URL: stream.url,
      BETFAIR_API_URL: api.url,
      BETFAIR_IDENTITY_URL: api.url,
    });
    await resubscribed();
    const racing = { ...market(2, { eventTypeId: '7', marketType: 'WIN' }), id: '1.999' };
    stream.send({ ct: 'SUB_IMAGE', initialClk: 'start', clk: 'one', mc: [racing, market(2)] });
    const listed = async () =>
      (await unfinishedMatches(server)).find(({ markets }) => markets[0]!.status === 'open');
    await until(listed, { eachStep: beat });
    match = (await listed())!;
  });

  afterEach(async () => {
    await stopFeeds();
    stream.stop();
    api.stop();
  });

  test('lists a named match, resumes after a drop, suspends for silence, lateness and nonsense, and settles', async () => {
    expect(match).toMatchObject({ name: 'Gulls v Foxes', competition: 'Coast Cup', source: 'live' });
    const player = await server.demoPlayer();
    expect(await backAtBest(player, match, 0, 100)).toBe(2);

    stream.drop();
    await until(shows('suspended'));
    expect((await player.post('/bet/match/odds', betOn(match.markets[0]!, 0, 'back', 2, 10))).code).toBe(
      'MARKET_SUSPENDED',
    );
    await resubscribed();
    expect(subscriptions().at(-1)).toMatchObject({
      initialClk: 'start',
      clk: 'one',
      segmentationEnabled: true,
    });
    stream.send({ ct: 'RESUB_DELTA', clk: 'two' });
    await until(shows('open', 2), { eachStep: beat });

    for (const fault of [{ status: 503 }, { pt: server.clock.now() - 60_000 }]) {
      await until(shows('suspended'), {
        stepMs: 50,
        eachStep: () => stream.send({ ct: 'HEARTBEAT', ...fault }),
      });
      await until(shows('open', 2), { eachStep: beat });
    }

    for (const fault of [() => undefined, () => stream.write('{"op":"mcm","mc":[{"id":\r\n')]) {
      const { connections } = stream;
      fault();
      await until(shows('suspended'));
      await until(() => stream.connections > connections && stream.isSubscribed);
      stream.send({ ct: 'RESUB_DELTA' });
      await until(shows('open', 2), { eachStep: beat });
    }
    expect(stream.heard.map(({ op }) => op)).toContain('heartbeat');

    stream.send({ mc: [market(2, { status: 'CLOSED' }, ['WINNER', 'LOSER'])] });
    await until(shows('closed'));
    expect(await moneyOf(player)).toEqual({ cash: 10_095, balance: 10_095, exposure: 0 });
  });

  test('applies an image only when all its segments have come, and logs in again when its session expires', async () => {
    stream.session = 'second';
    stream.drop();
    await until(shows('suspended'));
    await until(() => stream.isSubscribed, { stepMs: 500 });
    stream.send({ ct: 'SUB_IMAGE', segmentType: 'SEG_START', initialClk: 'half', mc: [market(3)] });
    await pause(20);
    await server.clock.advance(1000);
    expect(await shows('suspended')()).toBe(true);

    stream.drop();
    await resubscribed();
    expect(subscriptions().at(-1)).toMatchObject({ initialClk: 'start', clk: 'one' });
    stream.send({ ct: 'SUB_IMAGE', segmentType: 'SEG_START', mc: [] });
    const middle = `${JSON.stringify({ op: 'mcm', ct: 'SUB_IMAGE', mc: [market(2.5)] })}\r\n`;
    stream.write(middle.slice(0, 40));
    await pause(5);
    stream.write(middle.slice(40));
    stream.send({ ct: 'SUB_IMAGE', segmentType: 'SEG_END', clk: 'whole', mc: [] });
    await until(shows('open', 2.5), { eachStep: beat });
  });

  test('keeps its bets over a restart, and leaves a market that vanished meanwhile to staff', async () => {
    const player = await server.demoPlayer();
    await backAtBest(player, match, 0, 100);
    stream.drop();
    await server.restart();
    expect(await shows('suspended')()).toBe(true);

    await resubscribed();
    stream.send({ ct: 'SUB_IMAGE', mc: [] });
    await until(async () => (await marketOf(match)).suspendedFor === 'result');
    expect((await moneyOf(player)).exposure).toBe(100);
    await settle(await server.staff(), match.markets[0]!, 1);
    expect(await betsOf(player)).toMatchObject([{ status: 'lost' }]);
  });
});

describe('The Odds API', () => {
  const book = {
    credits: 0,
    failure: undefined as Reply | undefined,
    events: [] as object[],
    scores: [] as object[],
  };
  let api: Awaited<ReturnType<typeof startService>>;

  const event = (id: string, inHours: number) => ({
    id,
    sport_key: 'soccer_epl',
    sport_title: 'EPL',
    commence_time: new Date(server.clock.now() + inHours * HOUR_MS).toISOString(),
    home_team: id,
    away_team: 'Old Quay',
    bookmakers: [
      {
        markets: [
          {
            key: 'h2h',
            outcomes: [
              ['Old Quay', 4],
              ['Draw', 4],
              [id, 2],
            ].map(([name, price]) => ({ name, price })),
          },
        ],
      },
    ],
  });

  async function start(credits: number, id: string, inHours: number) {
    Object.assign(book, { credits, failure: undefined, events: [event(id, inHours)], scores: [] });
    api = await startService(({ url }) => {
      if (url.searchParams.get('apiKey') !== 'key')
        return { status: 401, json: { error_code: 'INVALID_KEY' } };
      if (book.failure) return book.failure;
      const cost = url.pathname.endsWith('/odds')
        ? url.searchParams.get('regions')!.split(',').length
        : url.pathname.endsWith('/scores')
          ? 2
          : 0;
      if (cost > book.credits) return { status: 401, json: { error_code: 'OUT_OF_USAGE_CREDITS' } };
      book.credits -= cost;
      return {
        headers: { 'x-requests-remaining': `${book.credits}` },
        json: url.pathname.endsWith('/odds') ? book.events : book.scores,
      };
    });
    await runWith({
      ODDS_API_KEY: 'key',
      ODDS_API_SPORTS: 'soccer_epl',
      ODDS_API_REGIONS: 'uk, EU',
      ODDS_API_URL: api.url,
    });
    await server.clock.advance(4000);
    return (await unfinishedMatches(server)).find(({ name }) => name.startsWith(id))!;
  }

  const after = async (ms: number, match: Match) => {
    await server.clock.jump(ms);
    await server.clock.advance(1000);
    return (await marketOf(match)).status;
  };

  afterEach(async () => {
    await stopFeeds();
    api.stop();
  });

  test('prices a match until it starts, suspends while calls fail, and settles it by its score', async () => {
    const match = await start(1_000_000, 'Northgate', 1);
    const player = await server.demoPlayer();
    expect(await backAtBest(player, match, 0, 100)).toBe(1.98);

    for (const failure of [{ status: 429 }, { status: 500 }, { json: [{ id: 'nonsense' }] }]) {
      book.failure = failure;
      expect(await after(60_000, match)).toBe('suspended');
      book.failure = undefined;
      expect(await after(60_000, match)).toBe('open');
    }
    expect(await after(HOUR_MS, match)).toBe('suspended');

    const scores = [
      { name: 'Old Quay', score: '0' },
      { name: 'Northgate', score: '2' },
    ];
    book.scores = [{ ...event('Northgate', 0), completed: true, scores }];
    expect(await after(2 * HOUR_MS, match)).toBe('closed');
    expect((await reload(server, match)).score).toMatchObject({ goals: [2, 0] });
    expect((await moneyOf(player)).cash).toBe(10_093.1);
  });

  test('spreads its credits over the month, and suspends when they are spent until they renew', async () => {
    const match = await start(1000, 'Southgate', 200);
    for (let minutes = 0; minutes < 180; minutes += 20) await after(HOUR_MS / 3, match);
    // 490 calls for 29 days is one every hour and a half.
    expect([api.calls.length, await after(0, match)]).toEqual([2, 'open']);

    book.credits = 0;
    expect(await after(2 * HOUR_MS, match)).toBe('suspended');
    expect(await after(HOUR_MS, match)).toBe('suspended');
    expect(api.calls.at(-1)!.url.pathname).toBe('/v4/sports');
    book.credits = 1000;
    expect(await after(HOUR_MS, match)).toBe('open');
  });
});

describe('live TV', () => {
  const watch = async (gameId: number) => (await server.demoPlayer()).get(`/sports/live-tv/${gameId}`);

  test('with no provider there is no stream, and nothing is added to the policy', async () => {
    expect((await watch((await server.createMatch()).gameId)).data).toEqual({ stream: null });
    expect(widenPolicy("default-src 'none'", [server.services.liveTv.pageOrigins])).toBe(
      "default-src 'none'",
    );
  });

  test('asks the provider once for many viewers, and passes on only streams from the configured origins', async () => {
    let reply: Reply = { json: { url: 'https://video.test/a.m3u8?token=1' } };
    const provider = await startService(() => reply);
    const origins = {
      LIVE_TV_HLS_ORIGINS: 'https://Video.test/',
      LIVE_TV_FRAME_ORIGINS: 'https://player.test',
    };
    await server.restart({
      env: { LOG_LEVEL: 'silent', LIVE_TV_URL: `${provider.url}/streams`, LIVE_TV_KEY: 'key', ...origins },
    });
    const { gameId } = await server.createMatch(['Gulls & Co', 'Foxes']);
    const answerTo = async (next: Reply) => {
      reply = next;
      await server.clock.jump(30_000);
      const { data, code } = await watch(gameId);
      return code ?? data.stream;
    };

    const answers = await Promise.all([watch(gameId), watch(gameId)]);
    expect(answers[1]!.data.stream).toEqual({ type: 'hls', url: 'https://video.test/a.m3u8?token=1' });
    expect(
      provider.calls.map(({ url, headers }) => [url.searchParams.get('name'), headers.authorization]),
    ).toEqual([['Gulls & Co v Foxes', 'Bearer key']]);
    expect(await answerTo({ json: { type: 'frame', url: 'https://player.test/1' } })).toMatchObject({
      type: 'frame',
    });
    expect(await answerTo({ status: 404 })).toBeNull();
    for (const bad of [
      { status: 500 },
      { json: 'nonsense' },
      { json: { type: 'frame', url: 'https://video.test/1' } },
      { json: { url: 'javascript:void 0' } },
    ]) {
      expect(await answerTo(bad)).toBe('LIVE_TV_UNAVAILABLE');
    }
    expect(widenPolicy("connect-src 'self'", [server.services.liveTv.pageOrigins])).toBe(
      "connect-src 'self' https://video.test; media-src https://video.test blob:; frame-src https://player.test",
    );
    provider.stop();
  });
});

test.each([
  [{ BETFAIR_APP_KEY: 'app' }, 'either BETFAIR_SESSION or'],
  [{ BETFAIR_STREAM_URL: 'tcp://stream.test:443' }, 'BETFAIR_STREAM_URL must be tls://'],
  [{ BETFAIR_FILTER: '{"sport":4}' }, 'BETFAIR_FILTER must be JSON'],
  [{ ODDS_API_KEY: 'key' }, 'needs both'],
  [{ ODDS_API_SPORTS: 'basketball_nba' }, 'ODDS_API_SPORTS must list keys of soccer'],
  [{ FANCY_RAIN: 'maybe' }, 'FANCY_RAIN must be void or settle'],
  [{ LIVE_TV_URL: 'https://tv.test' }, 'LIVE_TV_HLS_ORIGINS or'],
  [{ LIVE_TV_FRAME_ORIGINS: 'https://*.test' }, 'LIVE_TV_FRAME_ORIGINS must list origins'],
])('the server does not start with %j', async (env, cause) => {
  const other = new TestServer(server.database, server.clock, { feeds: {}, env });
  await expect(other.startNode()).rejects.toThrow(cause);
});

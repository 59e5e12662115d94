import { createFeeds, FEEDS_LEASE, readRecordings } from '../src';
import type { MatchBoard } from '@pavilion/ports';
import { createLogger } from '@pavilion/runtime';
import {
  betOn,
  betsOf,
  moneyOf,
  readSettings,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import {
  backAtBest,
  BALL_MS,
  cricketScoreOf,
  HOUR_MS,
  reload,
  statusOf,
  unfinishedMatches,
  useRecordings,
} from '@pavilion/testing-server/feeds';

const record = useRecordings();
let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

/** A replay that has just had its first ball, with 100 on the home side at 1.98. */
async function matchUnderWay(home: string) {
  const feeds = { files: [record(home)], startInSeconds: 1 };
  await server.restart({ feeds });
  const [match, player] = [(await unfinishedMatches(server))[0]!, await server.demoPlayer()];
  await backAtBest(player, match, 0, 100);
  await server.clock.jump(1000 + BALL_MS);
  const ballsBowled = async () => cricketScoreOf(await reload(server, match)).innings[0]!.legalBalls;
  return { feeds, match, player, ballsBowled };
}

describe('a restart in the middle of a match', () => {
  test('resumes at the same ball, and pays at the end', async () => {
    const { match, player, ballsBowled } = await matchUnderWay('Resumed');
    await server.restart({}, () => server.clock.jump(HOUR_MS));

    expect(await unfinishedMatches(server)).toMatchObject([{ gameId: match.gameId }]);
    expect(await statusOf(server, match)).toBe('open');
    expect(await ballsBowled()).toBe(1);
    await server.clock.jump(HOUR_MS);
    expect(await moneyOf(player)).toEqual({ cash: 10_093.1, balance: 10_093.1, exposure: 0 });
  });

  test.each([
    ['another recording', () => ({ files: [record('Other')] })],
    ['the simulator', () => ({ files: undefined, simulated: {} })],
    ['another speed', () => ({ speed: 2 })],
  ])('voids it, given %s', async (name, change) => {
    const { feeds, match, player } = await matchUnderWay(`Before ${name}`);
    await server.restart({ feeds: { ...feeds, ...change() } });

    expect((await reload(server, match)).markets[0]).toMatchObject({
      status: 'closed',
      result: { void: true },
    });
    expect(await betsOf(player)).toMatchObject([{ status: 'void' }]);
    expect(await moneyOf(player)).toEqual({ cash: 10_000, balance: 10_000, exposure: 0 });
  });
});

test('a replay restarted before play keeps its bets, and counts down afresh', async () => {
  await server.restart({ feeds: { files: [record('Early')], startInSeconds: 60 } });
  const [match] = await unfinishedMatches(server);
  const player = await server.demoPlayer();
  await backAtBest(player, match!, 0, 100);
  await server.restart({}, () => server.clock.jump(HOUR_MS));

  const startsAt = new Date(server.clock.now() + 60_000).toISOString();
  expect(await unfinishedMatches(server)).toMatchObject([
    { gameId: match!.gameId, phase: 'upcoming', startsAt },
  ]);
  expect((await moneyOf(player)).exposure).toBe(100);
});

test('a node that loses the lease writes nothing, and its silent markets take no bets until it is back', async () => {
  const { match, player, ballsBowled } = await matchUnderWay('Leased');
  const { leases } = server.pavilion.platform;
  await leases.expireAll();
  const stolen = await leases.acquire(FEEDS_LEASE, HOUR_MS);

  await server.clock.jump(BALL_MS);
  expect(await ballsBowled()).toBe(1);
  const refusal = await player.post('/bet/match/odds', betOn(match.markets[0]!, 0, 'back', 1.01, 10));
  expect([refusal.code, await statusOf(server, match)]).toEqual(['MARKET_SUSPENDED', 'suspended']);

  await leases.release(stolen!);
  await server.clock.advance(2000);
  expect([await ballsBowled(), await statusOf(server, match)]).toEqual([1, 'open']);
});

describe('a runner of its own', () => {
  async function startRunner(files: string[], overrides: Partial<MatchBoard> = {}) {
    const feeds = createFeeds({
      platform: { ...server.pavilion.platform, log: createLogger('silent') },
      board: { ...server.services.betting.board, ...overrides },
      brands: server.services.brands.directory,
      settings: readSettings({}),
      recordings: await readRecordings(files),
      speed: 1,
      startInSeconds: 0,
    });
    await feeds.start();
    return feeds;
  }

  beforeEach(() => server.restart({ feeds: undefined }));

  test('waits while another holds the lease, and takes over when that one stops', async () => {
    const files = [record('Shared')];
    const [first, second] = [await startRunner(files), await startRunner(files)];
    await server.clock.advance(BALL_MS);
    await first.stop();
    await server.clock.advance(2000);
    await server.clock.jump(BALL_MS);
    await second.stop();

    expect(await unfinishedMatches(server)).toMatchObject([{ score: { innings: [{ legalBalls: 2 }] } }]);
  });

  test('skips to the present when an update takes as long as four balls', async () => {
    const shown: number[] = [];
    const feeds = await startRunner([record('Slow')], {
      async update(lease, gameId, update) {
        shown.push(cricketScoreOf(update).innings[0]!.legalBalls);
        await server.services.betting.board.update(lease, gameId, update);
        if (shown.length === 2) await server.clock.jump(4 * BALL_MS);
      },
    });
    await server.clock.jump(BALL_MS);
    await server.clock.advance(2000);
    await feeds.stop();

    expect(shown).toEqual([0, 1, 5]);
  });

  test('keeps other matches open while one cannot be updated, and reopens that one when it can', async () => {
    let failing: number | undefined;
    const feeds = await startRunner([record('Failing'), record('Sound')], {
      update: (lease, gameId, update) =>
        gameId === failing
          ? Promise.reject(new Error('refused'))
          : server.services.betting.board.update(lease, gameId, update),
    });
    const statuses = async () => (await unfinishedMatches(server)).map(({ markets }) => markets[0]!.status);
    failing = (await unfinishedMatches(server))[0]!.gameId;

    await server.clock.advance(BALL_MS + 17_000);
    expect(await statuses()).toEqual(['suspended', 'open']);
    failing = undefined;
    await server.clock.advance(1000);
    expect(await statuses()).toEqual(['open', 'open']);
    await feeds.stop();
  });
});

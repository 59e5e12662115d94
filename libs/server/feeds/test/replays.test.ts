import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecordings } from '../src';
import type { MarketType } from '@pavilion/contract/matches';
import { seededRandom } from '@pavilion/runtime';
import {
  bet,
  betOn,
  betsOf,
  DATA,
  moneyOf,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import {
  allBetsOf,
  backAtBest,
  BALL_MS,
  HOUR_MS,
  reload,
  statusOf,
  takeOffer,
  unfinishedMatches,
  useRecordings,
} from '@pavilion/testing-server/feeds';
import { profitByTheRules, runsFor, winnersFor } from './naive-settlement';

const record = useRecordings();
let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function replay(files: string[], speed = 1) {
  await server.restart({ feeds: { files, speed, startInSeconds: 5 } });
  return unfinishedMatches(server);
}

test('a replay opens at once with its credit, and goes in play on time whatever its speed', async () => {
  const file = record('Gulls');
  const [match, ...others] = await replay([file, file], 60);
  expect(others).toEqual([]);
  expect(match).toMatchObject({
    name: 'Gulls v Visitors',
    source: 'replay',
    credit: expect.stringContaining('Cricsheet'),
    score: null,
    markets: expect.arrayContaining(
      ['match_odds', 'bookmaker', 'fancy'].map((kind) => expect.objectContaining({ kind, status: 'open' })),
    ),
  });

  await server.clock.advance(4999);
  expect((await reload(server, match!)).inPlay).toBe(false);
  await server.clock.advance(1);
  const { inPlay, markets } = await reload(server, match!);
  expect([inPlay, markets[0]!.betDelayMs]).toEqual([true, 84]);
});

test('an in-play bet matches after its delay, and one caught by a wicket lapses', async () => {
  const [match] = await replay([record('Otters')], 10);
  const [player, market, ballMs] = [await server.demoPlayer(), match!.markets[0]!, BALL_MS / 10];
  await server.clock.advance(5000);
  await backAtBest(player, await reload(server, match!), 0, 10);

  await server.clock.advance(3 * ballMs - 100);
  await bet(player, market, 0, 'back', 1.01, 10);
  await server.clock.advance(100);
  expect((await player.post('/bet/match/odds', betOn(market, 0, 'back', 1.01, 10))).code).toBe(
    'MARKET_SUSPENDED',
  );

  await server.clock.advance(600);
  expect(await statusOf(server, match!)).toBe('open');
  expect((await betsOf(player)).map(({ status }) => status)).toEqual(['lapsed', 'matched']);
});

test('a fancy bet is refused while the ball is running, survives a restart, and is paid by its wicket', async () => {
  const [match] = await replay([record('Terns')]);
  const player = await server.demoPlayer();
  const wicket = async () =>
    (await reload(server, match!)).markets.find(({ params }) => params?.wicket === 1)!;
  await server.clock.advance(5000);
  const { marketId, quote } = await wicket();
  await takeOffer(player, await wicket(), 'lay', 0, 100);

  await server.clock.advance(BALL_MS - 1000);
  const refusal = await player.post('/bet/fancy/odds', { marketId, type: 'lay', stake: 10, ...quote!.no });
  expect([refusal.status, await wicket()]).toMatchObject([409, { suspendedFor: 'ball_running' }]);
  expect((await moneyOf(player)).exposure).toBe(quote!.no.rate);

  await server.restart({}, () => server.clock.jump(HOUR_MS));
  await server.clock.advance(2 * BALL_MS + 6000);
  expect(await betsOf(player)).toMatchObject([{ status: 'won', settlement: { result: { runs: 3 } } }]);
  expect(await moneyOf(player)).toEqual({ cash: 10_100, balance: 10_100, exposure: 0 });
  expect((await reload(server, match!)).phase).toBe('in_play');
});

test('a win pays, a tie is a dead heat and no result is void', async () => {
  const matches = await replay([
    record('Winners'),
    record('Losers', { result: 'tie', eliminator: 'Visitors' }),
    record('Level', { result: 'tie' }),
    record('Rained', { result: 'no result' }),
  ]);
  const players = [];
  for (const match of matches) {
    players.push(await server.demoPlayer());
    expect(await backAtBest(players.at(-1)!, match, 0, 100)).toBe(1.98);
  }

  await server.clock.jump(HOUR_MS);

  expect(await Promise.all(players.map(moneyOf))).toEqual(
    [10_093.1, 9900, 9999, 10_000].map((cash) => ({ cash, balance: cash, exposure: 0 })),
  );
  expect(await unfinishedMatches(server)).toEqual([]);
});

test('a recording that has finished is listed anew by the next start', async () => {
  const files = [record('Herons')];
  const [first] = await replay(files);
  await server.clock.jump(HOUR_MS);
  const [second] = await replay(files);

  expect(second).toMatchObject({ name: first!.name, phase: 'upcoming' });
  expect(await reload(server, first!)).toMatchObject({
    phase: 'finished',
    score: { result: { winner: 'Herons' } },
  });
});

if (!DATA) console.warn('Skipping the replays of real matches: PAVILION_DATA is not set.');

// A server that is moved several balls at a time never lists the shortest markets, so this looks at them all.
(DATA ? test : test.skip)(
  'every fancy, top batter and tied match market of every real match has the result that the rules give',
  async () => {
    const all = await readRecordings([join(DATA!, 'cricsheet')]);
    const rules = { rain: 'void', penaltyRuns: 'counted' } as const;
    const checked = all.flatMap(({ file, replays }) => {
      const json = JSON.parse(readFileSync(file, 'utf8'));
      const { steps } = replays({ speed: 1, rules, all })[0]!.script;
      const listings = steps[0]!.scene().markets.map(({ listing }) => listing);
      return steps
        .at(-1)!
        .scene()
        .results.slice(0, -2)
        .map((result) => {
          const listing = listings.find(({ key, kind }) => key === result.key && kind === 'bookmaker');
          if (listing && 'winners' in result) {
            const names = listing.runners.map((runner) =>
              typeof runner === 'string' ? runner : runner.name,
            );
            const wanted = winnersFor(json, { marketType: listing.type, marketParams: listing.params });
            return { file, key: result.key, got: result.winners.map((at) => names[at]), wanted };
          }
          const [marketType, innings, subject] = result.key.split(':') as [MarketType, string, string];
          const param = { session_runs: 'overs', fall_of_wicket: 'wicket' }[marketType as string];
          const marketParams = {
            innings: Number(innings),
            ...(param ? { [param]: Number(subject) } : { batter: subject }),
          };
          return {
            file,
            key: result.key,
            got: 'runs' in result ? result.runs : null,
            wanted: runsFor(json, { marketType, marketParams }),
          };
        });
    });
    if (process.env.PAVILION_FULL) console.log(`${checked.length} fancy markets`);
    expect(checked.length).toBeGreaterThan(1000);
    expect(checked.filter(({ key }) => /^(total|top|tied)_/.test(key))).toHaveLength(5 * all.length);
    expect(
      checked.filter(({ got, wanted }) => String([got].flat().sort()) !== String([wanted].flat().sort())),
    ).toEqual([]);
  },
);

(DATA ? test : test.skip)(
  'real matches replay to their ends with random bets on every market, and settle by the rules',
  async () => {
    const folder = join(DATA!, 'cricsheet');
    const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const expected = read('expected.json');
    const isFull = Boolean(process.env.PAVILION_FULL);
    const names = isFull ? Object.keys(expected) : ['t20-1197398.json', 't20-1400988.json'];
    const matches = await replay(names.map((name) => join(folder, name)));
    const players = await Promise.all(names.map(() => server.demoPlayer()));
    const random = seededRandom('real matches');
    const backed = new Set<number>();

    for (let running = matches; running.length > 0; running = await unfinishedMatches(server)) {
      const fresh = running.flatMap(({ gameId, markets }) => {
        const player = players[matches.findIndex((match) => match.gameId === gameId)]!;
        const wanted = markets.filter(({ marketId }) => !backed.has(marketId) || random.int(12) === 0);
        return wanted.map((market) => ({ player, market }));
      });
      await Promise.all(
        fresh.map(async ({ player, market }) => {
          if (await takeOffer(player, market, random.int(2) ? 'back' : 'lay', random.int(2)))
            backed.add(market.marketId);
        }),
      );
      // A few balls at a time, and an odd second, so that bets meet every part of a ball's thirty seconds.
      await server.clock.advance(5000);
      await server.clock.jump((isFull ? 11 : 15) * BALL_MS + 2000);
    }

    const kinds = new Set<string>();
    for (const [index, name] of names.entries()) {
      const bets = (await allBetsOf(players[index]!)).filter(({ matchedStake }) => matchedStake > 0);
      const nets = new Map(bets.map(({ marketId, settlement }) => [marketId, settlement!.market.net]));
      const cash = [...nets.values()].reduce((sum, net) => sum + net, 10_000);

      expect((await reload(server, matches[index]!)).score).toMatchObject(expected[name]);
      for (const each of bets) {
        const profit = expect.closeTo(profitByTheRules(read(name), expected[name].result, each), 1.9);
        expect([name, each.marketName, each.settlement!.profit]).toEqual([name, each.marketName, profit]);
        kinds.add(`${each.kind} ${each.marketType}`);
      }
      expect(await moneyOf(players[index]!)).toMatchObject({ cash: expect.closeTo(cash, 2), exposure: 0 });
    }
    expect(kinds.size).toBe(10);
    if (isFull) console.log(`${backed.size} markets had bets`);
  },
  240_000,
);

import { MARKET_TYPES, type Match } from '@pavilion/contract/matches';
import { betsOf, moneyOf, startTestServer, type TestServer } from '@pavilion/testing-server';
import {
  allBetsOf,
  takeOffer,
  cricketScoreOf,
  backAtBest,
  BALL_MS,
  HOUR_MS,
  reload,
  unfinishedMatches,
} from '@pavilion/testing-server/feeds';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ feeds: {} })));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const inPlay = (matches: Match[]) => matches.filter((match) => match.inPlay);
/** In play and upcoming, by sport. */
const countsOf = (matches: Match[]) =>
  Object.fromEntries(
    [4, 1, 2].map((id) => [
      id,
      [true, false].map(
        (state) => matches.filter((match) => match.sportId === id && match.inPlay === state).length,
      ),
    ]),
  );
const scoresOf = (matches: Match[]) => matches.map(({ gameId, score }) => ({ gameId, score }));

test('a newcomer finds matches at every stage, and has a bet settled within minutes', async () => {
  const matches = await unfinishedMatches(server);
  const opening = matches
    .filter((match) => !match.inPlay)
    .map(({ markets }) => markets[0]!.runners[0]!.back[0]!.price);
  expect(countsOf(matches)).toEqual({ 4: [4, 4], 1: [2, 4], 2: [2, 3] });
  expect(new Set(matches.map(({ competition }) => competition)).size).toBe(9);
  expect(new Set(opening).size).toBeGreaterThan(6);
  for (const { source, markets } of matches)
    expect([source, markets[0]!.status]).toEqual(['simulated', 'open']);

  const closing = matches.find((match) => cricketScoreOf(match)?.chase?.ballsLeft === 9)!;
  const player = await server.demoPlayer();
  await backAtBest(player, closing, 0, 10);
  await server.clock.advance(5000);
  await server.clock.jump(10 * 60_000);
  const wentToSuperOver = cricketScoreOf(await reload(server, closing)).innings.length > 2;
  if (wentToSuperOver) await server.clock.jump(HOUR_MS);

  const { result } = cricketScoreOf(await reload(server, closing));
  const hasWon = result!.kind === 'win' && result!.winner === closing.markets[0]!.runners[0]!.name;
  expect(await betsOf(player)).toMatchObject([{ status: hasWon ? 'won' : 'lost' }]);
});

test('every sport has matches in play and upcoming hour after hour, and bets on all their markets settle', async () => {
  const player = await server.demoPlayer();
  const markets = inPlay(await unfinishedMatches(server)).flatMap((match) => match.markets);
  await Promise.all(markets.map((market) => takeOffer(player, market, 'back')));
  await server.clock.advance(5000);

  for (const waitMs of [HOUR_MS, 24 * HOUR_MS].slice(process.env.PAVILION_FULL ? 0 : 1)) {
    await server.clock.jump(waitMs);
    const matches = await unfinishedMatches(server);
    const teams = matches.flatMap(({ name }) => name.split(' v '));
    expect(
      Object.values(countsOf(matches))
        .flat()
        .filter((count) => count < 2),
    ).toEqual([]);
    expect(new Set(teams).size).toBe(teams.length);
  }
  const decided = (await allBetsOf(player)).filter(({ status }) => status === 'won' || status === 'lost');
  expect(new Set(decided.map(({ marketType }) => marketType))).toEqual(new Set(MARKET_TYPES));
  expect((await moneyOf(player)).exposure).toBe(0);
});

test('after a restart every match carries on from the same ball, with its bets', async () => {
  const player = await server.demoPlayer();
  await backAtBest(player, (await unfinishedMatches(server))[0]!, 0, 10);
  await server.clock.advance(5000);
  const before = await unfinishedMatches(server);

  await server.restart({}, () => server.clock.jump(5 * 60_000));

  expect(scoresOf(await unfinishedMatches(server))).toEqual(scoresOf(before));
  expect((await moneyOf(player)).exposure).toBe(10);
  await server.clock.jump(4 * BALL_MS);
  expect((await reload(server, before[0]!)).score).not.toEqual(before[0]!.score);
});

test('after a long stop, play resumes but missed fixtures are void and replaced', async () => {
  const before = await unfinishedMatches(server);
  const player = await server.demoPlayer();
  await backAtBest(player, before.at(-1)!, 0, 10);

  await server.restart({}, () => server.clock.jump(5 * HOUR_MS));

  const after = await unfinishedMatches(server);
  expect(scoresOf(inPlay(after))).toEqual(scoresOf(inPlay(before)));
  expect(after).toHaveLength(before.length);
  expect(await betsOf(player)).toMatchObject([{ status: 'void' }]);
});

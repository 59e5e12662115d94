import type { Market } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';
import { friendOf, newReferrer, SWEEP_MS } from '@pavilion/testing-server/referrals';
import { fedMatch, place, WINNER } from '@pavilion/testing-server/sportsbook';
import {
  bet,
  betRate,
  createFullMatch,
  type Player,
  quoteRates,
  registeredPlayer,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { claimNew, claimOf, walletOf } from '@pavilion/testing-server/bonuses';

let server: TestServer;
let rival: Player;
beforeAll(async () => {
  server = await startTestServer();
  rival = await registeredPlayer(server, { funds: 100_000 });
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const [HOME, AWAY] = [0, 1];

/** A referred player whose bonus of 100 needs 1,000 staked, in ten parts. */
async function newPlayer() {
  const referrer = await newReferrer(server);
  const player = await friendOf(server, referrer);
  const { id } = await claimNew(server, player, { product: 'sports', rollover: 10, parts: 10 });
  async function earned() {
    // The sportsbook pays in the first, and rewards follow in the second.
    await server.clock.jump(SWEEP_MS);
    await server.clock.jump(SWEEP_MS);
    const { staked: counted, released } = await claimOf(player, id);
    const { items } = await (await server.staff()).ok('get', `/admin/referrals?referrer=${referrer.id}`);
    const { wicket } = await walletOf(player);
    return { counted, released, points: wicket, percent: items[0].progress.stakedPercent };
  }
  return Object.assign(player, { earned });
}

/** What an unhedged stake earns, by the default loyalty rate and referral terms. */
const worth = (stake: number) => ({
  counted: stake,
  released: Math.floor(stake / 100) * 10,
  points: stake / 5,
  percent: Math.floor(stake / 50),
});

async function back(player: Player, market: Market, runner: number, stake: number) {
  await bet(rival, market, runner, 'lay', 2, stake);
  await bet(player, market, runner, 'back', 2, stake);
}

async function backOnBookmaker(player: Player, market: Market, runner: number, stake: number) {
  await quoteRates(await server.staff(), market, ...market.runners.map(() => [100, null]));
  expect((await betRate(player, market, runner, 'back', 100, stake)).status).toBe(200);
}

async function opposed(player: Player, onBookmaker: number, onExchange: number) {
  const match = await createFullMatch(await server.staff());
  await backOnBookmaker(player, match.bookmaker, HOME, onBookmaker);
  await back(player, match.odds, AWAY, onExchange);
  return match;
}

const decide = async (market: Market, ...winners: number[]) =>
  settle(await server.staff(), market, ...winners);
const resettle = async ({ marketId }: Market, result: object) =>
  (await server.staff()).ok('post', `/admin/markets/${marketId}/resettle`, { ...result, reason: 'Wrong' });
const marketsOf = async ({ gameId }: { gameId: number }): Promise<Market[]> =>
  (await server.visitor().ok('get', `/bet/matches/${gameId}`)).markets;

test.each([
  ['bookmaker', 'odds'],
  ['odds', 'bookmaker'],
] as const)('opposite sides earn nothing at any moment: %s settles before %s', async (...order) => {
  const player = await newPlayer();
  const match = await opposed(player, 500, 500);
  for (const market of order) {
    await decide(match[market], HOME);
    expect(await player.earned()).toEqual(worth(0));
  }
});

test('what is left at risk counts, and follows each resettlement', async () => {
  const player = await newPlayer();
  const { odds, bookmaker } = await opposed(player, 500, 200);
  await decide(bookmaker, HOME);
  await decide(odds, HOME);
  expect(await player.earned()).toEqual(worth(300));
  await resettle(odds, { void: true });
  expect(await player.earned()).toEqual(worth(500));
  await resettle(odds, { winners: [odds.runners[AWAY]!.selectionId] });
  expect(await player.earned()).toEqual(worth(300));
  await resettle(bookmaker, { void: true });
  expect(await player.earned()).toEqual(worth(200));
  await resettle(odds, { void: true });
  expect(await player.earned()).toEqual(worth(0));
});

test('stakes that can all lose count in full, as do those on other matches', async () => {
  const player = await newPlayer();
  const staff = await server.staff();
  const [same, other] = [await createFullMatch(staff), await createFullMatch(staff)];
  const three = await createFullMatch(staff, ['Home', 'Away', 'The Draw']);
  await backOnBookmaker(player, same.bookmaker, HOME, 100);
  await back(player, same.odds, HOME, 100);
  await back(player, other.odds, AWAY, 100);
  await backOnBookmaker(player, three.bookmaker, HOME, 100);
  await back(player, three.odds, AWAY, 100);
  for (const market of [same.bookmaker, same.odds, other.odds, three.bookmaker, three.odds])
    await decide(market, HOME);
  expect(await player.earned()).toEqual(worth(500));
});

test('a sportsbook bet is counted with the exchange, and with a bookmaker that staff added', async () => {
  const player = await newPlayer();
  const match = await fedMatch(server);
  const added = { kind: 'bookmaker', name: 'Bookmaker', runners: ['away', 'HOME'] };
  await (await server.staff()).ok('post', `/admin/matches/${match.gameId}/markets`, added);
  const [odds, bookmaker] = (await marketsOf(match)) as [Market, Market];
  await place(player, 500, [match.leg(HOME)]);
  await back(player, odds, AWAY, 150);
  await backOnBookmaker(player, bookmaker, 0, 250);
  await match.finish(HOME);
  expect(await player.earned()).toEqual(worth(100));
  await decide(bookmaker, 1);
  expect(await player.earned()).toEqual(worth(100));
});

test.each([
  [
    ['India', 'Australia'],
    ['IND', 'AUS'],
  ],
  [
    ['India', 'Ireland'],
    ['IRE', 'IND'],
  ],
  [
    ['Sri Lanka', 'South Africa'],
    ['SA', 'SL'],
  ],
  [
    ['Man Utd', 'Spurs', 'The Draw'],
    ['Tottenham', 'X', 'Manchester United'],
  ],
  [
    ['India', 'Australia'],
    ['भारत', 'ऑस्ट्रेलिया'],
  ],
])('%j on the exchange are %j on the bookmaker', async (names, typed) => {
  const player = await newPlayer();
  const { markets } = await (
    await server.staff()
  ).ok('post', '/admin/matches', {
    sportId: 4,
    name: 'A match',
    startsAt: server.clock.date().toISOString(),
    markets: [
      { kind: 'match_odds', name: 'Match Odds', runners: names },
      { kind: 'bookmaker', name: 'Bookmaker', runners: typed },
      { kind: 'bookmaker', name: 'Total', runners: ['Odd', 'Even'] },
    ],
  });
  const [odds, bookmaker, unrelated] = markets as [Market, Market, Market];
  const home = typed.findIndex((name) => ['IND', 'SL', 'Manchester United', 'भारत'].includes(name));
  await backOnBookmaker(player, bookmaker, home, 500);
  await bet(rival, odds, HOME, 'back', 2, 400);
  await bet(player, odds, HOME, 'lay', 2, 400);
  await backOnBookmaker(player, unrelated, 0, 200);
  await decide(bookmaker, home);
  await decide(odds, HOME);
  await decide(unrelated, 0);
  expect(await player.earned()).toEqual(worth(300));
});

test('an accumulator that is covered leg by leg earns only what stayed uncovered', async () => {
  const player = await newPlayer();
  const [first, second] = [await fedMatch(server), await fedMatch(server)];
  await place(player, 100, [first.leg(HOME), second.leg(HOME)]);
  await back(player, (await marketsOf(first))[0]!, AWAY, 100);
  await back(player, (await marketsOf(second))[0]!, AWAY, 200);
  await first.finish(HOME);
  await player.earned();
  await second.finish(AWAY);
  // The first leg wins 88 against the 100 that covers it.
  expect((await player.earned()).counted).toBe(12);
});

const line = (goals: number): MarketListing => ({
  ...WINNER,
  key: `goals:${goals}`,
  type: 'over_under',
  params: { line: goals },
  runners: [
    { name: `Under ${goals}`, role: 'under' },
    { name: `Over ${goals}`, role: 'over' },
  ],
});

test('lines of total goals are one question', async () => {
  const player = await newPlayer();
  const match = await fedMatch(server, [0.5, 0.5], [WINNER, line(1.5), line(2.5)]);
  await match.update({ markets: ['goals:1.5', 'goals:2.5'].map((key) => ({ key, status: 'open' })) });
  const [winner, low, high] = (await marketsOf(match)) as [Market, Market, Market];
  await back(player, winner, HOME, 100);
  await back(player, low, 1, 300);
  await back(player, high, 0, 300);
  for (const market of [winner, low, high]) await decide(market, 0);
  expect(await player.earned()).toEqual(worth(100));
});

test("a bookmaker's line of goals is the feed's line of the same number", async () => {
  const player = await newPlayer();
  const match = await fedMatch(server, [0.5, 0.5], [WINNER, line(1.5), line(2.5)]);
  await match.update({ markets: [{ key: 'goals:2.5', status: 'open' }] });
  const added = { kind: 'bookmaker', name: 'Goals', runners: ['O 2.5', 'U 2.5'] };
  await (await server.staff()).ok('post', `/admin/matches/${match.gameId}/markets`, added);
  const [winner, , high, bookmaker] = (await marketsOf(match)) as [Market, Market, Market, Market];
  await back(player, winner, AWAY, 100);
  await back(player, high, 0, 300);
  await backOnBookmaker(player, bookmaker, 0, 300);
  for (const market of [winner, high]) await decide(market, 0);
  await decide(bookmaker, 1);
  expect(await player.earned()).toEqual(worth(100));
});

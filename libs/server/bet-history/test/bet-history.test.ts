import { FEATURE_IDS } from '@pavilion/contract';
import {
  bet,
  betRate,
  type Client,
  createFullMatch,
  moneyOf,
  quoteRates,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { fedMatch, place, WINNER } from '@pavilion/testing-server/sportsbook';
import { parse } from 'csv-parse/sync';

let server: TestServer;
let ann: Client;
let cricket: Awaited<ReturnType<typeof fedMatch>>;
let midway: string;

/** Each of Ann's bets has a stake of its own, which counts up from 1 in the order of placing. */
const stakesIn = ({ items }) => items.map(({ bet }) => bet.stake);
const listed = async (query: string) => stakesIn(await ann.ok('get', `/bet/history?${query}`));

beforeAll(async () => {
  const only = (left: string) => ({ features: FEATURE_IDS.filter((id) => id !== left) });
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('book', only('sports-exchange'))],
  });
  ann = await server.demoPlayer();
  const [staff, bob] = [await server.staff(), await server.demoPlayer()];
  const { odds, bookmaker } = await createFullMatch(staff);
  cricket = await fedMatch(server, [0.5, 0.5], [{ ...WINNER, runners: ['=SUM(A1)', 'Away'] }]);
  const other = await fedMatch(server);
  await quoteRates(staff, bookmaker, [80, 85], [117, 125]);
  await bet(bob, odds, 0, 'lay', 3, 100);
  await place(bob, 50, [cricket.leg(0)]);

  const bets = [
    () => bet(ann, odds, 0, 'back', 3, 1),
    () => place(ann, 2, [cricket.leg(0)]),
    () => place(ann, 3, [cricket.leg(1), other.leg(0)]),
    () => bet(ann, odds, 0, 'back', 3, 4),
    () => betRate(ann, bookmaker, 0, 'back', 80, 5),
    () => place(ann, 6, [other.leg(0)]),
  ];
  for (const [at, each] of bets.entries()) {
    await server.clock.advance(1000);
    if (at === 3) midway = new Date(server.clock.now()).toISOString();
    expect((await each()).code).toBeUndefined();
  }
  await settle(staff, odds, 0);
  await cricket.finish(0);
  await server.clock.jump(30_000);
});
afterAll(() => server.stop());

test('one list holds every product in the order of time, and every filter counts them all', async () => {
  expect(await listed('')).toEqual([6, 5, 4, 3, 2, 1]);
  expect(await listed('state=open')).toEqual([6, 5]);
  expect(await listed('state=settled')).toEqual([4, 3, 2, 1]);
  expect(await listed('kind=sportsbook')).toEqual([6, 3, 2]);
  expect(await listed('kind=bookmaker')).toEqual([5]);
  expect(await listed(`gameId=${cricket.gameId}`)).toEqual([3, 2]);
  expect(await listed('sportId=4&kind=sportsbook')).toEqual([6, 3, 2]);
  expect(await listed('sportId=2')).toEqual([]);
  expect(await listed(`from=${midway}`)).toEqual([6, 5, 4]);
  expect(await listed(`to=${midway}`)).toEqual([3, 2, 1]);
  expect((await ann.get('/bet/history?cursor=7')).code).toBe('INVALID_REQUEST');
});

test('the profit of every product adds up to the change in cash', async () => {
  const { total, points } = await ann.ok('get', '/bet/profit');
  // 10 less commission on the exchange, a single of 2 at 1.88, and an accumulator of 3 that lost.
  expect(total).toEqual({ markets: 3, staked: 10, profit: 8.76, commission: 0.5, net: 8.26 });
  expect(points).toHaveLength(3);
  expect((await moneyOf(ann)).cash).toBe(10_008.26);
  expect((await ann.ok('get', '/bet/profit?kind=sportsbook')).total.net).toBe(-1.24);
});

test('the file has odds, stakes and results, charges a market once, and keeps names as text', async () => {
  const file = async (query: string) => (await ann.get(`/bet/history/export?${query}`)).body;
  const rows = parse(await file('state=settled&timeZone=Asia/Kolkata'), { bom: true, columns: true });
  expect(rows).toMatchObject([
    {
      Product: 'exchange',
      Type: 'back',
      Odds: '3',
      Stake: '4',
      Status: 'won',
      Profit: '8',
      Commission: '0.5',
    },
    { Type: 'accumulator', Selection: 'Away (1.88, lost) | Home (1.88, open)', Profit: '-3' },
    { Type: 'single', Selection: "'=SUM(A1)", Odds: '1.88', Profit: '1.76' },
    { Stake: '1', Profit: '2', Commission: '' },
  ]);
  expect(rows[0]).toHaveProperty(['Placed (Asia/Kolkata)']);
  expect(await file('kind=bookmaker&decimal=comma')).toContain(';back;1,8;5;5;');
});

test('pages of any size give each bet once, among bets of one moment and while more are placed', async () => {
  const match = await fedMatch(server);
  const { markets } = await server.createMatch();
  await place(ann, 7, [match.leg(0)]);
  await bet(ann, markets[0]!, 0, 'back', 5, 8);
  for (const limit of [1, 2, 3, 5]) {
    const all = await listed('limit=100');
    const seen: number[] = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await ann.ok('get', `/bet/history?limit=${limit}${cursor && `&cursor=${cursor}`}`);
      if (seen.length === 0) await place(ann, 10 + limit, [match.leg(0)]);
      expect(page.items).toHaveLength(Math.min(limit, all.length - seen.length));
      seen.push(...stakesIn(page));
      cursor = page.nextCursor;
    }
    expect(seen).toEqual(all);
  }
});

test('a brand with the sportsbook alone has the list and the chart', async () => {
  const player = await server.demoPlayer('book');
  await place(player, 9, [(await fedMatch(server)).leg(0)]);
  expect(stakesIn(await player.ok('get', '/bet/history'))).toEqual([9]);
  expect((await player.ok('get', '/bet/profit?kind=fancy')).points).toEqual([]);
});

import type { Market } from '@pavilion/contract/matches';
import {
  bet,
  type Client,
  rebuildTotals,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

const HOUR_MS = 3_600_000;
const DAYS = 17;
const MARKETS_PER_HALF_DAY = 7;

let server: TestServer;
let ann: Client;
/** What Ann made on each market, after commission. */
const results: { market: Market; at: number; cents: number }[] = [];

beforeAll(async () => {
  server = await startTestServer({ startAt: Date.UTC(2030, 5, 1, 6) });
  ann = await server.demoPlayer();
  const bob = await server.demoPlayer();
  const halves: Market[][] = [];
  while (halves.length < 2 * DAYS)
    halves.push((await server.createMatch(undefined, MARKETS_PER_HALF_DAY)).markets);
  // All at once, so that they share a few batches.
  await Promise.all(
    halves.flatMap((markets, half) =>
      markets.flatMap((market) => [
        bet(bob, market, 0, 'lay', 2, half + 1),
        bet(ann, market, 0, 'back', 2, half + 1),
      ]),
    ),
  );
  for (const [half, markets] of halves.entries()) {
    const [staff, stake] = [await server.staff(), half + 1];
    for (const [index, market] of markets.entries()) {
      await settle(staff, market, index % 2);
      results.push({ market, at: server.clock.now(), cents: stake * (index % 2 ? -100 : 95) });
    }
    await server.clock.jump(12 * HOUR_MS);
  }
}, 120_000);
afterAll(() => server.stop());

async function expectChart(from: string | undefined, to: string | undefined, points: number): Promise<void> {
  const query = new URLSearchParams({ ...(from && { from }), ...(to && { to }) });
  const chart = await ann.ok('get', `/bet/profit?${query}`);
  const within = results.filter(({ at }) => !(at < Date.parse(from!)) && !(at >= Date.parse(to!)));
  const net = within.reduce((cents, result) => cents + result.cents, 0) / 100;
  expect(chart.total).toMatchObject({ markets: within.length, net });
  expect(chart.points).toHaveLength(points);
  expect(chart.points.at(-1).cumulative).toBe(net);
}

test('a long history is charted by day, exactly, wherever in a day its period begins and ends', async () => {
  await expectChart(undefined, undefined, DAYS);
  await expectChart('2030-06-02T00:00:00Z', '2030-06-17T00:00:00Z', DAYS - 2);
  await expectChart('2030-06-01T23:30:00+05:30', '2030-06-17T18:00:00Z', DAYS);
  for (const filter of ['sportId=1', 'kind=fancy'])
    expect((await ann.ok('get', `/bet/profit?${filter}`)).points).toEqual([]);
  expect((await ann.ok('get', '/bet/profit?sportId=4&kind=match_odds')).points).toHaveLength(DAYS);
});

test('a short one is charted by market', async () => {
  await expectChart('2030-06-03T05:00:00Z', '2030-06-03T07:00:00Z', MARKETS_PER_HALF_DAY);
  await expectChart(undefined, '2030-06-03T00:00:00Z', 4 * MARKETS_PER_HALF_DAY);
});

test('a resettled market moves to the day of its new result, and an upgrade gives the same chart', async () => {
  const result = results[0]!;
  const { marketId, runners } = result.market;
  for (const [winner, cents] of [
    [1, -100],
    [0, 95],
  ] as const) {
    const body = { winners: [runners[winner]!.selectionId], reason: 'The scorer erred.' };
    await (await server.staff()).ok('post', `/admin/markets/${marketId}/resettle`, body);
    Object.assign(result, { at: server.clock.now(), cents });
    await expectChart(undefined, undefined, DAYS + 1);
    await expectChart(undefined, '2030-06-18T00:00:00Z', DAYS);
  }

  const kept = await ann.ok('get', '/bet/profit');
  await rebuildTotals(server, 'daily_profits');
  expect(await ann.ok('get', '/bet/profit')).toEqual(kept);
});

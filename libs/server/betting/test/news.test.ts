import {
  bet,
  betOn,
  betsOf,
  createFullMatch,
  eventually,
  moneyOf,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function table() {
  const staff = await server.staff();
  const { gameId, odds: market } = await createFullMatch(staff);
  const [ann, bob] = [await server.demoPlayer(), await server.demoPlayer()];
  return { gameId, market, staff, ann, bob, start: () => staff.ok('post', `/admin/matches/${gameId}/start`) };
}

/** What the bell holds a second later, oldest first. */
async function bellOf(player) {
  await server.clock.advance(1000);
  const { items } = await player.ok('get', '/notifications');
  return items
    .reverse()
    .map(({ code, params }) => [code, params.amount, params.lapse ?? params.trouble ?? []].flat());
}

test('a change is refused when the unmatched part is not what was seen', async () => {
  const { market, ann, bob } = await table();
  const { betId } = await bet(ann, market, 0, 'back', 3, 100);
  await bet(bob, market, 0, 'lay', 3, 70);
  for (const change of [{ stake: 80 }, { stake: 20 }, { odds: 4 }]) {
    expect((await ann.post('/bet/change', { betId, unmatchedStake: 100, ...change })).body).toMatchObject({
      code: 'UNMATCHED_CHANGED',
      params: { unmatched: 30 },
    });
  }
  expect((await moneyOf(ann)).exposure).toBe(100);
  await ann.ok('post', '/bet/change', { betId, unmatchedStake: 30, stake: 10 });
  expect((await moneyOf(ann)).exposure).toBe(80);
});

test('an order says why it was cancelled, and only the surprise is a notice', async () => {
  const { market, ann } = await table();
  const place = async (odds) => (await bet(ann, market, 0, 'back', odds, 10)).betId;
  await ann.ok('post', '/bet/cancel', { betId: await place(5) });
  await ann.ok('post', '/bet/change', { betId: await place(4), odds: 3 });
  await bet(ann, market, 0, 'lay', 3, 25);
  await server.services.betting.cancelUnmatched(ann.id);
  expect((await betsOf(ann)).reverse().map(({ status, cancelReason }) => [status, cancelReason])).toEqual([
    ['cancelled', undefined],
    ['cancelled', 'changed'],
    ['cancelled', 'own_order'],
    ['cancelled', 'barred'],
  ]);
  expect(await bellOf(ann)).toEqual([['OWN_ORDER_CANCELLED', 10]]);
});

test('a waiting order tells its owner of a match, direct or crossed, and the taker has their reply', async () => {
  const { market, ann, bob } = await table();
  await bet(ann, market, 0, 'back', 2, 100);
  await bet(bob, market, 0, 'lay', 2, 30);
  await bet(bob, market, 1, 'back', 2, 15);
  expect([await bellOf(ann), await bellOf(bob)]).toEqual([[['BET_MATCHED', 45]], []]);
  expect((await ann.ok('get', '/notifications')).items[0]).toMatchObject({
    message: 'Home v Away, Match Odds: 45.00 of your waiting stake was matched.',
    params: { marketType: 'match_winner' },
  });
});

test('a trader’s fills are added up over markets and told ever more rarely, and none is lost at a stop', async () => {
  const [{ market, ann, bob }, other] = [await table(), await table()];
  const markets = [market, other.market];
  for (const each of markets) await bet(ann, each, 0, 'back', 2, 100);
  // One every 11 s, told at once and then 30, 60 and 120 s apart.
  for (let fill = 0; fill < 21; fill++) {
    await bet(bob, markets[fill % 2]!, 0, 'lay', 2, 1);
    await server.clock.advance(11_000);
  }
  await server.restart();
  expect(await bellOf(ann)).toEqual([
    ['BET_MATCHED', 1],
    ['BETS_MATCHED', 2],
    ['BETS_MATCHED', 6],
    ['BETS_MATCHED', 11],
    ['BET_MATCHED', 1],
  ]);
});

test('a lapse is told with its cause: the start, a suspension in the delay, or the result', async () => {
  const { market, staff, ann, start } = await table();
  await bet(ann, market, 0, 'back', 5, 10);
  await bet(ann, market, 0, 'back', 6, 20);
  await ann.ok('post', '/bet/match/odds', { ...betOn(market, 0, 'back', 7, 40), keep: true });
  await start();
  await bet(ann, market, 0, 'back', 8, 5);
  await staff.ok('post', `/admin/markets/${market.marketId}/status`, { status: 'suspended' });
  await server.clock.advance(6000);
  await settle(staff, market, 0);
  await staff.ok('post', `/admin/markets/${market.marketId}/resettle`, { void: true, reason: 'Abandoned' });
  expect(await bellOf(ann)).toEqual([
    ['BET_LAPSED', 30, 'in_play'],
    ['BET_LAPSED', 5, 'suspended'],
    ['BET_LAPSED', 40, 'market_closed'],
  ]);
});

test('open pages hear that a match has new limits', async () => {
  const { gameId, staff } = await table();
  const socket = await server.visitor().socket('/prices');
  await staff.ok('post', `/admin/matches/${gameId}/limits`, { maxLiability: 300 });
  await eventually(() => expect(socket.heard('matches_changed')).toHaveLength(1));
  socket.close();
});

test('cancel all says how many bets it left in their delay', async () => {
  const { market, ann, start } = await table();
  await ann.ok('post', '/bet/match/odds', { ...betOn(market, 0, 'back', 7, 40), keep: true });
  await start();
  await bet(ann, market, 0, 'back', 8, 5);
  expect(await ann.ok('post', '/bet/cancel/all', {})).toEqual({ cancelled: 1, inDelay: 1 });
});

test('the end of a cash out’s delay is told, whether it failed or not', async () => {
  const { market, ann, bob, start } = await table();
  await bet(bob, market, 0, 'lay', 4, 100);
  await bet(ann, market, 0, 'back', 4, 100);
  const offer = (odds) =>
    bob.ok('post', '/bet/match/odds', { ...betOn(market, 0, 'back', odds, 500), keep: true });
  const { betId } = await offer(2);
  await offer(5);
  await start();
  await ann.ok('post', '/bet/cashout', { marketId: market.marketId, profit: 100 });
  await bob.ok('post', '/bet/cancel', { betId });
  await server.clock.advance(5000);
  await ann.ok('post', '/bet/cashout', { marketId: market.marketId, profit: -20 });
  await server.clock.advance(5000);
  expect(await bellOf(ann)).toEqual([
    ['CASH_OUT_FAILED', 100, 'moved'],
    ['CASH_OUT_DONE', -20],
  ]);
});

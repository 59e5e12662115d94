import { type Client, createFullMatch, quoteRates, settle, type TestServer } from '@pavilion/testing-server';
import {
  applicationOf,
  cashOf,
  DEAL,
  friendOf,
  lose,
  newReferrer,
  qualify,
  startWithEasyTerms,
  SWEEP_MS,
  verifyAs,
} from '@pavilion/testing-server/referrals';

let server: TestServer;
beforeAll(async () => void (server = await startWithEasyTerms()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const admin = async (path: string, body?: object) => (await server.staff()).post(`/admin/${path}`, body);
const statementsOf = async (player: Client) => (await player.ok('get', '/affiliate/statements')).items;
const monthOf = async (player: Client) => (await player.ok('get', '/affiliate/account')).current;

async function newAffiliate(deal: object = {}) {
  const player = await newReferrer(server);
  const { id } = await applicationOf(player);
  expect((await admin(`affiliates/${id}/approve`, { ...DEAL, ...deal })).data.status).toBe('approved');
  return Object.assign(player, { affiliateId: id });
}

/** In two jumps, with a call from each player between them, since an unused session lapses. */
async function nextMonth(...players: Client[]) {
  const now = server.clock.date();
  const half = Math.ceil((Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1, 1, 12) - now.getTime()) / 2);
  for (let jumps = 0; jumps < 2; jumps += 1) {
    await server.clock.jump(half);
    for (const player of players) await player.ok('get', '/profile');
  }
}

/** Each player bets at evens against the house, which makes this much of each. */
async function houseMakes(revenue: number, ...players: Client[]) {
  const staff = await server.staff();
  const { bookmaker } = await createFullMatch(staff);
  await quoteRates(staff, bookmaker, [100, 110], [80, 100]);
  const { marketId, runners } = bookmaker;
  const terms = {
    marketId,
    selectionId: runners[0]!.selectionId,
    type: 'back',
    rate: 100,
    stake: Math.abs(revenue),
  };
  for (const player of players) await player.ok('post', '/bet/bookmaker/odds', terms);
  await settle(staff, bookmaker, revenue > 0 ? 1 : 0);
}

test('months of −1,000 and +3,000 at 30% pay 600 with carry-over and 900 without, once', async () => {
  const affiliates = [await newAffiliate(), await newAffiliate({ carriesOver: false })] as const;
  const players = [await friendOf(server, affiliates[0]), await friendOf(server, affiliates[1])];
  const other = await server.addNode();
  for (const revenue of [-1000, 3000]) {
    await houseMakes(revenue, ...players);
    await nextMonth(...affiliates, ...players);
    await Promise.all([server.services.referral.upkeep(), other.services.referral.upkeep()]);
  }
  const [carried, afresh] = await Promise.all(affiliates.map(statementsOf));
  expect(carried).toMatchObject([
    { month: '2030-07', netRevenue: 3000, carriedIn: -1000, total: 600, status: 'pending' },
    { month: '2030-06', netRevenue: -1000, carriedOut: -1000, total: 0, status: 'empty' },
  ]);
  expect(afresh).toMatchObject([{ carriedIn: 0, total: 900 }, { total: 0 }]);

  const approve = ({ id }) => admin(`affiliate-statements/${id}/approve`);
  const answers = await Promise.all([carried[0], carried[0], afresh[0], afresh[1]].map(approve));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 409]);
  expect(await Promise.all(affiliates.map(cashOf))).toEqual([600, 900]);
  expect((await admin(`affiliate-statements/${carried[0].id}/decline`, { reason: 'Late' })).status).toBe(409);
  const csv = await (await server.staff()).get('/admin/affiliate-statements/export?status=paid');
  expect(csv.bytes.toString()).toContain(',paid,0,3000,0,3000,-1000,600,0,600,0');
});

test('on the exchange only commission is revenue, and the affiliate’s own second account is left out', async () => {
  const affiliate = await newAffiliate();
  const [loser, winner, double] = [
    await friendOf(server, affiliate),
    await friendOf(server, affiliate),
    await friendOf(server, affiliate),
  ];
  await lose(server, loser, 1000);
  expect(await monthOf(affiliate)).toMatchObject({ revenue: 0, total: 0 });
  await lose(server, loser, 1000, winner);
  for (const account of [affiliate, double]) await verifyAs(server, account, { documentNumber: 'SAME1' });
  await houseMakes(500, double);
  expect(await monthOf(affiliate)).toMatchObject({ activePlayers: 2, revenue: 50, total: 15 });
});

test('bonuses are deducted, and a fee is paid for a qualified player in place of the friend’s reward', async () => {
  const affiliate = await newAffiliate({ fee: 40 });
  const player = await friendOf(server, affiliate);
  await player.ok('post', '/bonus/claims', { code: 'STARTER' });
  await server.clock.jump(1000);
  await qualify(server, player);
  await houseMakes(100, player);
  for (let rolls = 0; rolls < 2; rolls += 1)
    await player.ok('post', '/casino/play', {
      gameId: 'dice',
      stake: 20,
      choice: { side: 'under', target: 4950 },
    });
  await server.clock.jump(SWEEP_MS);
  const month = await monthOf(affiliate);
  expect(month).toMatchObject({ bonuses: 20, netRevenue: month.revenue - 20, qualifiedPlayers: 1, fees: 40 });
  expect(month.total).toBeCloseTo(month.netRevenue * 0.3 + 40);
  expect(await cashOf(affiliate)).toBe(0);
});

test('an application is declined, sent again, approved and ended, with one last statement', async () => {
  const player = await newReferrer(server);
  const first = await applicationOf(player);
  expect((await player.post('/affiliate/apply', { channel: 'a', plan: 'b' })).code).toBe(
    'AFFILIATE_ALREADY_APPLIED',
  );
  await admin(`affiliates/${first.id}/decline`, { reason: 'Tell us more' });
  expect((await admin(`affiliates/${first.id}/approve`, DEAL)).code).toBe('AFFILIATE_WRONG_STATUS');
  const { id } = await applicationOf(player);
  expect((await admin(`affiliates/${id}/approve`, { ...DEAL, sharePercent: 0 })).code).toBe(
    'AFFILIATE_DEAL_EMPTY',
  );
  await admin(`affiliates/${id}/approve`, DEAL);

  const friend = await friendOf(server, player);
  await houseMakes(100, friend);
  await server.clock.jump(1000);
  await admin(`affiliates/${id}/end`, { reason: 'By agreement' });
  await houseMakes(100, friend);
  await nextMonth(player);
  await nextMonth(player);
  expect(await statementsOf(player)).toMatchObject([{ revenue: 100, total: 30 }]);
});

test('an ended affiliate sees what is owed until it is paid, also after applying again', async () => {
  const player = await newAffiliate();
  const accountOf = () => player.ok('get', '/affiliate/account');
  await houseMakes(100, await friendOf(server, player));
  expect(await accountOf()).toMatchObject({ finalMonths: [], totalOwed: 0 });
  await server.clock.jump(1000);
  await admin(`affiliates/${player.affiliateId}/end`, { reason: 'By agreement' });
  const owed = { finalMonths: [{ revenue: 100, total: 30 }], totalOwed: 30, totalPaid: 0 };
  expect(await accountOf()).toMatchObject(owed);
  await player.ok('post', '/affiliate/apply', { channel: 'कि'.repeat(200), plan: 'कि'.repeat(1000) });
  expect(await accountOf()).toMatchObject(owed);

  await nextMonth(player);
  expect(await accountOf()).toMatchObject({ finalMonths: [], totalOwed: 30 });
  await admin(`affiliate-statements/${(await statementsOf(player))[0].id}/approve`);
  expect(await accountOf()).toMatchObject({ totalOwed: 0, totalPaid: 30 });
});

import { jest } from '@jest/globals';
import { MAX_REFERRAL_SOURCES } from '@pavilion/contract/referral';
import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import { registeredPlayer, type TestServer } from '@pavilion/testing-server';
import {
  cashOf,
  friendOf,
  lose,
  newReferrer,
  payIn,
  qualify,
  startWithEasyTerms,
  SWEEP_MS,
  verifyAs,
} from '@pavilion/testing-server/referrals';

const DAY = 86_400_000;

let server: TestServer;
beforeAll(async () => void (server = await startWithEasyTerms()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const sweep = () => server.clock.jump(SWEEP_MS);
const friendsOf = async (referrer) => (await referrer.ok('get', '/ref/children')).items;
const visit = async (agent_code: string, source: string, browser: string) =>
  (await server.visitor().post('/page/visit', { agent_code, source }, { 'user-agent': browser })).data
    .counted;

test('a code is made once, read however it is typed, and known only to its brand', async () => {
  const referrer = await newReferrer(server);
  expect(await referrer.ok('post', '/ref/generate')).toEqual({ referralCode: referrer.code });
  expect((await (await server.demoPlayer()).post('/ref/generate')).code).toBe('REFERRAL_NEEDS_ACCOUNT');

  const form = { agent_code: referrer.code, username: 'zoe b', mobile: '9811111111' };
  await expect(registeredPlayer(server, { brandId: 'beta', form })).rejects.toThrow('AGENT_CODE_UNKNOWN');
  await expect(registeredPlayer(server, { form: { ...form, agent_code: 'NOBODY' } })).rejects.toThrow(
    'AGENT_CODE_UNKNOWN',
  );
  await server.clock.jump(60_000);
  const typed = ` ${referrer.code.slice(0, 4).toLowerCase()} -\u00a0${referrer.code.slice(4)}\u200b`;
  await registeredPlayer(server, { form: { ...form, agent_code: typed } });
  expect(await friendsOf(referrer)).toMatchObject([{ name: 'z***b', status: 'waiting' }]);
  expect(JSON.stringify(await friendsOf(referrer))).not.toMatch(/zoe|playerId/);
});

test('a visitor counts once a day, and what is kept of visits has a limit', async () => {
  const referrer = await newReferrer(server);
  const { code } = referrer;
  expect(await visit(code, 'Club Chat!', 'a')).toBe(true);
  expect(await visit(code.toLowerCase(), 'poster', 'a')).toBe(false);
  expect(await visit('NOBODY', '', 'a')).toBe(false);
  await server.clock.jump(DAY);
  expect(await rowsOf(server.database.db, sql`select from referral_visitors`)).toHaveLength(0);
  expect(await visit(code, 'club-chat', 'a')).toBe(true);
  for (let n = 0; n < MAX_REFERRAL_SOURCES + 2; n += 1) await visit(code, `made up ${n}`, `b${n}`);
  await friendOf(server, referrer, 'club chat');

  const { visitCount, sources } = await referrer.ok('get', '/ref/sources');
  expect([visitCount, sources.length]).toEqual([54, MAX_REFERRAL_SOURCES + 1]);
  expect(sources.slice(0, 2)).toEqual([
    { source: '', visitCount: 3, signUps: 0, earned: 0 },
    { source: 'club-chat', visitCount: 2, signUps: 1, earned: 0 },
  ]);
  const stats = await referrer.ok('get', '/ref/stats');
  expect(stats).toMatchObject({ totalLinkVisits: 54, totalReferredUsers: 1, totalBonusEarned: 0 });
  expect(stats.days.slice(-2)).toMatchObject([{ visitCount: 1 }, { visitCount: 53, signUps: 1 }]);
});

test.each([
  ['verify', 'deposit', 'stake'],
  ['stake', 'verify', 'deposit'],
  ['deposit', 'stake', 'verify'],
] as const)('the referrer is paid once, after %s, %s and %s', async (...order) => {
  const referrer = await newReferrer(server);
  const friend = await friendOf(server, referrer, 'poster');
  const steps = {
    verify: () => verifyAs(server, friend),
    deposit: () => payIn(server, friend),
    stake: () => lose(server, friend, 200),
  };
  const cash: number[] = [];
  for (const step of [...order, 'stake'] as const) {
    await steps[step]();
    await sweep();
    cash.push(await cashOf(referrer));
  }
  expect(cash).toEqual([0, 0, 50, 50]);
  expect((await referrer.ok('get', '/ref/sources')).sources).toMatchObject([
    { source: 'poster', earned: 50 },
  ]);
  expect((await referrer.ok('get', '/ref/stats')).days.at(-1).earned).toBe(50);
});

test('a stake that is taken back stops counting, and time runs out', async () => {
  const referrer = await newReferrer(server);
  const friend = await friendOf(server, referrer);
  await lose(server, friend, 50);
  const market = await lose(server, friend, 150);
  await sweep();
  await (
    await server.staff()
  ).ok('post', `/admin/markets/${market.marketId}/resettle`, { void: true, reason: 'Abandoned' });
  await verifyAs(server, friend);
  await payIn(server, friend);
  await sweep();
  expect(await friendsOf(referrer)).toMatchObject([
    { earned: 0, progress: { isVerified: true, hasDeposited: true, stakedPercent: 25 } },
  ]);
  await server.clock.jump(90 * DAY);
  const { items } = await (await server.staff()).ok('get', `/admin/referrals?referrer=${referrer.id}`);
  expect(items).toMatchObject([{ status: 'expired', earned: 0 }]);
});

test('oneself, one person twice and an excluded friend earn nothing', async () => {
  const referrer = await newReferrer(server);
  await verifyAs(server, referrer, { fullName: 'Zoé Martin', documentNumber: 'AB 12345' });
  const identities = [
    { fullName: 'MARTIN zoe' },
    { documentNumber: 'ab12345' },
    { documentNumber: 'T777' },
    { documentNumber: 'T777' },
  ];
  for (const identity of identities) await qualify(server, await friendOf(server, referrer), identity);
  await sweep();
  const excluded = await friendOf(server, referrer);
  await qualify(server, excluded);
  await excluded.ok('post', '/self-exclusion', { months: 6 });
  await sweep();

  const { items } = await (await server.staff()).ok('get', `/admin/referrals?referrer=${referrer.id}`);
  expect(items.map(({ refusal }) => refusal).sort()).toEqual([
    'excluded',
    null,
    'repeated_person',
    'same_person',
    'same_person',
  ]);
  expect(await cashOf(referrer)).toBe(50);
});

test('a referrer on a break sees no offer, and is paid after it', async () => {
  const referrer = await newReferrer(server);
  await qualify(server, await friendOf(server, referrer));
  await referrer.ok('post', '/time-out', { days: 1 });
  await sweep();
  expect(await referrer.ok('get', '/ref/stats')).toMatchObject({
    standing: 'paused',
    offer: null,
    totalBonusEarned: 0,
  });
  await server.clock.jump(DAY);
  expect(await cashOf(referrer)).toBe(50);
});

test('a payout that dies halfway, and then runs twice on two nodes, pays once', async () => {
  const referrer = await newReferrer(server);
  await qualify(server, await friendOf(server, referrer));
  // The money is posted by then, and the referral not yet marked.
  const dying = jest
    .spyOn(server.services.notifications.notifier, 'notify')
    .mockRejectedValue(new Error('power cut'));
  const quiet = jest.spyOn(server.pavilion.platform.log, 'error').mockImplementation(() => undefined);
  await server.services.referral.sweep();
  expect([dying.mock.calls.length, await cashOf(referrer), await server.audit()]).toEqual([1, 0, []]);
  [dying, quiet].forEach((spy) => spy.mockRestore());

  const nodes = [server.pavilion, await server.addNode()];
  await Promise.all([...nodes, ...nodes].map(({ services }) => services.referral.sweep()));
  await sweep();
  expect(await cashOf(referrer)).toBe(50);
});

test('a friend keeps the terms of the day they joined', async () => {
  const staff = await server.staff();
  const referrer = await newReferrer(server);
  const early = await friendOf(server, referrer);
  const [before] = (await staff.ok('get', '/admin/referral-programmes?brandId=alpha')).items;
  const path = '/admin/brands/alpha/referral-terms';
  expect((await staff.post(path, { ...before.terms, reward: 0.001 })).status).toBe(400);
  await staff.ok('post', path, { ...before.terms, paysRewards: false, reward: 5 });
  for (const friend of [early, await friendOf(server, referrer)]) await qualify(server, friend);
  await sweep();

  expect(await friendsOf(referrer)).toMatchObject([{ status: 'unrewarded' }, { earned: 50 }]);
  const [after] = (await staff.ok('get', '/admin/referral-programmes?brandId=alpha')).items;
  expect(after.rewardsPaid - before.rewardsPaid).toBe(50);
});

import { kycDateProblem } from '@pavilion/contract/kyc';
import {
  betOn,
  type Client,
  picture,
  registeredPlayer,
  sendKyc,
  startTestServer,
  testBrand,
  type TestServer,
  verifiedPlayer,
  verify,
} from '@pavilion/testing-server';
import { sql } from 'kysely';

const DAY_MS = 86_400_000;
const { registration } = testBrand('alpha');
const BRANDS = [
  testBrand('alpha'),
  testBrand('strict', { protectionProfile: 'strict', registration: { ...registration, otpRequired: true } }),
  testBrand('queue'),
  testBrand('bare', { features: ['auth'] }),
];

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ brands: BRANDS });
});
afterAll(() => server.stop());

const stateOf = (player: Client) => player.ok('get', '/kyc');
const decide = async (id: number, verb: string, body?: object) =>
  (await server.staff()).post(`/admin/kyc/${id}/${verb}`, body);
const rows = async (query) => (await query.execute(server.database.db)).rows;
const noticesOf = async ({ id }) =>
  (await server.services.notifications.notificationsOf(id)).map(({ code }) => code).sort();
const dayIn = (days: number) => new Date(server.clock.now() + days * DAY_MS).toISOString().slice(0, 10);

/** What the guard says to a stake, a deposit and a withdrawal. */
const locksOf = ({ id: playerId }, brandId: string) =>
  server.database.transaction(async (tx) => {
    const check = await server.services.kyc.guard(tx, [{ playerId, brandId }]);
    return ['stake', 'deposit', 'withdrawal'].map(
      (kind) => check.refusalFor({ playerId, brandId, kind } as never)?.code ?? 'open',
    );
  });

test.each([
  ['2012-06-01', '2030-06-01', undefined],
  ['2012-06-02', '2030-06-01', 'KYC_UNDERAGE'],
  ['2012-02-29', '2030-02-28', 'KYC_UNDERAGE'],
  ['2012-02-29', '2030-03-01', undefined],
  ['2011-02-29', '2030-06-01', 'KYC_DATE_INVALID'],
  ['0090-04-12', '2030-06-01', 'KYC_DATE_INVALID'],
  ['2031-01-01', '2030-06-01', 'KYC_DATE_INVALID'],
])('born on %s, on %s: %s', (born, today, problem) => {
  expect(kycDateProblem(born, 'adult', today)).toBe(problem);
});

test('a bad form is refused by the name of its field, and stores nothing', async () => {
  const player = await registeredPlayer(server);
  for (const [field, value, code] of [
    ['fullName', '  ', 'KYC_FIELD_EMPTY'],
    ['fullName', 'A\u0000B', 'NOT_PLAIN_TEXT'],
    ['address', 'x'.repeat(201), 'KYC_FIELD_TOO_LONG'],
    ['dateOfBirth', '01/02/1990', 'KYC_DATE_INVALID'],
    ['dateOfBirth', '2015-01-01', 'KYC_UNDERAGE'],
    ['documentExpiry', dayIn(-1), 'KYC_DOCUMENT_EXPIRED'],
    ['identityBack', undefined, 'FILE_MISSING'],
    ['addressProof', Buffer.from('<svg/>'), 'FILE_TYPE_UNSUPPORTED'],
  ] as const)
    expect((await sendKyc(player, { [field]: value })).body).toMatchObject({ code, params: { field } });
  expect(await rows(sql`select id from uploads where player_id = ${player.id}`)).toEqual([]);
  expect((await sendKyc(await server.demoPlayer())).code).toBe('DEMO_NOT_ALLOWED');
});

test('a declined player learns why, sends only what was at fault, and is approved', async () => {
  const player = await registeredPlayer(server);
  const first = (await sendKyc(player, { address: ' 1 Example Street\r\nPune\u00a0' })).data.request;
  expect(first).toMatchObject({ status: 'pending', values: { address: '1 Example Street Pune' } });
  expect(JSON.stringify(await rows(sql`select * from kyc_requests`))).not.toMatch(/Example|1990-04|X1234567/);

  expect((await decide(first.id, 'decline', { reason: 'other' })).code).toBe('KYC_NOTE_NEEDED');
  await decide(first.id, 'decline', { reason: 'address_unreadable', note: 'The date is\ncut off.' });
  expect(await stateOf(player)).toMatchObject({
    request: { status: 'declined', reason: 'address_unreadable', note: 'The date is cut off.' },
    keptFiles: expect.arrayContaining(['identityFront', 'identityBack']),
  });

  const noIdentity = { identityFront: undefined, identityBack: undefined };
  expect((await sendKyc(player, { ...noIdentity, addressProof: undefined })).code).toBe('FILE_MISSING');
  const second = (await sendKyc(player, { ...noIdentity, addressProof: await picture() })).data.request;
  expect(second.files).toEqual({
    ...first.files,
    addressProof: expect.objectContaining({ contentType: 'image/png' }),
  });
  expect((await decide(second.id, 'approve')).data).toMatchObject({
    status: 'approved',
    age: 40,
    decidedBy: 'admin',
    history: [{ id: first.id, status: 'declined' }],
  });
  expect((await sendKyc(player)).code).toBe('KYC_ALREADY_VERIFIED');
  expect(await noticesOf(player)).toEqual(['KYC_APPROVED', 'KYC_DECLINED']);
  expect((await player.ok('get', '/profile/data')).identityChecks).toHaveLength(2);
});

test('of forms sent together one is kept, and of decisions made together one stands', async () => {
  const player = await registeredPlayer(server);
  const sent = await Promise.all([sendKyc(player), sendKyc(player), sendKyc(player)]);
  expect(sent.map(({ code = 'ok' }) => code).sort()).toEqual(['KYC_ALREADY_SENT', 'KYC_ALREADY_SENT', 'ok']);
  expect(await rows(sql`select id from uploads where player_id = ${player.id}`)).toHaveLength(3);

  const { id } = (await stateOf(player)).request;
  const decided = await Promise.all([
    decide(id, 'approve'),
    decide(id, 'decline', { reason: 'underage' }),
    decide(id, 'approve'),
  ]);
  expect(decided.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await noticesOf(player)).toHaveLength(1);
});

test.each([
  ['alpha', ['open', 'open', 'KYC_REQUIRED']],
  ['strict', ['KYC_REQUIRED', 'KYC_REQUIRED', 'KYC_REQUIRED']],
])('on %s an unverified player meets %j, until approved', async (brandId, locks) => {
  const player = await registeredPlayer(server, { brandId });
  expect(await locksOf(player, brandId)).toEqual(locks);
  const { id } = (await sendKyc(player)).data.request;
  expect(await locksOf(player, brandId)).toEqual(locks.map((lock) => lock.replace('REQUIRED', 'PENDING')));
  await decide(id, 'approve');
  expect(await locksOf(player, brandId)).toEqual(['open', 'open', 'open']);
  await decide(id, 'revoke', { reason: 'Your name has changed.' });
  expect(await locksOf(player, brandId)).toEqual(locks);
});

test('a standard play-money brand without the feature locks nothing', async () => {
  expect(await locksOf(await registeredPlayer(server, { brandId: 'bare' }), 'bare')).toEqual([
    'open',
    'open',
    'open',
  ]);
});

test('a bet on a strict brand is refused with the way to unlock it', async () => {
  const player = await registeredPlayer(server, { brandId: 'strict' });
  const bet = betOn((await server.createMatch()).markets[0]!, 0, 'back', 2, 10);
  expect((await player.post('/bet/match/odds', bet)).body).toMatchObject({
    code: 'KYC_REQUIRED',
    params: { unlockAt: '/kyc' },
  });
  await verify(server, player);
  expect((await player.post('/bet/match/odds', bet)).status).toBe(200);
});

test('the queue pages oldest first, and counts by brand', async () => {
  const ids: number[] = [];
  for (let count = 0; count < 3; count++)
    ids.push((await sendKyc(await registeredPlayer(server, { brandId: 'queue' }))).data.request.id);
  const staff = await server.staff();
  const first = await staff.ok('get', '/admin/kyc?status=pending&brandId=queue&limit=2');
  const rest = await staff.ok(
    'get',
    `/admin/kyc?status=pending&brandId=queue&limit=2&cursor=${first.nextCursor}`,
  );
  expect([[...first.items, ...rest.items].map(({ id }) => id), rest.nextCursor]).toEqual([ids, null]);
  expect(await staff.ok('get', '/admin/kyc/count?brandId=queue')).toEqual({ count: 3 });
});

test('an approval ends with its document, and an unread request after 30 days', async () => {
  const [holder, waiter, lasting] = [
    await registeredPlayer(server),
    await registeredPlayer(server),
    await verifiedPlayer(server),
  ];
  await decide((await sendKyc(holder, { documentExpiry: dayIn(0) })).data.request.id, 'approve');
  const unread = (await sendKyc(waiter)).data.request.id;
  const verified = async () => [
    ...(await server.services.kyc.verifiedAmong(server.database.db, [holder.id, waiter.id, lasting.id])),
  ];

  await server.clock.jump(DAY_MS / 2 - 1000);
  expect(await verified()).toEqual([holder.id, lasting.id]);
  await server.clock.jump(1000);
  expect(await verified()).toEqual([lasting.id]);
  expect((await stateOf(holder)).request).toMatchObject({ status: 'expired', reason: 'document_expired' });
  expect((await sendKyc(holder)).data.request.status).toBe('pending');
  expect(await noticesOf(holder)).toEqual(['KYC_APPROVED', 'KYC_EXPIRED']);

  await server.clock.jump(30 * DAY_MS);
  expect((await decide(unread, 'approve')).code).toBe('KYC_WRONG_STATUS');
  expect((await (await server.staff()).ok('get', `/admin/kyc/${unread}`)).reason).toBe('not_reviewed');
  expect(await noticesOf(waiter)).toEqual(['KYC_EXPIRED']);
});

test('with real money a standard brand verifies before play too', async () => {
  await server.restart({
    brands: [...BRANDS, testBrand('real', { moneyMode: 'real', currency: 'EUR', gateways: [] })],
  });
  const player = await registeredPlayer(server, { brandId: 'real' });
  expect(await locksOf(player, 'real')).toEqual(['KYC_REQUIRED', 'KYC_REQUIRED', 'KYC_REQUIRED']);
});

test('sample players are made once, only on request and only with play money', async () => {
  const ensure = () => server.services.kyc.ensureSamplePlayers(server.services.identity.accounts);
  expect(await rows(sql`select id from players where username = 'sample'`)).toEqual([]);
  const { password, brandIds } = await ensure();
  expect(brandIds.sort()).toEqual(['alpha', 'bare', 'queue', 'strict']);

  // A start on PostgreSQL closes them.
  if (server.database.kind === 'embedded') await server.restart();
  expect((await ensure()).password).toBe(password);
  const visitor = server.visitor('strict');
  const sample = visitor.as((await visitor.ok('post', '/login', { username: 'sample', password })).token);
  expect((await sample.ok('get', '/profile')).wallet.balance).toBe(10_000);
  expect((await stateOf(sample)).request.status).toBe('approved');

  await sample.ok('post', '/update-password', {
    oldPassword: password,
    newPassword: 'An0ther!one',
    confirmPassword: 'An0ther!one',
  });
  expect((await ensure()).brandIds.sort()).toEqual(['alpha', 'bare', 'queue']);
  expect(await server.audit()).toEqual([]);
});

test('dates and document numbers are read in any digits, and lengths as they are seen', async () => {
  const player = await registeredPlayer(server);
  expect((await sendKyc(player, { fullName: 'कि'.repeat(101) })).code).toBe('KYC_FIELD_TOO_LONG');
  const names = { fullName: 'कि'.repeat(100), address: '१२ शिवाजी मार्ग' };
  const typed = { dateOfBirth: '१९९०-०४-१२', documentExpiry: '٢٠٩٩-١٢-٣١', documentNumber: 'X১২৩\u200e৪' };
  expect((await sendKyc(player, { ...names, ...typed })).data.request.values).toEqual({
    ...names,
    dateOfBirth: '1990-04-12',
    documentExpiry: '2099-12-31',
    documentNumber: 'X1234',
  });
});

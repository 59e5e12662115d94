import { sql } from 'kysely';
import {
  ADMIN_PASSWORD,
  authenticatorCode,
  type Client,
  picture,
  signInStaff,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
let admin: Client;
beforeAll(async () => {
  server = await startTestServer();
  admin = await server.staff();
});
afterAll(() => server.stop());

const login = (username: string, password: string, code?: string) =>
  server.visitor().post('/admin/login', { username, password, code });
const logOf = async (query: string, reader = admin) => (await reader.ok('get', `/admin/log?${query}`)).items;

async function hire(username: string, roles: string[], brandIds: string[] | null = null) {
  const { account, password } = await admin.ok('post', '/admin/staff', { username, roles, brandIds });
  return Object.assign(server.visitor().as((await login(username, password)).data.token), {
    id: account.id,
    password,
  });
}

describe('accounts', () => {
  test('a change of roles or brands applies to the next request, and disabling ends the session', async () => {
    const ines = await hire('Ines', ['support']);
    expect((await ines.get('/admin/reports/daily')).code).toBe('FORBIDDEN');
    await admin.ok('post', `/admin/staff/${ines.id}`, { roles: ['support', 'finance'], brandIds: ['beta'] });
    expect(
      (await ines.ok('get', '/admin/reports/daily')).books[0].brands.map(({ brandId }) => brandId),
    ).toEqual(['beta']);

    await admin.ok('post', `/admin/staff/${ines.id}`, { isDisabled: true });
    expect([(await ines.get('/admin/me')).status, (await login('ines', ines.password)).code]).toEqual([
      401,
      'INVALID_CREDENTIALS',
    ]);
    await admin.ok('post', `/admin/staff/${ines.id}`, { isDisabled: false });
    expect([(await ines.get('/admin/me')).status, (await login('ines', ines.password)).status]).toEqual([
      401, 200,
    ]);
  });

  test.each([
    [{ username: ' ADMIN ' }, /already exists/],
    [{ username: 'a b' }, /username/],
    [{ roles: [] }, /roles/],
    [{ brandIds: ['gamma'] }, /no brand "gamma"/],
  ])('%j is refused by name', async (change, cause) => {
    const { body } = await admin.post('/admin/staff', {
      username: 'new',
      roles: ['support'],
      brandIds: null,
      ...change,
    });
    expect(body.message).toMatch(cause);
  });

  test('the last admin stays, even when two remove each other at once', async () => {
    for (const change of [{ isDisabled: true }, { roles: ['finance'] }, { brandIds: ['alpha'] }])
      expect((await admin.post('/admin/staff/1', change)).code).toBe('STAFF_LAST_ADMIN');

    const other = await hire('second', ['admin']);
    const answers = await Promise.all([
      admin.post(`/admin/staff/${other.id}`, { roles: ['support'] }),
      other.post('/admin/staff/1', { roles: ['support'] }),
    ]);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    if (answers[1].status === 200) await other.ok('post', '/admin/staff/1', { roles: ['admin'] });
  });

  test("changing one's password needs the old one, and ends one's other sessions", async () => {
    const tom = await hire('tom', ['trader']);
    const elsewhere = server.visitor().as((await login('tom', tom.password)).data.token);
    const change = (password: string, newPassword = 'a long new phrase') =>
      tom.post('/admin/me/password', { password, newPassword });
    expect([(await change('wrong')).code, (await change(tom.password, 'short')).code]).toEqual([
      'STAFF_PASSWORD_WRONG',
      'INVALID_REQUEST',
    ]);
    await change(tom.password);
    expect([(await tom.get('/admin/me')).status, (await elsewhere.get('/admin/me')).status]).toEqual([
      200, 401,
    ]);
    expect((await login('tom', tom.password)).code).toBe('INVALID_CREDENTIALS');
    expect((await login('tom', 'a long new phrase')).status).toBe(200);
  });

  test('an authenticator code counts once, is guessed 10 times at most, and an admin can turn it off', async () => {
    const uma = await hire('uma', ['finance']);
    const { secret } = await uma.ok('post', '/admin/me/two-factor/start', { password: uma.password });
    const code = () => authenticatorCode(secret, server.clock.now());
    await uma.ok('post', '/admin/me/two-factor/confirm', { code: code() });
    expect(JSON.stringify((await sql`select * from staff`.execute(server.database.db)).rows)).not.toContain(
      secret,
    );
    expect([
      (await login('uma', uma.password)).code,
      (await login('uma', uma.password, code())).code,
    ]).toEqual(['STAFF_CODE_NEEDED', 'STAFF_CODE_WRONG']);

    await server.clock.jump(30_000);
    const spaced = code().replace(/^.../, '$& ');
    const both = await Promise.all([login('uma', uma.password, spaced), login('uma', uma.password, spaced)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 400]);
    const guesses = [];
    for (let count = 0; count < 9; count++) guesses.push((await login('uma', uma.password, 'nothing')).code);
    expect(guesses).toEqual([...Array(8).fill('STAFF_CODE_WRONG'), 'RATE_LIMITED']);

    await admin.ok('post', `/admin/staff/${uma.id}/reset-two-factor`);
    expect([(await uma.get('/admin/me')).status, (await login('uma', uma.password)).status]).toEqual([
      401, 200,
    ]);
  });

  test('a recovery code signs its owner in once, however it is typed, until it is replaced', async () => {
    const rita = await hire('rita', ['support']);
    const { password } = rita;
    const { secret } = await rita.ok('post', '/admin/me/two-factor/start', { password });
    const code = authenticatorCode(secret, server.clock.now());
    const { recoveryCodes: codes } = await rita.ok('post', '/admin/me/two-factor/confirm', { code });
    const stored = sql<{
      code_hash: string;
    }>`select code_hash from staff_recovery_codes where staff_id = ${rita.id}`;
    const hashes = async () => (await stored.execute(server.database.db)).rows.map((row) => row.code_hash);
    expect(await hashes()).toEqual(Array(10).fill(expect.stringMatching(/^[\da-f]{64}$/)));

    expect((await login('rita', 'wrong', codes[0])).code).toBe('INVALID_CREDENTIALS');
    const typed = ` ${codes[0].toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l')} `;
    const both = await Promise.all([login('rita', password, typed), login('rita', password, typed)]);
    expect(both.map(({ code }) => code).sort()).toEqual(['STAFF_RECOVERY_CODE_WRONG', undefined]);
    expect((await rita.ok('get', '/admin/me')).recoveryCodesLeft).toBe(9);

    const renew = (proof: object) => rita.post('/admin/me/two-factor/recovery-codes', { password, ...proof });
    expect((await renew({ code: codes[1], password: 'wrong' })).code).toBe('STAFF_PASSWORD_WRONG');
    const { recoveryCodes: renewed } = (await renew({ code: codes[1] })).data;
    expect((await login('rita', password, codes[2])).code).toBe('STAFF_RECOVERY_CODE_WRONG');
    const log = await logOf('search=recovery');
    expect(log.filter(({ outcome }) => outcome === 'done').map(({ action }) => action)).toEqual([
      "Replace one's own recovery codes",
      'Sign in with a recovery code',
    ]);
    expect(JSON.stringify(log)).not.toContain(codes[1]);

    await rita.ok('post', '/admin/me/two-factor/stop', { password, code: renewed[0] });
    expect([await hashes(), (await renew({ code: renewed[1] })).code]).toEqual([[], 'STAFF_TWO_FACTOR_OFF']);
  });
});

describe('the log', () => {
  test('says who did what to whom and why, and how it ended', async () => {
    const [vic, player] = [await hire('vic', ['finance'], ['alpha']), await server.demoPlayer('alpha')];
    const path = `/admin/players/${player.id}`;
    await vic.post(`${path}/adjustments`, { amount: 5, reason: 'Refund to 4111 1111 1111 1111' });
    await vic.post(`${path}/adjustments`, { amount: -50_000, reason: 'Too much' });
    await vic.post(`${path}/block`);
    for (const view of [path, path, `${path}/statement`, `${path}/statement/export`]) await vic.get(view);

    const entries = await logOf('search=vic');
    expect(entries.map(({ target, outcome }) => `${target} ${outcome}`).reverse()).toEqual([
      'POST /admin/staff done',
      'POST /admin/login done',
      `POST ${path}/adjustments done`,
      `POST ${path}/adjustments ADJUSTMENT_TOO_LARGE`,
      'POST /admin/players/:id/block FORBIDDEN',
      `GET ${path} done`,
      `GET ${path}/statement/export done`,
    ]);
    expect(entries.at(-3)).toMatchObject({
      username: 'vic',
      at: server.clock.date().toISOString(),
      address: '127.0.0.1',
      brandId: 'alpha',
      playerId: player.id,
      details: '{"amount":5}',
      reason: 'Refund to …1111',
    });
    expect(await logOf(`playerId=${player.id}&kind=refusals`)).toHaveLength(1);
    expect(await logOf(`playerId=${player.id}&kind=views`)).toHaveLength(2);
    expect(await logOf('to=2030-05-31')).toEqual([]);
    expect(await logOf('search=vic', await hire('wes', ['compliance'], ['beta']))).toEqual([]);
  });

  test('holds no password, keeps a formula as text in its export, and cannot be changed', async () => {
    await login('a password typed as a name', 'x');
    await admin.post(`/admin/players/${(await server.demoPlayer()).id}/block`, { reason: '=HYPERLINK("x")' });
    const { body } = await admin.get('/admin/log/export');
    expect(body).toContain(`,"'=HYPERLINK(""x"")",`);
    expect(body).not.toMatch(new RegExp(`${ADMIN_PASSWORD}|a long new phrase|typed as a name`));
    for (const table of ['staff_log', 'staff_log_outcomes'])
      for (const statement of [`delete from ${table}`, `update ${table} set id = default`])
        await expect(sql.raw(statement).execute(server.database.db)).rejects.toThrow(/append/i);
  });
});

describe('brand pictures', () => {
  const upload = (file: Buffer) =>
    admin.postForm('/admin/brands/alpha/pictures', { kind: 'logo', picture: file });

  test('are redrawn, served to anyone, and dropped after a day unless in use', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><script>alert(1)</script><path d="M0 0h40v10z"/></svg>';
    const [used, unused] = [
      (await upload(Buffer.from(svg))).data.url,
      (await upload(await picture())).data.url,
    ];
    await admin.ok('post', '/admin/brands/alpha/settings', { logoUrl: used });
    const served = await server.visitor().send('GET', used);
    expect([served.headers['content-type'], served.bytes.toString('latin1', 8, 12)]).toEqual([
      'image/webp',
      'WEBP',
    ]);
    const elsewhere = await server
      .visitor('alpha')
      .get('/getAppDetails', { origin: 'http://alpha.localhost' });
    expect(elsewhere.data.LOGO_URL).toBe(server.url('alpha') + used);

    await server.clock.jump(25 * 3_600_000);
    admin = await server.staff();
    expect((await upload(Buffer.from('not a picture'))).code).toBe('BRAND_PICTURE_INVALID');
    expect([
      (await server.visitor().send('GET', used)).status,
      (await server.visitor().send('GET', unused)).status,
    ]).toEqual([200, 404]);
  });
});

test('once any brand runs real money, staff can do nothing before they set up an authenticator', async () => {
  const xan = await hire('xan', ['support'], ['alpha']);
  await server.restart({
    brands: [
      testBrand('alpha'),
      testBrand('beta'),
      testBrand('real', { currency: 'EUR', moneyMode: 'real' }),
    ],
  });
  expect((await xan.get('/admin/players')).code).toBe('STAFF_TWO_FACTOR_REQUIRED');
  expect(
    (
      await server
        .visitor()
        .as(await signInStaff(server, 'xan', xan.password))
        .get('/admin/players')
    ).status,
  ).toBe(200);
});

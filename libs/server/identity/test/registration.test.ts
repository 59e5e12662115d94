import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { moneyOf, ROOT, type TestServer } from '@pavilion/testing-server';
import {
  codesOf,
  loggedIn,
  newForm,
  PASSWORD,
  registered,
  startAccountsServer,
} from '@pavilion/testing-server/accounts';
import { sql } from 'kysely';

// The forms are held to the same table.
const BOUNDARIES: Record<'classic' | 'newer', [string, string, string | null][]> = JSON.parse(
  readFileSync(join(ROOT, 'libs/shared/contract/accounts/test/boundaries.json'), 'utf8'),
);

let server: TestServer;
beforeAll(async () => void (server = await startAccountsServer()));
afterAll(() => server.stop());

const register = (differences: object, brand = 'plain') =>
  server.visitor(brand).post('/register', newForm(differences));

describe.each([
  ['classic', 'plain'],
  ['newer', 'newer'],
] as const)('the %s rules', (form, brand) => {
  test.each(BOUNDARIES[form])('%s %j', async (field, value, message) => {
    const { status, body, code } = await register({ [field]: value }, brand);
    // A code of the right shape must also be somebody's, which the form cannot know.
    if (field === 'agent_code' && value && !message) return expect(code).toBe('AGENT_CODE_UNKNOWN');
    expect([status, body.message ?? null]).toEqual([message ? 400 : 200, message]);
  });
});

test.each([
  ['/login', { username: ' ', password: 'x' }, 'Username cannot be empty'],
  ['/login', { username: 'asha' }, 'Password cannot be empty'],
  ['/sendOtpToMobile', { country_code: '91' }, 'Please enter mobile number'],
  ['/forgot-password', { phone: '12', countryCode: '33' }, 'Please enter mobile number'],
  ['/reset-password', { otp: '', password: PASSWORD }, 'All fields are mandatory'],
  ['/reset-password', { otp: '123456', password: '' }, 'All fields are mandatory'],
  ['/register', newForm({ name: 'A\u0000B' }), 'Use one line of plain text.'],
  ['/register', newForm({ name: `A${'\u0316'.repeat(128)}` }), 'Max 16 characters allowed'],
  ['/register', newForm({ typeId: 1 }), expect.stringContaining('typeId')],
  ['/register', newForm({ username: ['asha'] }), expect.stringContaining('username')],
])('%s refuses %j', async (path, body, message) => {
  expect(await server.visitor('plain').post(path, body)).toMatchObject({ status: 400, body: { message } });
});

test('the classic form needs an email only once staff require it', async () => {
  const requireEmail = async (emailRequired: boolean) =>
    (await server.staff()).ok('post', '/admin/brands/plain/settings', { emailRequired });
  await requireEmail(true);
  expect((await register({ email: undefined })).code).toBe('EMAIL_EMPTY');
  await requireEmail(false);
  expect((await register({ email: undefined })).status).toBe(200);
});

test.each([
  ['33', '06 12 34 56 78', '+33612345678'],
  ['+33', '06.12.34.56.79', '+33612345679'],
  ['33', '+33 (0)6 12 34 56 80', '+33612345680'],
  ['33', '0033 6 12 34 56 81', '+33612345681'],
  ['34', '612 34 56 78', '+34612345678'],
  ['+34', '34 612-345-679', '+34612345679'],
  ['39', '312 345 6789', '+393123456789'],
  ['39', '393 123 4567', '+393931234567'],
  ['39', '\u202a+39 333 1234567\u202c', '+393331234567'],
  ['91', '098765 43210', '+919876543210'],
  ['९१', '९८७६५ ४३२१२', '+919876543212'],
  ['91', '৯৮৭৬৫৪৩২১৩', '+919876543213'],
  ['33', '٠٦١٢٣٤٥٦٨٢', '+33612345682'],
  [91, 9123456789, '+919123456789'],
  ['+91', '91 98765-43211', '+919876543211'],
])('registers %s %j as %s, once', async (country_code, mobile, stored) => {
  const { client } = await registered(server.visitor('plain'), { country_code, mobile });
  expect((await client.ok('get', '/profile')).mobile).toBe(stored);
  expect((await register({ country_code: stored.slice(1, 3), mobile: stored.slice(3) })).code).toBe(
    'PHONE_TAKEN',
  );
});

test.each([
  ['texted', '91', '987654321', 'PHONE_INVALID'],
  ['texted', '91', '9876543210', undefined],
  ['texted', '91', '+91 098765 43210', undefined],
  ['texted', '91', '98765432101', 'PHONE_INVALID'],
  ['texted', '33', '612345678', 'PHONE_COUNTRY'],
  ['plain', '33', '61234567', 'PHONE_INVALID'],
  ['plain', '33', '6123x45678', 'PHONE_INVALID'],
  ['plain', '49', '30123456789012', 'PHONE_INVALID'],
  ['plain', '1', '202 555 0142', 'PHONE_COUNTRY'],
  ['plain', '1', '416 555 0142', undefined],
  ['plain', '971', '50 123 4567', 'PHONE_COUNTRY'],
])('%s answers +%s %s with %s', async (brand, country_code, mobile, code) => {
  expect((await server.visitor(brand).post('/sendOtpToMobile', { country_code, mobile })).code).toBe(code);
});

test('a username is unique in its brand, whatever its case or spaces', async () => {
  const { mobile } = await registered(server.visitor('plain'), { username: 'Big Hitter' });
  expect((await register({ username: '  big  HITTER ' })).code).toBe('USERNAME_TAKEN');
  expect((await register({ username: 'Big Hitter', mobile }, 'newer')).status).toBe(200);
  expect(
    (await server.visitor('plain').post('/login', { username: ' BIG hitter', password: PASSWORD })).status,
  ).toBe(200);
});

test('a name and an email are stored without what is invisible', async () => {
  const typed = { name: '\u202aमीरा\u200b ', email: 'mee\u200bra@example.com\u2060' };
  const { client } = await registered(server.visitor('plain'), typed);
  expect(await client.ok('get', '/profile')).toMatchObject({ name: 'मीरा', email: 'meera@example.com' });
});

test('an account with an email that is now refused still signs in', async () => {
  const player = await registered(server.visitor('plain'));
  await sql`update players set email = 'a..b@example.com' where id = ${player.id}`.execute(
    server.database.db,
  );
  const client = await loggedIn(server.visitor('plain'), player);
  expect((await client.ok('get', '/profile')).email).toBe('a..b@example.com');
});

test('where no code is asked for, the first step says that a number has an account', async () => {
  const visitor = server.visitor('plain');
  const form = newForm();
  expect(await visitor.ok('post', '/sendOtpToMobile', form)).toEqual({ delivery: 'none' });
  expect(await visitor.ok('post', '/register/status', form)).toEqual({ status: 'free' });
  await visitor.ok('post', '/register', form);
  expect((await visitor.post('/sendOtpToMobile', form)).code).toBe('PHONE_TAKEN');
  expect(await visitor.ok('post', '/register/status', form)).toEqual({ status: 'taken' });
  expect((await visitor.post('/register', form)).code).toBe('PHONE_TAKEN');
});

test('concurrent registrations make one account', async () => {
  expect(await codesOf(5, () => register({ username: 'Racer' }))).toEqual({ ok: 1, USERNAME_TAKEN: 4 });
  expect(await codesOf(5, () => register({ mobile: '9000000001' }))).toEqual({ ok: 1, PHONE_TAKEN: 4 });
});

test('a player starts with nothing and a guest with 10,000, where there is a demo', async () => {
  const { client } = await registered(server.visitor('plain'));
  expect(await moneyOf(client)).toEqual({ cash: 0, balance: 0, exposure: 0 });
  expect(await moneyOf(await server.demoPlayer('plain'))).toEqual({
    cash: 10_000,
    balance: 10_000,
    exposure: 0,
  });
  expect((await server.visitor('newer').post('/login/demo')).code).toBe('DEMO_UNAVAILABLE');
  expect(await server.audit()).toEqual([]);
});

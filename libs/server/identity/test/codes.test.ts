import { jest } from '@jest/globals';
import { SmsRecipientError } from '../src';
import { rowsOf } from '@pavilion/database';
import { startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';
import {
  challengeOf,
  codesOf,
  from,
  loggedIn,
  MINUTE,
  newForm,
  registered,
  startAccountsServer,
  statusesOf,
} from '@pavilion/testing-server/accounts';
import { sql } from 'kysely';

let server: TestServer;
beforeAll(async () => void (server = await startAccountsServer()));
afterAll(() => server.stop());

const NEW_PASSWORD = 'a new password';

async function verification(form = newForm(), headers = {}) {
  const visitor = server.visitor('texted');
  const sent = await visitor.post('/sendOtpToMobile', form, headers);
  const use = (otp: string, browser: object) =>
    visitor.post('/mobileVerification', { ...form, otp }, { ...browser });
  return { ...challengeOf(server, sent), sent, use, form, visitor };
}

async function reset(phone?: string) {
  const visitor = server.visitor('plain');
  const sent = await visitor.post('/forgot-password', {
    phone: phone ?? (await registered(visitor)).mobile,
    countryCode: '+91',
  });
  const use = (otp: string, browser: object, password = NEW_PASSWORD) =>
    visitor.post('/reset-password', { otp, password }, { ...browser });
  return { ...challengeOf(server, sent), sent, use, visitor };
}

describe.each([
  ['verification', verification],
  ['reset', reset],
])('a %s code', (_name, ask) => {
  test('is in no reply and no table, and its cookie is HttpOnly', async () => {
    const { sent, otp } = await ask();
    const stored = JSON.stringify(await rowsOf(server.database.db, sql`select * from otp_challenges`));
    expect(otp).toMatch(/^\d{6}$/);
    expect(JSON.stringify([sent.body, sent.headers]) + stored).not.toContain(otp);
    expect(stored).not.toContain(sent.data.challengeId);
    expect(sent.headers['set-cookie'][0]).toContain('HttpOnly');
  });

  test('is useless from another browser, and works by header from another domain', async () => {
    const [other, mine] = [await ask(), await ask()];
    expect((await mine.use(mine.otp, {})).code).toBe('OTP_EXPIRED');
    expect((await mine.use(mine.otp, other.browser)).status).toBe(400);
    expect((await mine.use(mine.otp, { 'X-Challenge-Id': mine.sent.data.challengeId })).status).toBe(200);
  });

  test('works once, even when sent several times at once', async () => {
    const { use, otp, browser } = await ask();
    expect(await codesOf(3, () => use(otp, browser))).toEqual({ ok: 1, OTP_EXPIRED: 2 });
  });

  test('is read in the digits of any script', async () => {
    const { use, otp, browser } = await ask();
    expect(
      (
        await use(
          otp.replace(/\d/g, (digit) => '০১২৩৪৫৬৭৮৯'.charAt(+digit)),
          browser,
        )
      ).status,
    ).toBe(200);
  });

  test('lasts ten minutes', async () => {
    const [early, late] = [await ask(), await ask()];
    await server.clock.jump(10 * MINUTE - 1);
    expect((await early.use(early.otp, early.browser)).status).toBe(200);
    await server.clock.jump(1);
    expect((await late.use(late.otp, late.browser)).code).toBe('OTP_EXPIRED');
  });

  test('survives four wrong tries, and not five', async () => {
    const [lucky, spent] = [await ask(), await ask()];
    expect(await codesOf(4, () => lucky.use(lucky.wrong, lucky.browser))).toEqual({ OTP_WRONG: 4 });
    expect((await lucky.use(lucky.otp, lucky.browser)).status).toBe(200);
    expect(await codesOf(5, () => spent.use(spent.wrong, spent.browser))).toEqual({ OTP_WRONG: 5 });
    expect((await spent.use(spent.otp, spent.browser)).code).toBe('OTP_EXPIRED');
  });
});

test('registration needs this number verified in this browser, and keeps the proof through a refusal', async () => {
  const { visitor, form, use, otp, browser } = await verification();
  expect((await visitor.post('/register', form, browser)).code).toBe('PHONE_NOT_VERIFIED');
  await use(otp, browser);
  expect((await visitor.post('/register', form)).code).toBe('PHONE_NOT_VERIFIED');
  expect((await visitor.post('/register', newForm(), browser)).code).toBe('PHONE_NOT_VERIFIED');
  const { token } = (await visitor.post('/register', form, browser)).data;
  expect((await visitor.as(token).ok('get', '/profile')).isMobileVerified).toBe(true);

  const next = await verification();
  await next.use(next.otp, next.browser);
  expect(
    (await visitor.post('/register', { ...next.form, username: form.username }, next.browser)).code,
  ).toBe('USERNAME_TAKEN');
  expect((await visitor.post('/register', next.form, next.browser)).status).toBe(200);

  const again = await verification(form);
  expect((await again.use(again.otp, again.browser)).code).toBe('PHONE_TAKEN');
});

test('a repeated registration is told that the account exists, and nobody else is', async () => {
  const { visitor, form, use, otp, browser } = await verification();
  const statusFor = async (headers?: object) =>
    (await visitor.post('/register/status', form, { ...headers })).data.status;
  expect(await statusFor(browser)).toBe('unverified');
  await use(otp, browser);
  expect(await statusFor(browser)).toBe('free');
  expect(await codesOf(3, () => visitor.post('/register', form, browser))).toEqual({ ok: 1, PHONE_TAKEN: 2 });
  expect((await visitor.post('/register', { ...form, username: 'another' }, browser)).code).toBe(
    'PHONE_TAKEN',
  );
  expect(await statusFor(browser)).toBe('taken');

  const stranger = await verification(form);
  expect(await statusFor(stranger.browser)).toBe('unverified');
  expect((await visitor.post('/register', form, stranger.browser)).code).toBe('PHONE_NOT_VERIFIED');
});

test('only the browser that reset a password can ask what became of it', async () => {
  const player = await registered(server.visitor('plain'));
  const [other, mine] = [await reset(player.mobile), await reset(player.mobile)];
  const askFrom = async (browser: object) =>
    (await mine.visitor.post('/reset-password/status', {}, { ...browser })).data.username;
  expect(await askFrom(mine.browser)).toBeNull();
  await mine.use(mine.otp, mine.browser);
  expect([await askFrom(mine.browser), await askFrom(other.browser), await askFrom({})]).toEqual([
    player.username,
    null,
    null,
  ]);
  expect((await mine.use(mine.otp, mine.browser, 'a third password')).code).toBe('OTP_EXPIRED');
  expect((await other.use(other.otp, other.browser)).code).toBe('OTP_EXPIRED');
});

test('a blocked player is pointed to support once their code is right', async () => {
  const player = await registered(server.visitor('plain'));
  await (await server.staff()).ok('post', `/admin/players/${player.id}/block`, { reason: 'A test' });
  const { use, otp, wrong, browser, visitor } = await reset(player.mobile);
  expect((await use(wrong, browser)).code).toBe('OTP_WRONG');
  expect((await visitor.post('/reset-password/status', {}, browser)).data).toEqual({ username: null });
  expect((await use(otp, browser)).body.message).toBe('This account is blocked. Please contact support.');
  expect((await visitor.post('/reset-password/status', {}, browser)).code).toBe('PLAYER_BLOCKED');
});

test('a verified number waits thirty minutes for its form', async () => {
  const { visitor, form, use, otp, browser } = await verification();
  await use(otp, browser);
  await server.clock.jump(30 * MINUTE);
  expect((await visitor.post('/register', form, browser)).code).toBe('PHONE_NOT_VERIFIED');
});

test('a code sent again replaces the first, in the language asked for', async () => {
  const first = await verification();
  const second = await verification(first.form, { ...first.browser, 'accept-language': 'fr' });
  expect(server.sms.at(-1)).toMatchObject({
    to: `+91${first.form.mobile}`,
    body: expect.stringContaining('vérification Texted'),
  });
  expect((await first.use(first.otp, first.browser)).code).toBe('OTP_EXPIRED');
  expect((await second.use(second.otp, second.browser)).status).toBe(200);
});

test('a reset ends every session, and a refused password does not spend its code', async () => {
  const player = await registered(server.visitor('plain'));
  const { use, otp, browser, visitor } = await reset(player.mobile);
  expect((await use(otp, browser, 'sevench')).code).toBe('PASSWORD_LENGTH');
  expect((await use(otp, browser)).data).toEqual({ username: player.username });
  expect((await visitor.post('/login', player)).code).toBe('INVALID_CREDENTIALS');
  expect(
    await statusesOf(player.client, await loggedIn(visitor, { ...player, password: NEW_PASSWORD })),
  ).toEqual([401, 200]);
});

test('an unknown number gets the same replies, and no message', async () => {
  const known = await reset();
  const messages = server.sms.length;
  const unknown = await reset('9000000000');
  expect(server.sms).toHaveLength(messages);
  expect(unknown.sent.data).toEqual({ ...known.sent.data, challengeId: expect.stringMatching(/^.{43}$/) });
  expect((await unknown.use(known.wrong, unknown.browser)).body).toEqual(
    (await known.use(known.wrong, known.browser)).body,
  );
});

test('one address cannot use up the codes of a number, and many can for only fifteen minutes', async () => {
  const form = newForm();
  const send = (address: string) => server.visitor('texted').post('/sendOtpToMobile', form, from(address));
  expect(await codesOf(12, () => send('203.0.113.1'))).toEqual({ ok: 4, RATE_LIMITED: 8 });
  expect(await codesOf(7, (index) => send(`198.51.100.${index}`))).toEqual({ ok: 6, RATE_LIMITED: 1 });
  await server.clock.jump(15 * MINUTE);
  expect((await send('203.0.113.2')).status).toBe(200);
});

test('a number that cannot be texted is named at registration, and not at a reset', async () => {
  const refuseNextMessage = () =>
    jest.spyOn(server.sms, 'push').mockImplementationOnce(() => {
      throw new SmsRecipientError('this test refuses the message');
    });
  const { visitor, form, use, otp, browser } = await verification();
  refuseNextMessage();
  expect((await visitor.post('/sendOtpToMobile', form, browser)).code).toBe('SMS_UNDELIVERABLE');
  expect((await use(otp, browser)).status).toBe(200);

  const logged = jest.spyOn(server.pavilion.platform.log, 'error').mockImplementation(() => undefined);
  refuseNextMessage();
  expect((await reset()).sent.status).toBe(200);
  expect(logged).toHaveBeenCalledTimes(1);
  jest.restoreAllMocks();
});

describe('while the SMS provider fails', () => {
  function startOutage() {
    jest.spyOn(server.pavilion.platform.log, 'error').mockImplementation(() => undefined);
    return jest.spyOn(server.sms, 'push').mockImplementation(() => {
      throw new Error('this test fails the message');
    });
  }
  afterEach(() => jest.restoreAllMocks());

  test('registration codes count against the address, and not the number', async () => {
    const form = newForm();
    const send = (address: string) => server.visitor('texted').post('/sendOtpToMobile', form, from(address));
    const outage = startOutage();
    for (let tries = 0; tries < 300; tries += 1)
      expect((await send('203.0.113.40')).code).toBe('SMS_UNAVAILABLE');
    expect((await send('203.0.113.40')).code).toBe('RATE_LIMITED');
    for (let tries = 0; tries < 25; tries += 1) await send('203.0.113.41');
    outage.mockRestore();
    expect(await codesOf(5, () => send('203.0.113.41'))).toEqual({ ok: 4, RATE_LIMITED: 1 });
  });

  test('reset codes are void and uncounted, alike for a number with no account', async () => {
    const visitor = server.visitor('plain');
    const { mobile } = await registered(visitor);
    async function ask(phone: string) {
      const sent = await visitor.post('/forgot-password', { phone, countryCode: '91' }, from('203.0.113.42'));
      // The code is withdrawn behind the reply, and this call waits its turn at the database.
      await visitor.post('/reset-password/status');
      return sent;
    }
    const outage = startOutage();
    const unsent = { 'X-Challenge-Id': (await ask(mobile)).data.challengeId };
    const otp = outage.mock.calls[0]![0].body.slice(0, 6);
    for (const phone of [mobile, '9000000002'])
      for (let tries = 0; tries < 5; tries += 1) expect((await ask(phone)).status).toBe(200);
    expect((await visitor.post('/reset-password', { otp, password: NEW_PASSWORD }, unsent)).code).toBe(
      'OTP_WRONG',
    );

    outage.mockRestore();
    const sent = challengeOf(server, await ask(mobile));
    expect(
      (await visitor.post('/reset-password', { otp: sent.otp, password: NEW_PASSWORD }, sent.browser)).status,
    ).toBe(200);
  });
});

test('a real-money brand does not start with codes going to the terminal', async () => {
  const brands = [testBrand('cash', { moneyMode: 'real', currency: 'EUR' })];
  await expect(startTestServer({ brands, smsDelivery: 'terminal' })).rejects.toThrow('needs an SMS provider');
});

import { jest } from '@jest/globals';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import { migrate } from '@pavilion/database';
import { openTestDatabase } from '@pavilion/testing-database';
import {
  bet,
  type Client,
  migrations,
  readSettings,
  registeredPlayer,
  settle,
  signInStaff,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { deposit } from '@pavilion/testing-server/cashier';
import { startSmtp } from '@pavilion/testing-server/smtp';
import { fedMatch, lastBet, place } from '@pavilion/testing-server/sportsbook';
import { sql } from 'kysely';
import { mailerFrom } from '../src';

const form = { name: 'Zoë', email: 'zoe@example.com', topic: 'bet', message: "It's <b>wrong</b>\n\t— 100%" };

let server: TestServer;
let smtp: Awaited<ReturnType<typeof startSmtp>>;
let staff: Client;
beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('beta'), testBrand('bare', { features: ['auth'] })],
    env: { ...smtp.env, MAIL_FROM: 'care@example.com, Beta = aide@example.fr' },
  });
});
afterAll(async () => {
  await server.stop();
  await smtp.close();
});
beforeEach(async () => {
  await server.clock.jump(HOUR_MS);
  staff = await server.staff();
  Object.assign(smtp, { refusal: 0, mail: [] });
});

const inbox = (query = '') => staff.ok('get', `/admin/contact-messages${query}`);
const visitorWrites = async (message: string, differences = {}, brandId = 'alpha', headers = {}) =>
  (await server.visitor(brandId).post('/contact', { ...form, message, ...differences }, headers)).data.id;

async function answer(id: number, reply = 'Here is why.', more = {}) {
  const afterId = (await inbox(`/${id}`)).messages.at(-1).id;
  await staff.ok('post', `/admin/contact-messages/${id}/reply`, { reply, afterId, ...more });
  await server.clock.advance(0);
}

describe('the contact form', () => {
  test("reaches staff as typed, newest first, with the sender's account if they were signed in", async () => {
    const player = await server.demoPlayer('beta');
    const first = await visitorWrites(form.message, {
      email: ' zoe\u200b@example.com ',
      playerId: player.id,
    });
    const second = await player.ok('post', '/contact/player', { ...form, language: 'fr' });

    const sentAt = server.clock.date().toISOString();
    const fromVisitor = {
      ...form,
      id: first,
      brandId: 'alpha',
      playerId: null,
      language: 'en',
      sentAt,
      closed: null,
    };
    const fromPlayer = { ...form, ...second, brandId: 'beta', playerId: player.id, language: 'fr', sentAt };
    const page = await inbox('?limit=1');
    expect(page.items).toMatchObject([fromPlayer]);
    expect((await inbox(`?limit=1&cursor=${page.nextCursor}`)).items).toMatchObject([fromVisitor]);
    expect((await inbox('?order=oldest')).items).toMatchObject([fromVisitor, fromPlayer]);
    expect((await inbox('?brandId=alpha')).items).toMatchObject([fromVisitor]);

    await staff.ok('post', `/admin/contact-messages/${second.id}/close`, { reason: 'Spam' });
    expect((await inbox('?status=closed')).items).toMatchObject([
      { ...fromPlayer, closed: { at: sentAt, by: 'admin', reason: 'Spam' } },
    ]);
    expect(await inbox('/count')).toEqual({ count: 1 });
    const own = await server.services.support.personalData.contactMessages(player.id);
    expect(own).toMatchObject([form]);
    expect(JSON.stringify([own, await player.ok('get', `/contact/threads/${second.id}`)])).not.toMatch(
      /Spam|admin/,
    );
  });

  test('counts a message that is sent again once, until staff close it', async () => {
    const [id, again] = await Promise.all([visitorWrites('Once'), visitorWrites('Once')]);
    expect([again, await visitorWrites('Once')]).toEqual([id, id]);
    expect(await visitorWrites('Twice')).not.toBe(id);
    await staff.ok('post', `/admin/contact-messages/${id}/close`, {});
    expect(await visitorWrites('Once')).not.toBe(id);
  });

  test.each([
    ['name', '  '],
    ['email', 'zoe@example'],
    ['email', undefined],
    ['email', 'zoe@example.com\r\nBcc: other@example.com'],
    ['topic', 'casino'],
    ['message', 'x'.repeat(5001)],
    ['message', 'a\0b'],
  ])('refuses a bad %s by name (%#)', async (field, value) => {
    const { body } = await server.visitor('alpha').post('/contact', { ...form, [field]: value });
    expect(body).toMatchObject({ code: 'INVALID_REQUEST', params: { field } });
  });

  test('takes ten an hour from one address, and none for a brand without the feature', async () => {
    const send = (brandId = 'alpha') =>
      server.visitor(brandId).post('/contact', { ...form, message: 'é'.repeat(5000) });
    for (let sent = 0; sent < 10; sent++) expect((await send()).status).toBe(200);
    expect((await send()).body).toMatchObject({ code: 'RATE_LIMITED', params: { seconds: 3600 } });
    expect((await send('bare')).code).toBe('FEATURE_DISABLED');
  });
});

describe("a player's thread", () => {
  test('carries only what is their own, as it stands now', async () => {
    const [player, rival] = [await registeredPlayer(server), await registeredPlayer(server)];
    const market = (await server.createMatch(['North', 'South'])).markets[0]!;
    const { betId } = await bet(player, market, 0, 'back', 2.5, 40);
    const rivals = await bet(rival, market, 0, 'lay', 2.5, 40);
    const round = await player.ok('post', '/casino/play', {
      gameId: 'mines',
      stake: 10,
      choice: { mines: 3 },
    });
    const paid = (await deposit(player)).data;
    const ask = (kind: string, id: number, asker = player) =>
      asker.post('/contact/player', { topic: 'bet', message: 'Why?', about: { kind, id } });
    const factsOf = async (kind: string, id: number) =>
      (await inbox(`/${(await ask(kind, id)).data.id}`)).subject.facts;

    await settle(staff, market, 0);
    expect(await factsOf('exchange_bet', betId)).toMatchObject({
      picks: [{ event: 'North v South', market: { name: 'Match Odds' }, selection: 'North' }],
      side: 'back',
      odds: 2.5,
      amount: 40,
      profit: 60,
    });
    expect(await factsOf('round', round.roundId)).toMatchObject({
      gameId: 'mines',
      amount: 10,
      status: 'open',
    });
    expect(await factsOf('deposit', paid.id)).toMatchObject({ amount: 500, status: 'pending' });
    await place(player, 5, [(await fedMatch(server)).leg(0)]);
    const { id: slipId } = await lastBet(player);
    expect(await factsOf('sportsbook_bet', slipId)).toMatchObject({ picks: { length: 1 }, amount: 5 });
    const refusals = [
      await ask('exchange_bet', rivals.betId),
      await ask('withdrawal', paid.id),
      await ask('round', round.roundId, rival),
      await ask('deposit', 2 ** 40, rival),
      await ask('sportsbook_bet', slipId, rival),
    ];
    expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill('SUBJECT_NOT_FOUND'));
  });

  test('is answered with a notification and no mail, and opens again when they write back', async () => {
    const player = await registeredPlayer(server);
    const { id } = await player.ok('post', '/contact/player', { topic: 'account', message: 'Hello' });
    expect(await inbox(`/${id}`)).toMatchObject({ name: 'Asha Rao', email: null });
    await answer(id, 'Hello, Asha.', { close: true });

    expect(smtp.mail).toEqual([]);
    expect((await player.ok('get', '/notifications')).items).toMatchObject([
      { code: 'SUPPORT_REPLIED', link: `/messages/${id}` },
    ]);
    expect((await player.ok('get', '/contact/threads')).items).toMatchObject([
      { status: 'closed', hasUnread: true },
    ]);
    const { messages } = await player.ok('get', `/contact/threads/${id}`);
    expect((await player.ok('get', '/contact/threads')).items[0].hasUnread).toBe(false);
    expect(JSON.stringify(await staff.ok('get', '/admin/log'))).not.toContain('Hello, Asha.');

    const thank = (afterId: number) =>
      player.ok('post', `/contact/threads/${id}`, { message: 'Thanks', afterId });
    const [first] = await Promise.all([thank(messages[1].id), thank(messages[1].id)]);
    await thank(first.messages[2].id);
    expect(await inbox(`/${id}`)).toMatchObject({
      status: 'open',
      closed: null,
      messages: [
        { author: null },
        { author: 'admin', isRead: true, mail: null },
        { text: 'Thanks' },
        { text: 'Thanks' },
      ],
    });
  });

  test('takes one of two replies that race, and is not closed over what staff have not seen', async () => {
    const { password } = await staff.ok('post', '/admin/staff', {
      username: 'sam',
      roles: ['support'],
      brandIds: null,
    });
    const sam = server.visitor().as(await signInStaff(server, 'sam', password));
    const { id } = await (
      await server.demoPlayer()
    ).ok('post', '/contact/player', { topic: 'other', message: 'Hi' });
    const afterId = (await inbox(`/${id}`)).messages[0].id;
    const replies = await Promise.all(
      [staff, sam].map((each) =>
        each.post(`/admin/contact-messages/${id}/reply`, { reply: 'Hello', afterId }),
      ),
    );
    expect(replies.map(({ code }) => code).sort()).toEqual(['THREAD_MOVED_ON', undefined]);
    expect((await sam.post(`/admin/contact-messages/${id}/close`, { afterId })).code).toBe('THREAD_MOVED_ON');
    expect(await inbox(`/${id}`)).toMatchObject({ status: 'answered', messages: { length: 2 } });
  });
});

describe("a visitor's thread", () => {
  const mailOf = async (id: number) => (await inbox(`/${id}`)).messages[1].mail;

  test('is answered by email in their language, with a link that opens it alone', async () => {
    const origin = { origin: server.url('beta') };
    const id = await visitorWrites('Bonjour', { language: 'fr' }, 'beta', origin);
    const other = await visitorWrites('Hello', {}, 'beta', { origin: 'https://elsewhere.example' });
    await answer(id, 'Voilà : 100 %.\n.\nBcc: other@example.com');
    await answer(other);

    const [mail, second] = smtp.mail;
    expect(mail).toMatchObject({ from: 'aide@example.fr', to: ['zoe@example.com'] });
    expect(mail!.body).toContain('Voilà : 100 %.\r\n.\r\nBcc: other@example.com\r\n\r\nNous ne lisons pas');
    expect(second!.body).toContain('http://beta.localhost:');
    expect(await mailOf(id)).toEqual({ state: 'sent', failure: null, nextTryAt: null });

    const [address, key] = mail!.body.trim().split('\r\n').at(-1)!.split('#');
    expect(address).toBe(`${origin.origin}/conversation/${id}`);
    const open = (threadId: number, brandId = 'beta') =>
      server.visitor(brandId).get(`/contact/linked/${threadId}?key=${key}`);
    expect([(await open(other)).code, (await open(id, 'alpha')).code]).toEqual(['NOT_FOUND', 'NOT_FOUND']);
    const afterId = (await open(id)).data.messages[1].id;
    await server.visitor('beta').ok('post', `/contact/linked/${id}`, { key, afterId, message: 'Merci' });
    expect(await inbox(`/${id}`)).toMatchObject({ status: 'open', messages: { 2: { text: 'Merci' } } });
    expect(
      JSON.stringify(
        (await sql`select support_threads::text from support_threads`.execute(server.database.db)).rows,
      ),
    ).not.toContain(key);
  });

  test('keeps its mail over a busy mail server and a restart, and sends it once', async () => {
    const id = await visitorWrites('Busy');
    smtp.refusal = 451;
    await answer(id);
    expect(await mailOf(id)).toMatchObject({ state: 'waiting', failure: expect.stringContaining('451') });

    smtp.refusal = 0;
    await server.restart();
    await server.clock.jump(MINUTE_MS);
    await server.clock.jump(HOUR_MS);
    expect([smtp.mail.length, (await mailOf(id)).state]).toEqual([1, 'sent']);
  });

  test.each([
    [550, 0],
    [451, 5],
  ])(
    'returns to the queue when its mail is given up (%i), and can be mailed again',
    async (refusal, retries) => {
      const id = await visitorWrites(`Refused ${refusal}`);
      smtp.refusal = refusal;
      await answer(id, 'Sorry.', { close: true });
      for (let tried = 0; tried < retries; tried++) await server.clock.jump(4 * HOUR_MS);
      staff = await server.staff();
      expect(await inbox(`/${id}`)).toMatchObject({ status: 'open', hasFailedMail: true });

      smtp.refusal = 0;
      await staff.ok('post', `/admin/contact-messages/${id}/mail-again`);
      await server.clock.advance(0);
      expect(await inbox(`/${id}`)).toMatchObject({ status: 'answered', hasFailedMail: false });
      expect(smtp.mail).toHaveLength(1);
    },
  );

  test('is printed, and never called sent, where there is no mail server', async () => {
    await server.restart({ env: {} });
    const id = await visitorWrites('Printed');
    const printed = jest.spyOn(process.stderr, 'write').mockImplementation(() => true);
    await answer(id, 'On the terminal\u001b[2J');
    expect(String(printed.mock.calls)).toMatch(
      /^Mail to zoe@example.com \(not sent\).*\n {2}On the terminal \[2J/,
    );
    printed.mockRestore();
    expect([(await inbox(`/${id}`)).canMail, (await mailOf(id)).state]).toEqual([false, 'printed']);
  });

  test("goes a year after its last message, while a player's stays", async () => {
    const id = await visitorWrites('Old');
    await server.clock.jump(364 * DAY_MS);
    staff = await server.staff();
    expect((await inbox(`/${id}`)).id).toBe(id);
    await server.clock.jump(DAY_MS);
    staff = await server.staff();
    expect(new Set((await inbox()).items.map(({ name }) => name))).toEqual(new Set(['Asha Rao']));
  });
});

test('mail settings that are wrong or half given are named', () => {
  expect(() => readSettings({ SMTP_URL: 'mail.example.com:587' })).toThrow(/^SMTP_URL must be like/);
  expect(() => readSettings({ MAIL_FROM: 'Care <care@example.com>' })).toThrow(
    /^MAIL_FROM must be an address/,
  );
  expect(() => mailerFrom(readSettings({ MAIL_FROM: 'care@example.com' }))).toThrow(
    /both SMTP_URL and MAIL_FROM/,
  );
});

test('stored contact messages become threads, under the references that their senders were given', async () => {
  const database = await openTestDatabase(migrations.filter(({ order }) => order < 470));
  const rows = async (query: string) => (await sql.raw(query).execute(database.db)).rows;
  try {
    await rows(`insert into brands (id, currency, money_mode) values ('alpha', 'PLAY', 'play')`);
    await rows(`
      insert into contact_messages (brand_id, player_id, name, email, topic, message, language, sent_at, closed_at, closed_by, closed_reason)
      values ('alpha', null, 'Zoë', 'z@example.com', 'bet', 'Gone', 'en', now(), null, null, null),
        ('alpha', 4, 'Zoë', 'z@example.com', 'bet', 'Open', 'fr', now(), null, null, null),
        ('alpha', null, 'Luc', 'l@example.com', 'other', 'Done', 'en', now(), now(), 'sam', 'Spam')`);
    await rows('delete from contact_messages where id = 1');
    await migrate(database, migrations);
    expect(
      await rows(`select thread_id, player_id, name, language, text, status, closed_reason
        from support_messages join support_threads on support_threads.id = thread_id order by 1`),
    ).toEqual([
      {
        thread_id: 2,
        player_id: 4,
        name: 'Zoë',
        language: 'fr',
        text: 'Open',
        status: 'open',
        closed_reason: null,
      },
      {
        thread_id: 3,
        player_id: null,
        name: 'Luc',
        language: 'en',
        text: 'Done',
        status: 'closed',
        closed_reason: 'Spam',
      },
    ]);
    expect(await rows(`select nextval(pg_get_serial_sequence('support_threads', 'id'))::int as id`)).toEqual([
      { id: 4 },
    ]);
  } finally {
    await database.close();
  }
});

import {
  Client,
  type Member,
  signInStaff,
  startTestServer,
  testBrand,
  type TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import {
  BANK,
  cashOfPlayer,
  DAY,
  deposit,
  IBAN,
  PAYOUT,
  sepa,
  successes,
  withdraw,
} from '@pavilion/testing-server/cashier';
import { isSameName } from '../src/payouts/payee';

// The locks are contended only on a PostgreSQL server. On the embedded database the same calls take turns.
const ROUNDS = process.env.PAVILION_FULL ? 6 : 2;
const HALF_AN_HOUR = 30 * 60_000;
const REASON = { reason: 'The account is closed' };

let server: TestServer;
let admin: Client;
/** Two clerks, each on a node of their own. */
let ines: Client;
let omar: Client;

async function hire(username: string, brandIds: string[]) {
  const { password } = await admin.ok('post', '/admin/staff', { username, roles: ['finance'], brandIds });
  return signInStaff(server, username, password);
}

beforeAll(async () => {
  const real = testBrand('real', { currency: 'EUR', gateways: [], moneyMode: 'real', name: 'Café Nord' });
  server = await startTestServer({ brands: [testBrand('alpha'), testBrand('solo'), real] });
  admin = await server.staff();
  ines = server.visitor().as(await hire('ines', ['alpha', 'real']));
  omar = new Client((await server.addNode()).port, undefined, await hire('omar', ['alpha', 'real']));
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const on = (id: number, action: string) => `/admin/withdrawals/${id}/${action}`;
const review = (id: number) => admin.ok('get', `/admin/withdrawals/${id}`);
const toPay = async (staff = admin) =>
  (await staff.ok('get', '/admin/payouts?state=unpaid&limit=100')).items.map(({ id }) => id);
const noticesOf = async (player: Member) => (await player.ok('get', '/notifications?limit=100')).items;
const makeFile = (staff: Client, ids: number[], more = {}) =>
  staff.post('/admin/payout-files', { ids, format: 'csv', ...more });
const adjust = (staff: Client, { id }: Member, amount: number) =>
  staff.ok('post', `/admin/players/${id}/adjustments`, { amount, reason: 'Prize' });
const second = (staff: Client, id: number) => staff.post(`/admin/approvals/${id}/approve`);

/** Each player is someone else, with an account of their own, so that no alert links them. */
let people = 0;
async function newPlayer(options = {}) {
  const player = await verifiedPlayer(server, options);
  people += 1;
  await player.ok('post', '/bank', { ...BANK, accountNumber: String(500_000_000_000 + people) });
  return player;
}
const asked = async (player: Member, amount = 100) =>
  (await player.ok('post', '/withdrawRequest/create', { amount })).id;
async function approved(player: Member, amount = 100) {
  const id = await asked(player, amount);
  expect(await admin.ok('post', on(id, 'approve'))).toEqual({ id, status: 'approved' });
  return id;
}

describe('paying', () => {
  test("one admin takes a newcomer's deposit and pays their withdrawal once, and the player sees it sent", async () => {
    const player = await newPlayer({ brandId: 'solo', funds: 0 });
    await admin.ok('post', `/admin/deposits/${(await deposit(player, { amount: 1000 })).data.id}/approve`);
    const id = await asked(player, 400);
    expect((await admin.post(on(id, 'paid'), { reference: 'EARLY' })).code).toBe('PAYOUT_NOT_APPROVED');
    await admin.ok('post', on(id, 'approve'));
    expect(await toPay()).toContain(id);
    expect((await admin.post(on(id, 'paid'), { reference: ' ' })).status).toBe(400);

    expect(await admin.ok('post', on(id, 'paid'), { reference: ' NEFT-1 ' })).toMatchObject({
      id,
      status: 'approved',
    });
    const again = await admin.post(on(id, 'paid'), { reference: 'NEFT-2' });
    expect([again.status, again.body.message]).toEqual([409, expect.stringContaining('NEFT-1')]);
    expect(await toPay()).not.toContain(id);
    const [seen] = (await player.ok('get', '/withdrawRequest/get')).items;
    expect(seen).toMatchObject({ status: 'approved', sent: { reference: 'NEFT-1' } });
    expect(JSON.stringify(seen)).not.toContain('admin');
    expect((await noticesOf(player))[0]).toMatchObject({
      code: 'WITHDRAWAL_SENT',
      params: { reference: 'NEFT-1' },
    });
  });

  test('of two clerks who race to pay, claim, file or return one withdrawal, one does', async () => {
    const player = await newPlayer();
    const moves = {
      paid: (staff: Client, id: number) =>
        staff.post(on(id, 'paid'), { reference: staff === ines ? 'I' : 'O' }),
      claim: (staff: Client, id: number) => staff.post(on(id, 'claim')),
      file: (staff: Client, id: number) => makeFile(staff, [id]),
      failed: (staff: Client, id: number) => staff.post(on(id, 'failed'), { ...REASON, wasSent: false }),
    };
    const pairs = [
      'paid paid',
      'claim claim',
      'file file',
      'paid file',
      'claim paid',
      'failed failed',
      'failed paid',
    ];
    let [sent, cash] = [0, 10_000];
    for (let round = 0; round < ROUNDS; round += 1)
      for (const pair of pairs) {
        const [id, names] = [await approved(player, 10), pair.split(' ')];
        const answers = await Promise.all([ines, omar].map((staff, at) => moves[names[at]!](staff, id)));
        expect([pair, ...answers.map(({ status }) => status).sort()]).toEqual([pair, 200, 409]);
        const winner = answers.findIndex(({ status }) => status === 200);
        if (names[winner] !== 'failed') cash -= 10;
        if (names[winner] !== 'paid') continue;
        sent += 1;
        expect((await review(id)).payout.paid).toMatchObject(
          winner ? { by: 'omar', reference: 'O' } : { by: 'ines', reference: 'I' },
        );
      }
    expect(await cashOfPlayer(player)).toBe(cash);
    expect((await noticesOf(player)).filter(({ code }) => code === 'WITHDRAWAL_SENT')).toHaveLength(sent);
  });

  test('a claim keeps colleagues off until it is released or taken over, and its first holder can still say that they paid', async () => {
    const id = await approved(await newPlayer());
    await ines.ok('post', on(id, 'claim'));
    const takeOver = (from = 'ines') =>
      omar.post(on(id, 'take-over'), { from, reason: 'Not on the statement' });
    for (const refused of [
      await omar.post(on(id, 'paid'), { reference: 'O' }),
      await omar.post(on(id, 'release')),
      await omar.post(on(id, 'failed'), REASON),
      await takeOver(),
    ])
      expect(refused.body).toMatchObject({
        code: 'PAYOUT_TAKEN',
        message: expect.stringContaining('by ines'),
      });
    expect((await ines.ok('post', on(id, 'release'))).payout).toMatchObject({
      state: 'waiting',
      claim: null,
    });

    await ines.ok('post', on(id, 'claim'));
    await server.clock.jump(HALF_AN_HOUR);
    expect((await omar.post(on(id, 'claim'))).code).toBe('PAYOUT_TAKEN');
    expect((await takeOver('admin')).code).toBe('PAYOUT_TAKEN');
    expect((await takeOver()).data.payout).toMatchObject({
      claim: { by: 'omar', isAbandoned: false },
      earlierClaimers: ['ines'],
    });
    await ines.ok('post', on(id, 'paid'), { reference: 'I' });
    expect((await omar.post(on(id, 'paid'), { reference: 'O' })).code).toBe('PAYOUT_ENDED');
  });

  test('a payment that fails or bounces returns its money once, and counts as no withdrawal', async () => {
    const player = await newPlayer();
    const [unsent, bounced] = [
      await approved(player, 100),
      await approved(player, 200),
      await approved(player, 50),
    ];
    await ines.ok('post', on(bounced, 'paid'), { reference: 'B-1' });
    for (const id of [unsent, bounced]) {
      expect(
        successes(await Promise.all([ines, omar].map((staff) => staff.post(on(id, 'failed'), REASON)))),
      ).toBe(1);
      expect((await ines.post(on(id, 'paid'), { reference: 'B-2' })).status).toBe(409);
    }
    expect(await cashOfPlayer(player)).toBe(9950);
    expect((await player.ok('get', '/getAccountstatement')).items.slice(0, 2)).toMatchObject([
      { transactionType: 'withdrawal_return', amount: 200, balance: 9950 },
      { transactionType: 'withdrawal_return', amount: 100 },
    ]);
    expect((await noticesOf(player))[0]).toMatchObject({
      code: 'WITHDRAWAL_FAILED',
      params: { amount: 200, ...REASON },
    });
    expect(await review(bounced)).toMatchObject({
      status: 'approved',
      payout: { state: 'failed' },
      player: { withdrawn: 50 },
    });
    expect((await admin.ok('get', `/admin/players/${player.id}`)).totals.withdrawals).toBe(50);
    expect(
      await server.services.cashier.payments.approvedSince(server.database.db, [player.id], new Date(0)),
    ).toHaveLength(1);
    for (const { checks } of await admin.ok('get', '/admin/reports/reconciliation'))
      expect(checks.find(({ name }) => name === 'withdrawals').difference).toBe(0);
  });

  test('the review sets the verified name beside the payee, with the deposits and the play since', async () => {
    const player = await newPlayer({ funds: 0 });
    await admin.ok('post', `/admin/deposits/${(await deposit(player, { amount: 900 })).data.id}/approve`);
    const [{ marketId, runners }] = (await server.createMatch()).markets;
    const order = { marketId, selectionId: runners[0].selectionId, odds: 2, stake: 40 };
    await player.ok('post', '/bet/match/odds', { ...order, type: 'back' });
    await (await newPlayer()).ok('post', '/bet/match/odds', { ...order, type: 'lay' });
    await admin.ok('post', `/admin/markets/${marketId}/settle`, { winners: [order.selectionId] });
    const checksFor = async (accountName: string) => {
      const body = { gateway: 'm_paytm', amount: 100, accountName, upiId: `p${player.id}@bank` };
      return (await review((await player.ok('post', '/withdrawRequest/dynamic', body)).id)).checks;
    };
    expect(await checksFor('RAO, Āsha')).toMatchObject({
      kycStatus: 'approved',
      verifiedName: 'Asha Rao',
      namesDiffer: false,
      deposits: [{ amount: 900, staked: 40 }],
    });
    expect(await checksFor('Ravi Rao')).toMatchObject({ payeeName: 'Ravi Rao', namesDiffer: true });
  });

  test.each([
    ['Jean-Luc O’Brien', "o'brien  JEAN LUC", true],
    ['Søren Łukasz Weiß', 'WEISS Soren Lukasz', true],
    ['José García', 'Jose\u0301 Garcia', true],
    ['आशा राव', 'राव आशा', true],
    ['आशा राव', 'रवि राव', false],
    ['Anna Rossi', 'Anna Maria Rossi', false],
  ])('%s and %s are one name: %s', (one, other, isSame) => expect(isSameName(one, other)).toBe(isSame));
});

describe('a hold', () => {
  const LINKED = { ...BANK, accountNumber: '777000000001' };

  test.each([
    {
      by: 'an open alert',
      says: /open alert: #\d+ \(Linked accounts\)/,
      async begin(player: Member) {
        for (const each of [await newPlayer(), player]) {
          await each.ok('post', '/bank', LINKED);
          await asked(each);
        }
      },
      async end(player: Member) {
        for (const { id } of (await admin.ok('get', `/admin/alerts?playerId=${player.id}`)).items)
          await admin.ok('post', `/admin/alerts/${id}/review`, {
            outcome: 'cleared',
            reason: 'A joint account',
          });
      },
    },
    {
      by: 'staff',
      says: /staff have put withdrawals from your account on hold/,
      begin: ({ id }: Member) => admin.ok('post', `/admin/players/${id}/hold-withdrawals`, REASON),
      end: ({ id }: Member) => admin.ok('post', `/admin/players/${id}/release-withdrawals`, REASON),
    },
  ])('by $by stops approving, claiming, filing and paying until it ends', async ({ says, begin, end }) => {
    const [player, other] = [await newPlayer(), await newPlayer()];
    const [waiting, filed, free] = [await approved(player), await approved(player), await approved(other)];
    const file = `/admin/payout-files/${(await makeFile(ines, [filed, free])).data.id}`;
    const pending = await asked(player);
    await begin(player);

    const paid = { reference: 'H-1' };
    for (const { status, body } of [
      await ines.post(on(pending, 'approve')),
      await ines.post(on(waiting, 'claim')),
      await ines.post(on(waiting, 'paid'), paid),
      await makeFile(ines, [waiting]),
      await ines.get(`${file}/download`),
    ])
      expect([status, body.message]).toEqual([409, expect.stringMatching(says)]);
    expect((await review(waiting)).hold).toMatch(says);
    expect((await ines.ok('get', '/admin/payouts/batches')).batches.flatMap(({ ids }) => ids)).not.toContain(
      waiting,
    );
    const { payouts } = await ines.ok('post', `${file}/paid`, paid);
    expect(payouts.map(({ payout }) => payout.state)).toEqual(['filed', 'sent']);
    expect(JSON.stringify([await noticesOf(player), await player.ok('get', '/cashier/status')])).not.toMatch(
      /alert/i,
    );

    await end(player);
    await ines.ok('post', on(pending, 'approve'));
    await ines.ok('post', on(waiting, 'paid'), paid);
    expect((await ines.ok('post', `${file}/paid`, paid)).status).toBe('done');
  });
});

describe('a payout file', () => {
  const download = (id: number) => omar.get(`/admin/payout-files/${id}/download`);

  test('claims its rows, is the same when fetched again, and never again holds what was recorded', async () => {
    const player = await newPlayer();
    await player.ok('post', '/bank', { ...BANK, accountNumber: '000900000001', branch: '=HYPERLINK("x")' });
    const ids = [await approved(player, 12.5), await approved(player), await approved(player)];
    const other = (await withdraw(player, 100)).data.id;
    await admin.ok('post', on(other, 'approve'));
    expect((await makeFile(ines, [...ids, other])).body.message).toContain('must share');
    expect((await makeFile(ines, ids, { format: 'sepa' })).body.message).toContain('SEPA needs euros');

    const { id } = (await makeFile(ines, ids)).data;
    const { body } = await download(id);
    expect(body.split('\r\n').slice(0, 2)).toEqual([
      '\uFEFFWithdrawal,Amount,Currency,Account name,Account number,IFSC code,Bank name,Branch,Payment text',
      `${ids[0]},12.50,PLAY,Asha Rao,'000900000001,HDFC0001234,Example Bank,"'=HYPERLINK(""x"")",PLAY MONEY - DO NOT PAY - ${ids[0]}`,
    ]);
    expect((await download(id)).body).toBe(body);
    for (const refused of [
      await makeFile(ines, ids),
      await ines.post(on(ids[0], 'claim')),
      await omar.post(on(ids[0], 'paid'), { reference: 'O' }),
    ])
      expect(refused.body.message).toContain(`is in payout file #${id}`);

    await omar.ok('post', on(ids[0], 'failed'), { ...REASON, fileId: id });
    expect((await download(id)).body).not.toContain('12.50');
    const { status, payouts } = await omar.ok('post', `/admin/payout-files/${id}/paid`, {
      reference: 'BATCH-7',
    });
    expect([status, ...payouts.map(({ payout }) => payout.state)]).toEqual([
      'done',
      'failed',
      'sent',
      'sent',
    ]);
    expect((await download(id)).code).toBe('PAYOUT_FILE_REFUSED');
  });

  test('that is cancelled gives its rows back, and can be neither fetched nor recorded', async () => {
    const ids = [await approved(await newPlayer())];
    const { id } = (await makeFile(ines, ids)).data;
    const cancel = (staff: Client) =>
      staff.post(`/admin/payout-files/${id}/cancel`, { reason: 'Rejected whole' });
    expect((await cancel(omar)).body.message).toContain('is with ines');
    expect((await cancel(ines)).data.payouts).toMatchObject([{ payout: { state: 'waiting', fileId: id } }]);
    expect((await makeFile(omar, ids)).status).toBe(200);
    for (const refused of [
      await download(id),
      await ines.post(`/admin/payout-files/${id}/paid`, { reference: 'X' }),
    ])
      expect(refused.body.message).toContain('cancelled by ines');
  });

  test('for euros and IBANs is a pain.001 in the letters that SEPA allows', async () => {
    const { code } = await admin.ok('post', '/admin/brands/real/methods', sepa('EUR'));
    const player = await verifiedPlayer(server, { brandId: 'real' });
    const ids: number[] = [];
    for (const [amount, fields] of [
      [10.1, { ...PAYOUT, f_holder: 'Zoë Weiß & Søn', f_bic: 'cobadeffxxx' }],
      [20.2, { ...PAYOUT, f_iban: 'NL91ABNA0417164300' }],
      [30, { ...PAYOUT, f_iban: 'TR330006100519786457841326' }],
    ] as const) {
      await player.ok('post', '/bank', { type: code, fields });
      ids.push(await approved(player, amount));
    }
    const { batches } = await ines.ok('get', '/admin/payouts/batches?brandId=real');
    expect(batches).toMatchObject([
      {
        ids: ids.slice(0, 2),
        total: 30.3,
        formats: ['csv', 'sepa'],
        payer: { name: 'Nord Srl', iban: IBAN },
      },
      { ids: ids.slice(2), formats: ['csv'] },
    ]);
    const from = (iban: string) =>
      makeFile(ines, batches[0].ids, { format: 'sepa', payer: { name: 'Nord Srl', iban } });
    expect((await from(IBAN.replace('60', '61'))).body.message).toContain('check digits');
    const xml = (await download((await from('it60 x054 2811 1010 0000 0123 456')).data.id)).body.replace(
      />\s+</g,
      '><',
    );
    expect(xml).toContain('<NbOfTxs>2</NbOfTxs><CtrlSum>30.30</CtrlSum>');
    expect(xml).toContain(`<DbtrAcct><Id><IBAN>${IBAN}</IBAN></Id></DbtrAcct>`);
    expect(xml).toContain(
      '<Amt><InstdAmt Ccy="EUR">10.10</InstdAmt></Amt><CdtrAgt><FinInstnId><BICFI>COBADEFFXXX</BICFI></FinInstnId></CdtrAgt>' +
        `<Cdtr><Nm>Zoe Weiss + Son</Nm></Cdtr><CdtrAcct><Id><IBAN>${PAYOUT.f_iban}</IBAN></Id></CdtrAcct>` +
        `<RmtInf><Ustrd>Cafe Nord ${ids[0]}</Ustrd></RmtInf>`,
    );
  });
});

describe('a second person', () => {
  test('must approve a payout above the threshold, whole or in parts, and its return once it was sent', async () => {
    const player = await newPlayer({ funds: 40_000 });
    const id = await asked(player, 10_000.01);
    const { status, approvalId } = await ines.ok('post', on(id, 'approve'));
    expect(status).toBe('pending');
    for (const own of [await ines.post(on(id, 'approve')), await second(ines, approvalId)])
      expect(own.body).toMatchObject({
        code: 'SECOND_PERSON_NEEDED',
        message: expect.stringContaining('admin or omar'),
      });
    expect((await ines.post(on(id, 'paid'), { reference: 'I' })).code).toBe('PAYOUT_NOT_APPROVED');
    expect(successes(await Promise.all([second(omar, approvalId), admin.post(on(id, 'approve'))]))).toBe(1);

    await ines.ok('post', on(id, 'paid'), { reference: 'I' });
    const bounce = await ines.ok('post', on(id, 'failed'), REASON);
    expect(await cashOfPlayer(player)).toBe(29_999.99);
    await second(omar, bounce.approvalId);
    expect(await cashOfPlayer(player)).toBe(40_000);

    await approved(player, 6000);
    const rest = await asked(player, 6000);
    const part = await omar.ok('post', on(rest, 'approve'));
    await player.ok('post', '/withdrawRequest/cancel', { id: rest });
    expect((await second(ines, part.approvalId)).body.message).toBe('This request is already lapsed.');
  });

  test('must approve an adjustment that is split between people, directions or players', async () => {
    const [player, other] = [await newPlayer(), await newPlayer()];
    expect(await adjust(ines, player, 9000)).toEqual({ cash: 19_000 });
    const parts = await Promise.all([adjust(ines, player, 1000), adjust(omar, player, -1000)]);
    const [waiting, ...more] = parts.filter(({ approvalId }) => approvalId);
    expect(more).toEqual([]);
    await admin.ok('post', `/admin/approvals/${waiting.approvalId}/decline`, { reason: 'No' });
    expect((await second(admin, waiting.approvalId)).status).toBe(409);

    const { approvalId, cash } = await adjust(ines, other, 20_000);
    expect(cash).toBe(10_000);
    expect(successes(await Promise.all([second(omar, approvalId), second(admin, approvalId)]))).toBe(1);
    expect(await cashOfPlayer(other)).toBe(30_000);

    const spread = [];
    for (let count = 0; count < 5; count += 1)
      spread.push(await adjust(ines, (await server.demoPlayer('alpha')) as Member, 10_000));
    expect(spread.map((each) => 'approvalId' in each)).toEqual([false, false, false, false, true]);
  });

  test('must approve a higher threshold, and not a lower one', async () => {
    const set = (threshold: number) => ines.ok('post', '/admin/brands/real/threshold', { threshold });
    expect(await set(500)).toMatchObject({ threshold: 500, asked: null });
    const stale = (await set(9000)).asked.approvalId;
    const { threshold, asked: raise } = await set(5000);
    expect(threshold).toBe(500);
    expect([(await second(omar, stale)).status, (await second(ines, raise.approvalId)).status]).toEqual([
      409, 409,
    ]);
    await second(omar, raise.approvalId);
    expect(await ines.ok('get', '/admin/thresholds?brandId=real')).toMatchObject([
      { threshold: 5000, asked: null },
    ]);
  });

  test('is a day, where there is nobody else', async () => {
    const player = await newPlayer({ brandId: 'solo' });
    const { approvalId } = await adjust(admin, player, 20_000);
    const withColleagues = await adjust(admin, await newPlayer(), 20_000);
    expect((await second(admin, approvalId)).body.message).toContain('Add a colleague');
    await server.clock.jump(DAY);
    admin = await server.staff();
    expect((await second(admin, withColleagues.approvalId)).code).toBe('SECOND_PERSON_NEEDED');
    expect((await second(admin, approvalId)).data).toMatchObject({ askedBy: 'admin', decidedBy: 'admin' });
    expect(await cashOfPlayer(player)).toBe(30_000);
  });
});

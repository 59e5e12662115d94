import { recordSettledWagers } from '@pavilion/ledger';
import { wholeUnits } from '@pavilion/money';
import {
  authenticatorCode,
  bet,
  betsOf,
  type Client,
  type Member,
  moneyOf,
  picture,
  rebuildTotals,
  registeredPlayer,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
  verify,
} from '@pavilion/testing-server';
import { sql } from 'kysely';

const DAY_MS = 86_400_000;

let server: TestServer;
let admin: Client;
let asha: Member;
let zoe: Member;
beforeAll(async () => {
  server = await startTestServer({
    brands: [
      testBrand('alpha'),
      testBrand('beta', { name: '=Beta' }),
      testBrand('gamma', { currency: 'GEMS' }),
    ],
  });
  admin = await server.staff();
  asha = await registeredPlayer(server, { brandId: 'alpha', form: { mobile: '9812345678' } });
  zoe = await registeredPlayer(server, {
    brandId: 'beta',
    form: { name: "=Zoë D'Arc-Li", username: 'zoe 77', email: 'z.arc@mail.example' },
  });
});
afterAll(() => server.stop());

const newestNotice = async (player: Client) => (await player.ok('get', '/notifications')).items[0];

describe('the dashboard', () => {
  const report = (query = 'days=2') => admin.ok('get', `/admin/reports/daily?${query}`);
  const differences = async () =>
    (await admin.ok('get', '/admin/reports/reconciliation')).flatMap(({ checks }) =>
      checks.filter(({ difference }) => difference !== 0),
    );

  beforeAll(async () => {
    const [won, voided] = (await server.createMatch(['Home', 'Away'], 2)).markets;
    for (const market of [won!, voided!]) {
      await bet(asha, market, 0, 'back', 3, 100);
      await bet(zoe, market, 0, 'lay', 3, 100);
    }
    await settle(admin, won!, 0);
    await server.clock.jump(DAY_MS);
    admin = await server.staff();
    await settle(admin, voided!);

    for (const [utr, amount, decision] of [
      ['400000000001', 500, 'approve'],
      ['400000000002', 700, 'decline'],
    ] as const) {
      const { data, body } = await asha.postForm('/deposit/create', {
        gateway: 'm_paytm',
        amount,
        utr,
        image: await picture(),
      });
      if (!data) throw new Error(JSON.stringify(body));
      await admin.ok(
        'post',
        `/admin/deposits/${data.id}/${decision}`,
        decision === 'decline' ? { reason: 'Not received' } : undefined,
      );
    }
    await verify(server, asha);
    const withdraw = (amount: number) =>
      asha.ok('post', '/withdrawRequest/dynamic', {
        gateway: 'm_paytm',
        amount,
        accountName: 'Asha Rao',
        upiId: 'asha@okbank',
      });
    await admin.ok('post', `/admin/withdrawals/${(await withdraw(300)).id}/approve`);
    await withdraw(200);
  });

  test('gives each day and brand its figures, the same before and after they are stored', async () => {
    const before = await report();
    const none = { turnover: 0, revenue: 0, deposits: 0, withdrawals: 0, activePlayers: 0 };
    expect(before.days).toEqual(['2030-06-01', '2030-06-02']);
    expect(before.books.map(({ currency, totals }) => [currency, totals])).toMatchObject([
      ['PLAY', { turnover: 200, revenue: 10, deposits: 500, withdrawals: 300, activePlayers: 2 }],
      ['GEMS', none],
    ]);
    expect(before.books[0].brands.map(({ days }) => days)).toMatchObject([
      [
        { ...none, turnover: 100, revenue: -190, activePlayers: 1 },
        { ...none, deposits: 500, withdrawals: 300, activePlayers: 1 },
      ],
      [
        { ...none, turnover: 100, revenue: 200, activePlayers: 1 },
        { ...none, activePlayers: 1 },
      ],
    ]);
    expect(await differences()).toEqual([]);

    const node = await server.addNode();
    await Promise.all([server, node, server].map(({ services }) => services.backoffice.addUp()));
    expect(await report()).toEqual(before);
    expect(await differences()).toEqual([]);
  });

  test('has payments that agree with the ledger after an upgrade adds them up from the requests', async () => {
    await rebuildTotals(server, 'daily_payments');
    expect(await differences()).toEqual([]);
  });

  test('agrees with the ledger through a resettlement and an open casino round', async () => {
    const [market] = (await server.createMatch()).markets;
    await bet(asha, market!, 0, 'back', 2, 40);
    await bet(zoe, market!, 0, 'lay', 2, 40);
    await settle(admin, market!, 0);
    await server.services.backoffice.addUp();
    await admin.ok('post', `/admin/markets/${market!.marketId}/resettle`, {
      void: true,
      reason: 'Abandoned',
    });
    await asha.ok('post', '/casino/play', { gameId: 'mines', stake: 7, choice: { mines: 3 } });
    expect((await report()).books[0].totals).toMatchObject({ turnover: 200, revenue: 10 });
    expect(await differences()).toEqual([]);
  });

  test('exports a row for each day and brand, with a name like a formula kept as text', async () => {
    const { body } = await admin.get('/admin/reports/daily/export?from=2030-06-01&to=2030-06-01');
    expect(body.trim().split('\r\n').slice(1)).toEqual([
      '2030-06-01,Alpha,PLAY,play,100,-190,0,0,1,0,0,0,-190,1,0,UTC',
      "2030-06-01,'=Beta,PLAY,play,100,200,0,0,1,0,0,0,200,1,0,UTC",
      '2030-06-01,Gamma,GEMS,play,0,0,0,0,0,0,0,0,0,0,0,UTC',
    ]);
  });

  test.each(['from=2030-06-03&to=2030-06-01', 'from=2028-01-01'])('refuses the period %s', async (query) => {
    expect((await admin.get(`/admin/reports/daily?${query}`)).code).toBe('REPORT_RANGE_INVALID');
  });

  test('shows a wager that the ledger never paid, in its own currency only', async () => {
    const { id: playerId } = await server.demoPlayer('gamma');
    const [staked, nothing] = [wholeUnits(9), wholeUnits(0)];
    await server.database.transaction((tx) =>
      recordSettledWagers(tx, [
        {
          playerId,
          brandId: 'gamma',
          currency: 'GEMS',
          moneyMode: 'play',
          product: 'casino',
          game: 'dice',
          reference: 'unpaid',
          revision: 0,
          staked,
          risked: staked,
          qualifying: staked,
          oddsHundredths: null,
          result: wholeUnits(-9),
          commission: nothing,
          isVoid: false,
          settledAt: server.clock.date(),
        },
      ]),
    );
    expect(await differences()).toEqual([{ name: 'revenue', reported: 9, ledger: 0, difference: 9 }]);
    expect((await report()).books.map(({ totals }) => totals.revenue)).toEqual([10, 9]);
  });
});

describe('players', () => {
  const found = async (search: string) =>
    (await admin.ok('get', `/admin/players?kind=registered&search=${encodeURIComponent(search)}`)).items.map(
      ({ id }) => id,
    );

  test.each(['ZOE', ' zoe  77 ', 'Zoë', "d'arc", 'Li', 'z.arc@mail.example'])(
    'are found by "%s"',
    async (search) => {
      expect(await found(search)).toEqual([zoe.id]);
    },
  );

  test.each(['9812345678', '+91 98123-45678', '098123 45678', '5678', '#1'])(
    'are found by the number "%s"',
    async (search) => {
      expect(await found(search)).toEqual([asha.id]);
    },
  );

  test.each(['%', "' & !(", '\\', '99999999999999999999'])('"%s" finds nobody', async (search) => {
    expect(await found(search)).toEqual([]);
  });

  test('have details, and results that page', async () => {
    const path = `/admin/players/${asha.id}`;
    expect((await admin.ok('get', path)).totals).toEqual({
      deposits: 500,
      withdrawals: 300,
      turnover: 100,
      result: 190,
    });
    const first = await admin.ok('get', `${path}/results?limit=3`);
    const rest = await admin.ok('get', `${path}/results?cursor=${first.nextCursor}`);
    expect([...first.items, ...rest.items].map(({ status, result }) => `${status} ${result}`)).toEqual([
      'void 0',
      'reversed -38',
      'won 38',
      'void 0',
      'won 190',
    ]);
    expect(rest.items.at(-1).subject).toBe('Home v Away, Match Odds');
  });

  test('an adjustment moves money once, tells the player, and cannot take what is not available', async () => {
    const { cash, balance } = await moneyOf(zoe);
    const adjust = (amount: number, key?: string) =>
      admin.post(
        `/admin/players/${zoe.id}/adjustments`,
        { amount, reason: '=Goodwill' },
        key ? { 'idempotency-key': key } : {},
      );
    const answers = await Promise.all([1, 2, 3].map(() => adjust(12.5, 'once')));
    expect(answers.map(({ data }) => data.cash)).toEqual(Array(3).fill(cash + 12.5));
    expect(await newestNotice(zoe)).toMatchObject({
      code: 'BALANCE_ADJUSTED',
      params: { amount: 12.5, reason: '=Goodwill' },
    });

    const refusals = [
      await adjust(13, 'once'),
      await adjust(-balance - 12.51),
      await adjust(0),
      await adjust(0.001),
    ];
    expect(refusals.map(({ code }) => code)).toEqual([
      'IDEMPOTENCY_CONFLICT',
      'ADJUSTMENT_TOO_LARGE',
      'INVALID_REQUEST',
      'INVALID_REQUEST',
    ]);
    expect((await adjust(-2.5)).data.cash).toBe(cash + 10);
    expect(await server.audit()).toEqual([]);
  });

  test('a name or a reason that begins with = stays text in the exports', async () => {
    expect((await admin.get('/admin/players/export?search=zoe')).body).toContain(",zoe 77,'=Zoë D'Arc-Li,");
    expect((await admin.get(`/admin/players/${zoe.id}/statement/export`)).body).toContain(
      ",adjustment,'=Goodwill,-2.5,",
    );
  });

  test("staff turn off a player's two-factor sign-in, whose secret is stored sealed", async () => {
    const { username, password } = zoe;
    const { secret } = await zoe.ok('post', '/profile/two-factor/start', { password });
    await zoe.ok('post', '/profile/two-factor/confirm', {
      code: authenticatorCode(secret, server.clock.now()),
    });
    expect(
      JSON.stringify((await sql`select totp_secret from players`.execute(server.database.db)).rows),
    ).not.toContain(secret);
    const token = async () =>
      (await server.visitor('beta').post('/login', { username, password })).data?.token;
    expect(await token()).toBeUndefined();
    await admin.ok('post', `/admin/players/${zoe.id}/reset-two-factor`, { reason: 'Lost phone' });
    expect(await token()).toBeDefined();
    expect((await newestNotice(zoe)).code).toBe('TWO_FACTOR_RESET');
  });

  test('a block cancels unmatched bets, and notes keep their author', async () => {
    const path = `/admin/players/${zoe.id}`;
    await bet(zoe, (await server.createMatch()).markets[0]!, 0, 'back', 5, 25);
    expect(await betsOf(zoe, '?state=open')).toHaveLength(1);
    await admin.ok('post', `${path}/block`, { reason: 'Asked to' });
    expect(await admin.ok('get', path)).toMatchObject({ blockedBy: 'admin', wallet: { exposureAmount: 0 } });
    expect((await admin.ok('get', `${path}/bets`)).items[0].status).toBe('cancelled');

    await admin.ok('post', `${path}/notes`, { text: ' Line one\nLine two ' });
    expect((await admin.ok('get', `${path}/notes`)).items).toMatchObject([
      { author: 'admin', text: 'Line one\nLine two' },
    ]);
  });
});

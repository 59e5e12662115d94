import { DAY_MS, isKeyedStaffPost, type RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import {
  type Client,
  registeredPlayer,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { deposit, withdraw } from '@pavilion/testing-server/cashier';
import { applicationOf, cashOf, DEAL, verifyAs } from '@pavilion/testing-server/referrals';
import { sql } from 'kysely';

let server: TestServer;
let admin: Client;
beforeAll(async () => {
  server = await startTestServer();
  admin = await server.staff();
});
afterAll(() => server.stop());

const read = (path: string) => admin.ok('get', `/admin/${path}`);
const post = (path: string, body?: object, key?: string) =>
  admin.post(`/admin/${path}`, body, key ? { 'idempotency-key': key } : {});
const outcomesOf = async (path: string) =>
  (await read(`log?search=/admin/${path}`)).items
    .filter(({ target }) => target === `POST /admin/${path}`)
    .map(({ outcome }) => outcome);

describe('a repeat under the same key', () => {
  const match = {
    sportId: 4,
    name: 'A v B',
    startsAt: '2030-06-01T12:00:00Z',
    markets: [{ kind: 'match_odds', name: 'Odds', runners: ['A', 'B'] }],
  };
  const player = () => registeredPlayer(server);
  const REQUESTS: Record<string, () => Promise<[path: string, body?: object]>> = {
    adjustment: async () => [`players/${(await player()).id}/adjustments`, { amount: 5, reason: 'Goodwill' }],
    note: async () => [`players/${(await player()).id}/notes`, { text: 'Called' }],
    approval: async () => [`deposits/${(await deposit(await player())).data.id}/approve`],
    match: async () => ['matches', match],
    offer: async () => [
      'offers',
      { ...(await read('offers')).items[0].settings, code: 'ONCE', brandId: 'alpha' },
    ],
    'staff member': async () => ['staff', { username: 'omar', roles: ['support'], brandIds: null }],
  };

  test.each(Object.keys(REQUESTS))('%s: it gets the first reply, and is logged once', async (name) => {
    const [path, body] = await REQUESTS[name]!();
    const answers = [
      ...(await Promise.all([post(path, body, 'k'), post(path, body, 'k')])),
      await post(path, body, 'k'),
    ];
    expect(answers[0]!.status).toBe(200);
    expect(answers.map(({ data }) => data)).toEqual(Array(3).fill(answers[0]!.data));
    expect(await outcomesOf(path)).toEqual(['done']);
  });

  test('gets the first refusal too, and a conflict if its body differs', async () => {
    const path = `players/${(await player()).id}/adjustments`;
    const take = async (amount: number) => (await post(path, { amount, reason: 'Error' }, 'k')).code;
    expect([await take(-50_000), await take(-50_000), await take(-5)]).toEqual([
      'ADJUSTMENT_TOO_LARGE',
      'ADJUSTMENT_TOO_LARGE',
      'IDEMPOTENCY_CONFLICT',
    ]);
    expect(await outcomesOf(path)).toEqual(['ADJUSTMENT_TOO_LARGE']);
  });

  test('takes the place of a request that a crash cut short, and pays nothing twice', async () => {
    const member = await player();
    const adjust = () => post(`players/${member.id}/adjustments`, { amount: 5, reason: 'Goodwill' }, 'cut');
    await adjust();
    await sql`update staff_requests set sealed_reply = null, forget_at = ${server.clock.date()} where key = 'cut'`.execute(
      server.database.db,
    );
    expect((await adjust()).data).toEqual({ cash: 10_005 });
    expect(await cashOf(member)).toBe(10_005);
  });

  test('finds a new password stored only sealed, and after two days finds only adjustments', async () => {
    const { data } = await post('staff', { username: 'pia', roles: ['support'], brandIds: null }, 'pia');
    const kept = async () =>
      (await sql<{ target: string }>`select * from staff_requests`.execute(server.database.db)).rows;
    expect(JSON.stringify(await kept())).not.toContain(data.password);
    await post(`players/${(await player()).id}/adjustments`, { amount: 5, reason: 'Goodwill' }, 'k');
    await server.clock.jump(2 * DAY_MS);
    admin = await server.staff();
    expect(new Set((await kept()).map(({ target }) => target.split('/').at(-1)))).toEqual(
      new Set(['adjustments']),
    );
  });

  test('is not honoured where a password or a file is sent', () => {
    const unfit = (Object.values(routes) as RouteSpec[]).filter(
      ({ body, files }) => files ?? 'password' in ((body as { shape?: object })?.shape ?? {}),
    );
    expect(unfit.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['/admin/me/password', '/admin/bank-import']),
    );
    // A new brand may bring a logo, but a second arrival would be told that its name is taken.
    expect(unfit.map(({ path }) => path).filter(isKeyedStaffPost)).toEqual(['/admin/brands']);
  });
});

describe('a save', () => {
  interface Edit {
    path: string;
    /** The record as staff read it, in the shape of `seen`. */
    see: () => Promise<object>;
    bodyOf: (version: number) => object;
  }
  const pick = (record: object, ...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, record[name]]));
  const ofBrand = (part: string, field: string, bodyOf: Edit['bodyOf']) => async () => ({
    path: `brands/alpha/${part}`,
    see: async () =>
      pick(
        (await read('brands')).find(({ id }) => id === 'alpha'),
        field,
      ),
    bodyOf,
  });

  const EDITS: Record<string, () => Promise<Edit>> = {
    settings: ofBrand('settings', 'overrides', (n) => ({ title: `Title ${n}` })),
    announcements: ofBrand('announcements', 'announcements', (n) => ({
      announcements: [{ text: { en: `News ${n}` } }],
    })),
    banners: ofBrand('banners', 'bannersRevision', (n) => ({
      banners: [{ image: '/a.webp', title: { en: `Banner ${n}` } }],
    })),
    async offer() {
      const see = async () => (await read('offers')).items.at(-1);
      const { id, settings } = await see();
      return {
        path: `offers/${id}`,
        see: async () => (await see()).settings,
        bodyOf: (n) => ({ ...settings, name: `Offer ${n}` }),
      };
    },
    loyalty: async () => ({
      path: 'loyalty',
      see: async () => pick((await read('loyalty?brandId=alpha')).items[0], 'rateBps'),
      bodyOf: (n) => ({ brandId: 'alpha', rateBps: n }),
    }),
    gateway: async () => ({
      path: 'brands/alpha/gateways/m_paytm',
      see: async () =>
        pick(
          (await read('gateways?brandId=alpha'))[0].gateways.find(({ code }) => code === 'm_paytm'),
          'rate',
          'maxDeposit',
        ),
      bodyOf: (n) => ({ maxDeposit: 5000 + n }),
    }),
    async 'referral terms'() {
      const see = async () => (await read('referral-programmes?brandId=alpha')).items[0].terms;
      const terms = await see();
      return { path: 'brands/alpha/referral-terms', see, bodyOf: (n) => ({ ...terms, days: n }) };
    },
    async "affiliate's approval"() {
      const { id } = await applicationOf(await registeredPlayer(server));
      return {
        path: `affiliates/${id}/approve`,
        see: async () => pick(await read(`affiliates/${id}`), 'status', 'deal'),
        bodyOf: (n) => ({ ...DEAL, fee: n }),
      };
    },
    game: async () => ({
      path: 'casino/games/dice',
      see: async () =>
        pick(
          (await read('casino/games?brandId=alpha')).items.find(({ gameId }) => gameId === 'dice'),
          'position',
        ),
      bodyOf: (n) => ({ brandId: 'alpha', position: 10 + n }),
    }),
    async 'match limits'() {
      const { gameId } = await server.createMatch();
      return {
        path: `matches/${gameId}/limits`,
        see: async () => pick(await read(`matches/${gameId}`), 'limits'),
        bodyOf: (n) => ({ maxLiability: n }),
      };
    },
    async result() {
      const {
        gameId,
        markets: [market],
      } = await server.createMatch(['A', 'B', 'C', 'D']);
      await settle(admin, market!, 0);
      return {
        path: `markets/${market!.marketId}/resettle`,
        see: async () => pick((await read(`matches/${gameId}`)).markets[0], 'result'),
        bodyOf: (n) => ({ winners: [market!.runners[n]!.selectionId], reason: 'Corrected' }),
      };
    },
    async 'staff access'() {
      const { account } = (await post('staff', { username: 'quinn', roles: ['support'], brandIds: null }))
        .data;
      return {
        path: `staff/${account.id}`,
        see: async () =>
          pick(
            (await read('staff')).find(({ id }) => id === account.id),
            'roles',
            'brandIds',
          ),
        bodyOf: (n) => ({ roles: [['finance', 'trader', 'compliance'][n - 1]] }),
      };
    },
  };

  test.each(Object.keys(EDITS))(
    'of the %s is refused on a stale reading, and its own repeat is not',
    async (name) => {
      const { path, see, bodyOf } = await EDITS[name]!();
      const seen = await see();
      const racing = await Promise.all([1, 2].map((n) => post(path, { ...bodyOf(n), seen }, `save ${n}`)));
      expect(racing.map(({ code }) => code ?? 'saved').sort()).toEqual(['CHANGED_MEANWHILE', 'saved']);
      const now = await see();
      expect(now).not.toEqual(seen);
      expect(JSON.parse(racing.find(({ code }) => code)!.body.params.current)).toMatchObject(now);

      const winner = racing.findIndex(({ code }) => !code) + 1;
      expect((await post(path, { ...bodyOf(winner), seen }, `save ${winner}`)).status).toBe(200);
      expect(await see()).toEqual(now);
      expect((await post(path, { ...bodyOf(3), seen: now })).status).toBe(200);
      expect((await post(path, bodyOf(1))).status).toBe(200);
      expect((await read(`log?search=/admin/${path}+"seen"`.replaceAll('"', '%22'))).items).toEqual([]);
    },
  );
});

test('a withdrawal shows its hold to staff for as long as it lasts, and does not say that a blocked player is told', async () => {
  const player = await registeredPlayer(server);
  await verifyAs(server, player);
  const { id } = (await withdraw(player, 500)).data;
  const hold = async () => (await read(`withdrawals/${id}`)).hold;
  expect(await hold()).toBeUndefined();
  await post(`players/${player.id}/block`);
  expect(await hold()).toBe('The player is blocked, and cannot log in to see why.');
  await post(`players/${player.id}/unblock`);
  expect(await hold()).toBeUndefined();
});

import { sql } from 'kysely';
import {
  bet,
  betsOf,
  migrations,
  type Player,
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { playLimbo } from './money-routes';

let server: TestServer;
beforeAll(async () => {
  const asking = (id: string, otpRequired: boolean) =>
    testBrand(id, { registration: { ...testBrand(id).registration, otpRequired } });
  server = await startTestServer({
    brands: [asking('open', false), asking('texted', true), asking('later', false)],
  });
});
afterAll(() => server.stop());

const accountOn = (brandId: string, mobile: string) =>
  registeredPlayer(server, { brandId, form: { mobile } });
const exclude = (player: Player, months = 6) => player.ok('post', '/self-exclusion', { months });
const refusalOf = async (player: Player) => (await playLimbo(player, 1)).code;
const lift = async ({ id }: Player, reason = 'Showed the phone bill') =>
  (await server.staff()).post(`/admin/players/${id}/lift-inherited-exclusion`, { reason });

test('an exclusion on a brand that asks for no code reaches the number everywhere, now and later', async () => {
  const [source, existing] = [await accountOn('open', '9822200001'), await accountOn('texted', '9822200001')];
  const stranger = await accountOn('texted', '9822200002');
  await bet(existing, (await server.createMatch()).markets[0]!, 0, 'back', 2, 10);
  const { until } = await exclude(source);

  for (const player of [existing, await accountOn('later', '9822200001')]) {
    expect(await refusalOf(player)).toBe('SELF_EXCLUDED');
    expect((await player.ok('get', '/limits')).inheritedExclusion).toEqual({ until });
  }
  expect(await betsOf(existing)).toMatchObject([{ status: 'cancelled' }]);
  expect((await source.ok('get', '/limits')).inheritedExclusion).toBeNull();
  expect(await refusalOf(stranger)).toBeUndefined();
});

test('compliance lifts it for one account, with a reason that is logged, until the next exclusion', async () => {
  const mobile = '9822200003';
  const [source, owner] = [await accountOn('open', mobile), await accountOn('texted', mobile)];
  const third = await accountOn('later', mobile);
  await exclude(source);
  expect((await lift(owner, ' ')).status).toBe(400);
  const answers = await Promise.all([lift(owner), lift(owner)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect([await refusalOf(source), await refusalOf(owner), await refusalOf(third)]).toEqual([
    'SELF_EXCLUDED',
    undefined,
    'SELF_EXCLUDED',
  ]);

  const staff = await server.staff();
  expect((await staff.ok('get', `/admin/players/${owner.id}/protection/history`)).items).toMatchObject([
    { action: 'exclusion_lifted', by: 'admin', reason: 'Showed the phone bill' },
  ]);
  expect(JSON.stringify(await staff.ok('get', `/admin/log?playerId=${owner.id}`))).toMatch(
    /lift-inherited-exclusion.*Showed the phone bill/,
  );

  await exclude(source, 12);
  expect(await refusalOf(owner)).toBe('SELF_EXCLUDED');
});

test("a player's own exclusion is never lifted", async () => {
  const [one, other] = [await accountOn('open', '9822200004'), await accountOn('later', '9822200004')];
  await exclude(one, 12);
  expect((await lift(one)).code).toBe('NO_INHERITED_EXCLUSION');
  const { until } = await exclude(other);
  expect((await lift(other)).status).toBe(200);
  expect((await other.ok('get', '/limits')).break).toEqual({ kind: 'exclusion', until });
});

test('an exclusion that was stored without its number spreads at the upgrade', async () => {
  const [source, other] = [await accountOn('open', '9822200005'), await accountOn('later', '9822200005')];
  await bet(other, (await server.createMatch()).markets[0]!, 0, 'back', 2, 10);
  await server.restart({}, async () => {
    const { db } = server.database;
    await sql`insert into player_breaks (player_id, kind, until) values (${source.id}, 'exclusion', '2099-01-01')`.execute(
      db,
    );
    await sql.raw(migrations.find(({ order }) => order === 321)!.sql).execute(db);
  });
  expect(await refusalOf(other)).toBe('SELF_EXCLUDED');
  expect(await betsOf(other)).toMatchObject([{ status: 'cancelled' }]);
});

import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import { z } from 'zod';
import { betOn, betsOf, startTestServer, type TestServer } from '@pavilion/test-server';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

/** Where a JSON schema has an object of named fields that lets others through. */
function lenientIn(schema: any, path: string): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const inner = Object.entries(schema).flatMap(([key, value]) => lenientIn(value, `${path} ${key}`));
  return schema.properties && schema.additionalProperties !== false ? [path, ...inner] : inner;
}

test('every route that stakes, or acts on a stake, knows all the fields that it takes', () => {
  const staking = (Object.values(routes) as RouteSpec[]).filter(
    ({ guarded, idempotent, path }) =>
      guarded === 'stake' || (idempotent && /^\/(bet|casino|sportsbook)\//.test(path)),
  );
  expect(staking.length).toBeGreaterThanOrEqual(14);
  expect(
    staking.flatMap(({ body, path }) =>
      lenientIn(z.toJSONSchema(body!, { io: 'input', unrepresentable: 'any' }), path),
    ),
  ).toEqual([]);
});

test('an unknown field is named, and nothing is staked', async () => {
  const [player, [market]] = [await server.demoPlayer(), (await server.createMatch()).markets];
  const leg = { marketKey: 'match-1:1', selectionId: 1, odds: 2, eachWay: true };
  const play = (gameId: string, choice: object) =>
    ['/casino/play', { gameId, stake: 1, choice: { ...choice, turbo: true } }, 'turbo'] as const;
  for (const [path, body, field] of [
    ['/bet/match/odds', { ...betOn(market!, 0, 'back', 2, 10), timeInForce: 'fill_or_kill' }, 'timeInForce'],
    ['/sportsbook/bets', { bets: [{ stake: 1, legs: [leg] }] }, 'eachWay'],
    play('dice', { side: 'under', target: 5000 }),
    play('limbo', { target: 200 }),
    play('plinko', { rows: 8, risk: 'low' }),
    play('mines', { mines: 3 }),
    play('blackjack', {}),
    play('roulette', { chips: { red: 1 } }),
  ] as const) {
    expect((await player.post(path, body)).body).toMatchObject({
      code: 'INVALID_REQUEST',
      message: expect.stringContaining(field),
    });
  }
  expect([await betsOf(player), (await player.ok('get', '/profile')).wallet.balance]).toEqual([[], 10_000]);

  const { roundId, step } = await player.ok('post', '/casino/play', {
    gameId: 'mines',
    stake: 1,
    choice: { mines: 3 },
  });
  const action = { type: 'pick', tile: 0, andCashOut: true };
  expect((await player.post('/casino/act', { roundId, step, action })).body.message).toContain('andCashOut');
});

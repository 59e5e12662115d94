import {
  type BlackjackMove,
  floatsOf,
  replayBlackjack,
  rouletteNumber,
  shoeOf,
  take,
} from '@pavilion/fairness';
import { sql } from 'kysely';
import {
  type Player,
  verifiedPlayer,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { balanceOf, qualifyingOf, rigSeeds, roundOf } from '@pavilion/testing-server/casino';

let server: TestServer;
let ann: Player;

beforeAll(async () => {
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('strict', { protectionProfile: 'strict' })],
  });
});
beforeEach(async () => {
  ann = await server.demoPlayer();
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

describe('roulette', () => {
  const spin = (player: Player, stake: number, chips: object, gameId = 'roulette') =>
    player.post('/casino/play', { gameId, stake, choice: { chips } });

  it('pays each kind of bet', async () => {
    await rigSeeds(server, ann, (floats) => rouletteNumber(floats()) === 2);
    const spots = [
      '2',
      '2-5',
      '1-2-3',
      '0-2-3',
      '1-2-4-5',
      '0-1-2-3',
      '1-2-3-4-5-6',
      'dozen1',
      'column2',
      'black',
      'red',
    ];
    const { data } = await spin(ann, 1.1, Object.fromEntries(spots.map((spot) => [spot, 0.1])));
    expect(data).toMatchObject({ status: 'settled', payout: 11, view: { result: 2 } });
    expect(await balanceOf(ann)).toBe(10_009.9);
  });

  it('counts red with black as no qualifying stake', async () => {
    expect(await qualifyingOf(server, (await spin(ann, 20, { red: 10, black: 10 })).data)).toEqual([0]);
  });

  it('refuses what is not on the layout or outside the limits, and takes nothing', async () => {
    expect((await spin(ann, 1, { '3-4': 1 })).body.message).toContain('no spot "3-4"');
    expect((await spin(ann, 1, {})).code).toBe('INVALID_REQUEST');
    expect((await spin(ann, 1, { red: 5 })).body.message).toContain('sum of the chips');
    expect((await spin(ann, 1, { red: 2, black: -1 })).code).toBe('INVALID_STAKE');
    expect((await spin(ann, 7000, { 17: 7000 })).code).toBe('GAME_PAYOUT_LIMIT');
    expect((await spin(ann, 99, { red: 99 }, 'roulette-vip')).code).toBe('STAKE_TOO_LOW');
    expect(await balanceOf(ann)).toBe(10_000);
  });

  it('takes five seconds a round on a strict brand', async () => {
    const player = await verifiedPlayer(server, { brandId: 'strict' });
    await spin(player, 1, { red: 1 });
    await server.clock.advance(4999);
    expect((await spin(player, 1, { red: 1 })).code).toBe('ROUND_TOO_SOON');
    await server.clock.advance(1);
    expect((await spin(player, 1, { red: 1 })).status).toBe(200);
  });
});

describe('blackjack', () => {
  const deal = (stake: number) => ann.ok('post', '/casino/play', { gameId: 'blackjack', stake });
  const move = ({ roundId, step }: { roundId: number; step: number }, name: BlackjackMove) =>
    ann.post('/casino/act', { roundId, step, action: { move: name } });
  const rigPair = () =>
    rigSeeds(server, ann, (floats) => {
      const cards = take(12, shoeOf(floats));
      const after = (...moves: BlackjackMove[]) =>
        replayBlackjack(
          (
            (at) => () =>
              cards[at++]!
          )(0),
          moves,
        );
      if (new Set(cards.slice(0, 7)).size < 7 || !after().allowed.includes('split')) return false;
      return after('split').active === 0 && after('split', 'double').active === 1;
    });

  it('hides the hole card and the shoe, survives a restart, and makes a repeated move once', async () => {
    const seeds = await rigPair();
    const cards = take(7, shoeOf(floatsOf(seeds)));
    const dealt = await deal(10);
    expect(dealt.view).toMatchObject({ hands: [{ cards: cards.slice(0, 2) }], dealer: [cards[2]] });
    const told = JSON.stringify([dealt, await ann.ok('get', '/casino/rounds')]);
    for (const secret of [...cards.slice(3), seeds.serverSeed]) expect(told).not.toContain(`"${secret}"`);

    await Promise.all([move(dealt, 'split'), move(dealt, 'split')]);
    expect(await balanceOf(ann)).toBe(9980);
    await server.restart();
    const split = await roundOf(ann, dealt);
    expect(split).toMatchObject({ status: 'open', step: 1, stake: 20, view: { dealer: [cards[2]] } });
    expect((await move(split, 'split')).code).toBe('ROUND_MOVE_REFUSED');

    const { data: ended } = await move((await move(split, 'double')).data, 'stand');
    const table = replayBlackjack(shoeOf(floatsOf(seeds)), ['split', 'double', 'stand']);
    expect(ended).toMatchObject({ status: 'settled', stake: 30, view: table });
    const returns = table.hands.map(({ outcome }) => ({ win: 20, push: 10 })[outcome as string] ?? 0);
    expect(await balanceOf(ann)).toBe(9970 + 2 * returns[0]! + returns[1]!);
  });

  it('refuses a double or a split that the player cannot pay for, and leaves the hand open', async () => {
    await rigPair();
    await server.credit(ann.id, -9985);
    const dealt = await deal(10);
    for (const name of ['double', 'split'] as const)
      expect((await move(dealt, name)).code).toBe('INSUFFICIENT_FUNDS');
    expect((await move(dealt, 'stand')).data).toMatchObject({ status: 'settled', stake: 10 });
  });

  it('asks the guard for each extra stake, and for no other move', async () => {
    await rigPair();
    const dealt = await deal(10);
    // Only the guard reads the stored status at once.
    const store = (status: string) => sql`update brands set status = ${status}`.execute(server.database.db);
    await store('suspended');
    for (const name of ['double', 'split'] as const)
      expect((await move(dealt, name)).code).toBe('BRAND_NOT_LIVE');
    expect((await move(dealt, 'stand')).data).toMatchObject({ status: 'settled', stake: 10 });
    await store('live');
  });
});

import { rowsOf } from '@pavilion/database';
import {
  crashPoint,
  dealAndarBahar,
  earlierHash,
  flightMs,
  floatsOfLink,
  msToReach,
  rouletteNumber,
  shoeOf,
} from '@pavilion/fairness';
import { sql } from 'kysely';
import {
  Client,
  eventually,
  type Player,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import {
  balanceOf,
  closeBetting,
  freshRound,
  qualifyingOf,
  riggedRound,
  roundOf,
  stateOf,
} from '@pavilion/testing-server/casino';

let server: TestServer;
let ann: Player;
let bob: Player;

beforeAll(async () => {
  server = await startTestServer({ brands: [testBrand('alpha'), testBrand('euro', { currency: 'EUR' })] });
});
beforeEach(async () => {
  [ann, bob] = [await server.demoPlayer(), await server.demoPlayer()];
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const flightTo = (crash: number) => riggedRound(server, 'jet', (link) => crashPoint(link) === crash);
const board = (player: Player, number: number, cashOutAt?: number, stake = 10) =>
  player.post('/casino/jet/bet', { number, stake, cashOutAt });
const cashOut = (player: Client, number: number) => player.post('/casino/jet/cashout', { number });
const countOf = async (table: string) =>
  (
    await rowsOf(
      server.database.db,
      sql<{ rows: number }>`select count(*)::int as rows from ${sql.table(table)}`,
    )
  )[0]!.rows;

describe('a game that nobody plays', () => {
  it('publishes the end of its chain before any salt is chosen, and runs nothing', async () => {
    await server.clock.advance(60_000);
    expect(await ann.ok('get', '/casino/shared/jet/chains')).toEqual([
      expect.objectContaining({ end: expect.stringMatching(/^[\da-f]{64}$/), salt: null }),
    ]);
    expect(await countOf('shared_rounds')).toBe(0);
  });

  it('posts nothing while watched, and stops when the watcher has gone', async () => {
    const [{ end }] = await ann.ok('get', '/casino/shared/live-roulette/chains');
    const postings = await countOf('postings');
    await freshRound(server, 'live-roulette');
    await server.clock.advance(150_000);
    expect(await countOf('postings')).toBe(postings);
    const { round, recent } = await stateOf(ann, 'live-roulette');
    expect(round).toMatchObject({ number: 2, phase: 'over' });

    for (const { number, result } of recent) {
      const proof = await server.visitor().ok('get', `/casino/shared/live-roulette/rounds/${number}`);
      expect(rouletteNumber(floatsOfLink(proof)())).toBe(result);
      expect(earlierHash(proof.hash, number)).toBe(end);
    }
  });

  it('moves to the chain in waiting when one runs out, and forgets old rounds without bets', async () => {
    const [waiting, used] = await ann.ok('get', '/casino/shared/live-roulette/chains');
    await sql`update shared_rounds set number = 100, position = ${used.length} where number = 2`.execute(
      server.database.db,
    );
    expect(await freshRound(server, 'live-roulette')).toBe(101);
    await server.clock.advance(27_000);
    const proof = await ann.ok('get', '/casino/shared/live-roulette/rounds/101');
    expect(earlierHash(proof.hash, 1)).toBe(waiting.end);
    expect(proof.salt).not.toBe(used.salt);
    expect((await ann.ok('get', '/casino/shared/live-roulette/chains')).map(({ salt }: any) => salt)).toEqual(
      [null, proof.salt, used.salt],
    );
    expect((await ann.get('/casino/shared/live-roulette/rounds/1')).code).toBe('ROUND_NOT_FOUND');
  });
});

describe('a live table', () => {
  const place = (
    player: Player,
    gameId: string,
    number: number,
    chips: object,
    headers?: Record<string, string>,
  ) => player.post('/casino/tables/bet', { gameId, number, chips }, headers);

  it('adds later chips to one bet, and pays only when the wheel has stopped', async () => {
    const { number, hash, salt } = await riggedRound(
      server,
      'live-roulette',
      (link) => rouletteNumber(floatsOfLink(link)()) === 17,
    );
    const once = { 'idempotency-key': 'first chips' };
    await Promise.all([1, 2].map(() => place(ann, 'live-roulette', number, { red: 10, 17: 1 }, once)));
    const { data: bet } = await place(ann, 'live-roulette', number, { black: 10 });
    await place(bob, 'live-roulette', number, { red: 5 });
    expect(await stateOf(bob, 'live-roulette')).toMatchObject({
      players: 2,
      staked: 26,
      totals: { red: 15, black: 10, 17: 1 },
      round: { result: null },
    });
    expect(await stateOf(server.visitor('euro'), 'live-roulette')).toMatchObject({
      players: 0,
      round: { number },
    });

    await closeBetting(server, 'live-roulette');
    expect((await place(ann, 'live-roulette', number, { 17: 100 })).code).toBe('TABLE_BETS_CLOSED');
    await server.clock.advance(6999);
    expect(await balanceOf(ann)).toBe(9979);
    await server.clock.advance(1);
    expect(await roundOf(ann, bet)).toMatchObject({
      stake: 21,
      payout: 56,
      view: { result: 17 },
      proof: { hash, salt },
    });
    expect([await balanceOf(ann), await balanceOf(bob)]).toEqual([10_035, 9995]);
    expect(await qualifyingOf(server, bet)).toEqual([1]);
  });

  it('holds all the chips of a round to the limits', async () => {
    const number = await freshRound(server, 'live-roulette');
    const refusal = async (chips: object, at = number) => (await place(ann, 'live-roulette', at, chips)).code;
    expect(await refusal({ 17: 6000 })).toBeUndefined();
    expect(await refusal({ 17: 1000 })).toBe('GAME_PAYOUT_LIMIT');
    expect(await refusal({ red: 4001 })).toBe('STAKE_TOO_HIGH');
    expect(await refusal({ '17-19': 1 })).toBe('INVALID_REQUEST');
    expect(await refusal({ red: -1 })).toBe('INVALID_STAKE');
    expect(await refusal({ red: 1 }, number + 1)).toBe('TABLE_BETS_CLOSED');
    const vipNumber = await freshRound(server, 'andar-bahar-vip');
    expect((await place(ann, 'andar-bahar-vip', vipNumber, { andar: 99 })).code).toBe('STAKE_TOO_LOW');
    expect(await balanceOf(ann)).toBe(4000);
  });

  it('finishes a deal of Andar Bahar after a restart, with nobody watching', async () => {
    const { number } = await riggedRound(server, 'andar-bahar', (link) => {
      const { winner, cards } = dealAndarBahar(shoeOf(floatsOfLink(link)));
      return winner === 'andar' && cards.length < 6;
    });
    const { data: bet } = await place(ann, 'andar-bahar', number, { andar: 30, bahar: 10 });
    await server.restart({}, () => server.clock.jump(600_000));
    await server.clock.advance(6000);
    expect(await roundOf(ann, bet)).toMatchObject({ status: 'settled', payout: 57 });
    expect(await qualifyingOf(server, bet)).toEqual([20]);
  });
});

describe('Jet', () => {
  it("pays by the server's clock, and tells nothing of the crash until it has happened", async () => {
    const cat = await server.demoPlayer();
    const { number, hash } = await flightTo(250);
    const socket = await server.visitor().socket('/prices');
    await socket.emitWithAck('join', { channel: 'casino:jet' });
    const bets = [
      (await board(ann, number)).data,
      (await board(bob, number, 2.5)).data,
      (await board(cat, number, 2.51)).data,
    ];
    expect((await board(ann, number)).code).toBe('JET_ALREADY_ABOARD');
    expect((await cashOut(ann, number)).code).toBe('JET_TOO_EARLY');
    await closeBetting(server, 'jet');
    const takeOff = server.clock.now();

    await server.clock.advance(msToReach(150));
    const paid = await cashOut(ann, number);
    expect(paid.data).toMatchObject({ payout: 15, proof: null, view: { cashedAt: 150 } });
    await server.clock.advance(1000);
    const state = await stateOf(bob, 'jet');
    expect(state.round).toMatchObject({ phase: 'running', endsAt: null, result: null });
    expect(state.bets[0]).toMatchObject({ cashedAt: 150, player: expect.stringContaining('*') });
    expect((await ann.get(`/casino/shared/jet/rounds/${number}`)).status).toBe(404);
    await eventually(() => expect(socket.heard('channel_message').at(-1).payload.now).toBe(takeOff + 6000));
    const heard = socket.heard('channel_message').map(({ payload }) => payload);
    const told = JSON.stringify([paid.body, state, heard, await ann.ok('get', '/casino/rounds')]);
    for (const secret of [hash, takeOff + flightMs(250), '"result":250'])
      expect(told).not.toContain(String(secret));
    expect(heard.filter((message) => !message.round).map(({ now }) => now - takeOff)).toEqual([
      0, 1000, 2000, 3000, 4000, 5000, 6000,
    ]);
    socket.close();

    await server.clock.advance(takeOff + flightMs(250) - server.clock.now());
    expect((await cashOut(cat, number)).code).toBe('JET_TOO_LATE');
    expect(await Promise.all([ann, bob, cat].map(balanceOf))).toEqual([10_005, 10_015, 9990]);
    expect((await roundOf(ann, bets[0])).proof).toMatchObject({ kind: 'chain', hash });
  });

  it('pays once for cash-outs that arrive together at two nodes, as the preset falls due', async () => {
    const node = await server.addNode();
    const { number } = await flightTo(130);
    const { data: bet } = await board(ann, number, 1.2);
    await board(bob, number);
    await closeBetting(server, 'jet');
    await server.clock.advance(msToReach(120) - 1);
    const fromBothNodes = (player: Player) =>
      [server.port, node.port, server.port, node.port].map((port) =>
        cashOut(new Client(port, undefined, player.token), number),
      );
    expect((await Promise.all(fromBothNodes(bob))).map(({ data }) => data.payout)).toEqual([
      11.9, 11.9, 11.9, 11.9,
    ]);
    const [answers] = await Promise.all([Promise.all(fromBothNodes(ann)), server.clock.advance(200)]);
    const { payout } = await roundOf(ann, bet);
    expect([11.9, 12]).toContain(payout);
    expect(answers.map(({ data }) => data.payout)).toEqual([payout, payout, payout, payout]);
    expect([await balanceOf(ann), await balanceOf(bob)]).toEqual([9990 + payout, 10_001.9]);
    expect(await qualifyingOf(server, bet)).toEqual([10]);
  });

  it('refuses a preset that is out of range or over the payout limit, and cashes out at that limit without one', async () => {
    const number = await freshRound(server, 'jet');
    for (const preset of [1, 1.005, 10_000.01])
      expect((await board(ann, number, preset)).code).toBe('JET_INVALID_PRESET');
    expect((await board(ann, number, 101, 10_000)).code).toBe('GAME_PAYOUT_LIMIT');
    expect((await board(ann, number, undefined, 10_000)).data.view.target).toBe(10_000);
    await closeBetting(server, 'jet');
  });

  it('after a restart in flight, pays the presets that were reached and refunds the rest', async () => {
    const { number } = await flightTo(200);
    const [preset, manual] = [(await board(ann, number, 1.5)).data, (await board(bob, number)).data];
    await closeBetting(server, 'jet');
    await server.clock.advance(1000);
    await server.restart({}, () => server.clock.jump(60_000));
    expect(await roundOf(ann, preset)).toMatchObject({ status: 'settled', payout: 15 });
    expect(await roundOf(bob, manual)).toMatchObject({ status: 'refunded', payout: 10 });
    expect(await qualifyingOf(server, manual)).toEqual([0]);
  });

  it('is taken over by another node when its own dies, and flies on', async () => {
    const { number } = await flightTo(300);
    const { data: bet } = await board(ann, number, 2.9);
    const node = await server.addNode();
    await closeBetting(server, 'jet');
    await server.clock.advance(1000);
    // As a kill would leave it: no timers, and a lease that was never given back.
    await server.pavilion.platform.jobs.stop();
    await server.clock.advance(flightMs(300) - 1000);
    expect(await roundOf(ann, bet)).toMatchObject({ status: 'settled', payout: 29 });
    expect((await stateOf(new Client(node.port), 'jet')).round).toMatchObject({
      number,
      phase: 'over',
      result: 300,
    });
  });
});

it('goes on when the clock was put back between two rounds', async () => {
  const { number } = await flightTo(100);
  await closeBetting(server, 'jet');
  await server.clock.advance(200);
  expect((await stateOf(ann, 'jet')).round).toMatchObject({ number, phase: 'over' });
  await sql`update shared_rounds set ends_at = ends_at + interval '1 hour' where game_id = 'jet' and number = ${number}`.execute(
    server.database.db,
  );
  await server.clock.advance(6000);
  expect((await stateOf(ann, 'jet')).round.number).toBe(number + 1);
});

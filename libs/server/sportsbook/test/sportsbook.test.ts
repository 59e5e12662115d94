import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import {
  Client,
  eventually,
  moneyOf,
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { fedMatch, lastBet, legOn, place, WINNER } from '@pavilion/testing-server/sportsbook';

let server: TestServer;
let otherPort: number;

beforeAll(async () => {
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('strict', { protectionProfile: 'strict' })],
    env: { SPORTSBOOK_MAX_PAYOUT: '5000', SPORTSBOOK_MAX_LIABILITY: '3000' },
  });
  otherPort = (await server.addNode()).port;
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const sweep = () => server.clock.advance(1000);
const idleSweep = () => server.clock.jump(30_000);
const onOtherNode = (player: Client) => new Client(otherPort, player.brandId, player.token);

const wagersOf = (playerId: number) =>
  rowsOf(
    server.database.db,
    sql`select (result / 1000)::int as cents, (qualifying / 100000)::int as qualifying from settled_wagers where player_id = ${playerId} order by id`,
  );

describe('prices', () => {
  it("come from the feed's chances, whatever is ordered on the exchange", async () => {
    const [match, player] = [await fedMatch(server, [0.6, 0.4]), await server.demoPlayer()];
    const unpriced = await server.createMatch();
    for (const [type, odds] of [
      ['back', 1.01],
      ['lay', 2],
    ] as const) {
      await player.ok('post', '/bet/match/odds', {
        marketId: match.marketId,
        selectionId: match.leg(0).selectionId,
        type,
        odds,
        stake: 4000,
      });
    }
    const listed = await server.visitor().ok('get', '/sportsbook/matches');
    expect(listed.map(({ eventKey }) => eventKey)).not.toContain(`match-${unpriced.gameId}`);
    expect(listed[0].markets[0].selections.map(({ odds }) => odds)).toEqual([1.57, 2.35]);
  });

  it('are withheld from markets that contradict each other, and from a thin book', async () => {
    const goals = (line: number) => ({
      ...WINNER,
      key: `goals ${line}`,
      type: 'over_under' as const,
      params: { line },
      runners: [
        { name: 'Under', role: 'under' as const },
        { name: 'Over', role: 'over' as const },
      ],
    });
    const match = await fedMatch(server, [0.5, 0.5], [WINNER, goals(1.5), goals(2.5)]);
    const statusesAt = async (...chances: number[][]) => {
      await match.update({
        markets: ['winner', 'goals 1.5', 'goals 2.5'].map((key, index) => ({
          key,
          status: 'open',
          probabilities: chances[index],
        })),
      });
      return (await match.offer()).markets.map(({ status }) => status);
    };
    expect(await statusesAt([0.3, 0.3], [0.3, 0.7], [0.5, 0.5])).toEqual(['suspended', 'open', 'open']);
    expect(await statusesAt([0.5, 0.5], [0.6, 0.4], [0.4, 0.6])).toEqual(['open', 'suspended', 'suspended']);
  });

  it('are accepted after a move only as the player chose', async () => {
    const [match, player] = [await fedMatch(server), await server.demoPlayer()];
    await match.price([0.6, 0.4]);
    const [shorter, longer] = [match.leg(0), match.leg(1)];
    expect((await place(player, 10, [longer])).body).toMatchObject({
      code: 'ODDS_CHANGED',
      params: { [`${longer.marketKey}/${longer.selectionId}`]: 2.35 },
    });
    expect((await place(player, 10, [shorter], 'higher')).code).toBe('ODDS_CHANGED');
    expect((await place(player, 10, [longer], 'higher')).data.bets[0]).toMatchObject({
      status: 'open',
      odds: 2.35,
      returns: 23.5,
    });
    expect((await place(player, 10, [shorter], 'any')).data.bets[0].odds).toBe(1.57);

    await match.finish(0);
    await sweep();
    expect(await wagersOf(player.id)).toEqual([
      { cents: -1000, qualifying: 0 },
      { cents: 570, qualifying: 0 },
    ]);
  });
});

describe('placing', () => {
  it('refuses each bad slip by its cause, and takes none of it', async () => {
    const [match, other, player] = [
      await fedMatch(server),
      await fedMatch(server, [0.97, 0.03]),
      await server.demoPlayer(),
    ];
    const leg = match.leg(0);
    const singles = (...stakes: number[]) =>
      player.post('/sportsbook/bets', { bets: stakes.map((stake) => ({ stake, legs: [leg] })) });
    const answers = {
      INVALID_STAKE: await singles(10, 1.005),
      STAKE_TOO_LOW: await singles(0.5),
      INSUFFICIENT_FUNDS: await singles(6000, 6000),
      PAYOUT_TOO_HIGH: await singles(10, 2700),
      HOUSE_LIMIT_REACHED: await singles(2000, 2000),
      TOO_MANY_SELECTIONS: await player.post('/sportsbook/bets', {
        bets: Array.from({ length: 13 }, (_, selectionId) => ({ stake: 1, legs: [{ ...leg, selectionId }] })),
      }),
      LEGS_OF_ONE_EVENT: await place(player, 10, [leg, match.leg(1)]),
      MARKET_CLOSED: await place(player, 10, [
        leg,
        { ...match.leg(1), marketKey: `match-${other.gameId}:${match.marketId}` },
      ]),
      UNKNOWN_SELECTION: await place(player, 10, [{ ...leg, selectionId: 999_999 }]),
      NO_QUOTE: await place(player, 10, [{ ...other.leg(0), odds: 1.01 }]),
      INVALID_REQUEST: await place(player, 10, [{ ...leg, odds: 1.885 }]),
    };
    expect(Object.values(answers).map(({ code }) => code)).toEqual(Object.keys(answers));
    expect(await lastBet(player)).toBeUndefined();

    const unverified = await registeredPlayer(server, { brandId: 'strict', funds: 100 });
    expect((await place(unverified, 10, [leg])).body).toMatchObject({
      code: 'KYC_REQUIRED',
      params: { unlockAt: '/kyc' },
    });
    await server.clock.jump(16_000);
    expect((await place(player, 10, [leg])).code).toBe('MARKET_SUSPENDED');
  });

  it('takes a repeated slip once, and overdraws neither a wallet nor the house, on two nodes at once', async () => {
    const [match, player] = [await fedMatch(server), await server.demoPlayer()];
    const race = (players: Client[], send: (client: Client) => ReturnType<typeof place>) =>
      Promise.all(players.flatMap((each) => [each, onOtherNode(each)]).map(send));

    const repeats = await race([player, player], (client) =>
      place(client, 10, [match.leg(0)], 'none', 'same key'),
    );
    expect(new Set(repeats.map(({ data }) => data.bets[0].id)).size).toBe(1);

    await server.credit(player.id, -9900);
    await race([player, player, player], (client) => place(client, 40, [match.leg(0)]));
    expect(await moneyOf(player)).toEqual({ cash: 100, balance: 10, exposure: 90 });

    const rivals = [await server.demoPlayer(), await server.demoPlayer(), await server.demoPlayer()];
    const answers = await race(rivals, (client) => place(client, 1000, [match.leg(1)]));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(3);
    const { max } = answers.find(({ code }) => code === 'HOUSE_LIMIT_REACHED')!.body.params;
    expect((await place(rivals[0]!, max, [match.leg(1)])).status).toBe(200);
    const { selections } = await (await server.staff()).ok('get', '/admin/sportsbook/liability');
    expect(selections[0]).toMatchObject({
      bets: 4,
      selection: { name: 'Away' },
      liability: expect.closeTo(3000, 1),
    });

    await match.finish();
    await sweep();
    expect((await place(player, 10, [match.leg(0)], 'none', 'same key')).data).toEqual(repeats[0]!.data);
    expect(await moneyOf(player)).toEqual({ cash: 100, balance: 100, exposure: 0 });
  });

  it('holds an in-play bet through the delay, and then strikes it or lets it lapse', async () => {
    const [match, player] = [await fedMatch(server), await server.demoPlayer()];
    async function afterDelay(accept: string, meanwhile: () => Promise<unknown>) {
      await match.price([0.5, 0.5], { inPlay: true });
      expect((await place(player, 10, [match.leg(0)], accept)).data.bets[0]).toMatchObject({
        status: 'pending',
        delayMs: 5000,
      });
      await meanwhile();
      await server.clock.advance(5000);
      const { status, lapseReason, odds } = await lastBet(player);
      return lapseReason ?? `${status} at ${odds}`;
    }
    expect(await afterDelay('higher', () => match.price([0.4, 0.6]))).toBe('open at 2.35');
    expect(await afterDelay('higher', () => match.price([0.6, 0.4]))).toBe('odds_changed');
    expect(
      await afterDelay('any', async () => {
        await match.update({ markets: [{ key: 'winner', status: 'suspended' }] });
        await match.price([0.5, 0.5]);
      }),
    ).toBe('suspended');
    expect(await afterDelay('any', () => server.clock.jump(8000))).toBe('late');
    expect(await afterDelay('any', () => match.finish(0))).toBe('suspended');
    expect(await moneyOf(player)).toEqual({ cash: 10_013.5, balance: 10_013.5, exposure: 0 });
  });
});

describe('settling', () => {
  it('counts a void leg as 1.0 and splits a dead heat, once, after a restart', async () => {
    const [won, voided, tied] = [
      await fedMatch(server),
      await fedMatch(server),
      await fedMatch(server, [0.25, 0.75]),
    ];
    const player = await server.demoPlayer();
    await place(player, 100, [won.leg(0), voided.leg(0), tied.leg(0)]);
    await won.finish(0);
    await voided.finish();
    await sweep();
    expect(await lastBet(player)).toMatchObject({ status: 'open', returns: 708.76 });
    expect(await moneyOf(player)).toEqual({ cash: 10_000, balance: 9900, exposure: 100 });

    await tied.finish(0, 1);
    await server.restart();
    await idleSweep();
    expect(await lastBet(player)).toMatchObject({ status: 'won', returns: 354.38 });
    expect((await moneyOf(player)).balance).toBe(10_254.38);
    expect(await wagersOf(player.id)).toEqual([{ cents: 25_438, qualifying: 100 }]);
    expect(JSON.stringify(await player.ok('get', '/notifications'))).toContain('SPORTSBOOK_WON');
  });

  it('voids a leg that was priced before a runner was withdrawn', async () => {
    const [match, player] = [
      await fedMatch(server, [0.25, 0.25, 0.5], [{ ...WINNER, runners: ['A', 'B', 'C'] }]),
      await server.demoPlayer(),
    ];
    await place(player, 10, [match.leg(0)]);
    await match.update({ markets: [{ key: 'winner', status: 'open', removed: [2] }] });
    await match.finish(0);
    await sweep();
    expect(await lastBet(player)).toMatchObject({ status: 'void', returns: 10 });
  });

  it('follows resettlements: a lost accumulator reopens, wins, and is taken back into debt', async () => {
    const [first, second, player] = [
      await fedMatch(server),
      await fedMatch(server),
      await server.demoPlayer(),
    ];
    async function resettle(runner: number) {
      await (
        await server.staff()
      ).ok('post', `/admin/markets/${first.marketId}/resettle`, {
        winners: [first.leg(runner).selectionId],
        reason: 'The scorer erred.',
      });
      await idleSweep();
    }
    await place(player, 100, [first.leg(0), second.leg(0)]);
    await first.finish(1);
    await sweep();
    expect(await moneyOf(player)).toEqual({ cash: 9900, balance: 9900, exposure: 0 });
    await resettle(0);
    expect(await moneyOf(player)).toEqual({ cash: 10_000, balance: 9900, exposure: 100 });
    await second.finish(0);
    await sweep();
    await server.credit(player.id, -10_253.44);
    await resettle(1);
    expect((await moneyOf(player)).balance).toBe(-353.44);
    expect((await wagersOf(player.id)).map(({ cents }) => cents)).toEqual([
      -10_000, 10_000, 25_344, -25_344, -10_000,
    ]);
    expect((await place(player, 1, [(await fedMatch(server)).leg(0)])).code).toBe('BALANCE_IN_DEBT');
  });

  it('pays each accumulator once when two nodes sweep at the same time', async () => {
    const matches = [await fedMatch(server), await fedMatch(server), await fedMatch(server)];
    const players = [await server.demoPlayer(), await server.demoPlayer()];
    const legs = matches.map((match) => match.leg(0));
    await Promise.all(
      players.flatMap((player) => [
        place(player, 10, legs),
        place(onOtherNode(player), 10, [...legs].reverse()),
      ]),
    );
    await Promise.all(matches.map((match) => match.finish(0)));
    await Promise.all([sweep(), sweep()]);
    for (const player of players)
      expect(await moneyOf(player)).toEqual({ cash: 10_112.88, balance: 10_112.88, exposure: 0 });
  });
});

describe('simulated events', () => {
  const draws = () =>
    rowsOf(
      server.database.db,
      sql<{ event_key: string; sealed_seed: string | null }>`select * from sportsbook_draws`,
    );

  it('store nothing while nobody looks, and forget what was only watched', async () => {
    await server.clock.jump(3 * 86_400_000);
    expect(await draws()).toEqual([]);
    for (let day = 0; day < 2; day++) {
      await (await server.demoPlayer()).ok('get', '/sportsbook/virtual/race');
      expect(await draws()).toHaveLength(7);
      await server.clock.jump(86_400_000);
    }
  });

  it('are drawn after bets close, shown alike by two nodes, and give nothing away before the end', async () => {
    const player = await server.demoPlayer();
    const channel = (client: Client = player) => client.ok('get', '/sportsbook/virtual/arena');
    const [next] = (await channel()).upcoming;
    const leg = legOn(next, 0);
    await place(player, 10, [leg]);
    expect((await draws()).find((row) => row.event_key === next.eventKey)).toMatchObject({
      seed: null,
      sealed_seed: null,
    });

    await server.clock.jump(Date.parse(next.startsAt) - server.clock.now());
    expect((await place(player, 10, [leg])).code).toBe('MARKET_CLOSED');
    const [betAtStart, { sealed_seed }] = [
      await lastBet(player),
      (await draws()).find((row) => row.event_key === next.eventKey)!,
    ];
    const seed = server.pavilion.platform.vault.unsealText(sealed_seed!, `draw ${next.eventKey}`);

    let seen = await channel();
    for (let second = 0; !seen.current.result; second += 6) {
      expect(seen.current.firstFrame + seen.current.frames.length).toBeLessThanOrEqual(second + 1);
      expect(Object.keys(seen.current).sort()).toEqual([
        'entrants',
        'eventKey',
        'firstFrame',
        'frames',
        'game',
        'name',
        'result',
        'startsAt',
      ]);
      expect(JSON.stringify(seen.results)).not.toContain(next.eventKey);
      expect(JSON.stringify(seen)).not.toContain(seed);
      expect(await lastBet(player)).toEqual(betAtStart);
      await server.clock.jump(6000);
      seen = await channel();
    }
    expect(await channel(onOtherNode(player))).toEqual(seen);
    expect((await lastBet(player)).status).toBe(seen.current.result.score[0] === 5 ? 'won' : 'lost');
  });

  it('settle unwatched after days of downtime, with three winners and no dead heat on a podium', async () => {
    const player = await server.demoPlayer();
    const [next] = (await player.ok('get', '/sportsbook/virtual/race')).upcoming;
    await player.ok('post', '/sportsbook/bets', {
      bets: next.entrants.map((_, kart) => ({ stake: 1, legs: [legOn(next, kart, 1)] })),
    });
    await server.clock.jump(2 * 86_400_000);
    const { items } = await (await server.staff()).ok('get', `/admin/players/${player.id}/sportsbook-bets`);
    const winners = items.filter(({ status }) => status === 'won');
    expect(winners).toHaveLength(3);
    for (const { returns, legs } of winners) expect(returns).toBe(legs[0].odds);
  });
});

describe('the socket', () => {
  const open: { close(): void }[] = [];
  afterEach(() => open.splice(0).forEach((socket) => socket.close()));

  /** Gives the channel's state as the socket now has it. */
  async function follow(client: Client, channel: string) {
    const socket = await client.socket('/prices');
    open.push(socket);
    const { code } = await socket.emitWithAck('join', { channel });
    if (code) throw new Error(code);
    return () => Object.assign({}, ...socket.heard('channel_message').map(({ payload }) => payload));
  }

  it("carries a match's prices to another node, then its feed's silence, then its end", async () => {
    const match = await fedMatch(server, [0.5, 0.5]);
    const key = `match-${match.gameId}`;
    const book = await follow(onOtherNode(server.visitor()), 'sportsbook:matches');
    expect(book()).toMatchObject({ maxPayout: 5000, [key]: await match.offer() });
    await match.price([0.6, 0.4]);
    await eventually(() => expect(legOn(book()[key], 0).odds).toBe(1.57));
    await server.clock.jump(16_000);
    await eventually(() => expect(book()[key].markets[0].status).toBe('suspended'));
    await match.finish(0);
    await eventually(() => expect(book()[key]).toBeNull());
    expect(book().eventKeys).not.toContain(key);
  });

  it('shows simulated events to players, and only their offers to visitors', async () => {
    const player = await server.demoPlayer();
    await expect(follow(server.visitor(), 'sportsbook:virtual:race')).rejects.toThrow('UNAUTHENTICATED');
    const race = await follow(player, 'sportsbook:virtual:race');
    const fixtures = await follow(server.visitor(), 'sportsbook:fixtures');
    const [{ eventKey, startsAt, markets }] = race().upcoming;
    expect(fixtures()[eventKey].markets).toEqual(markets);

    await server.clock.jump(Date.parse(startsAt) + 3000 - server.clock.now());
    const fetched = await player.ok('get', '/sportsbook/virtual/race');
    await eventually(() => expect([race(), fixtures()[eventKey]]).toEqual([fetched, null]));
  });

  it("tells a player alone of a delay's end, of one leg's result and of the settlement", async () => {
    const [player, other] = [await server.demoPlayer(), await server.demoPlayer()];
    const [own, bystander] = [await player.socket(), await other.socket()];
    open.push(own, bystander);
    const [first, second] = [await fedMatch(server), await fedMatch(server)];
    await first.price([0.5, 0.5], { inPlay: true });
    await place(player, 10, [first.leg(0), second.leg(0)]);
    await server.clock.advance(5000);
    for (const match of [first, second]) {
      await match.finish(0);
      await sweep();
    }
    await eventually(() =>
      expect(own.heard('sportsbook_bets_changed').flatMap(({ bets }) => bets)).toMatchObject([
        { status: 'open', legs: [{ result: null }, { result: null }] },
        { status: 'open', legs: [{ result: 'won' }, { result: null }] },
        { status: 'won', returns: 35.34 },
      ]),
    );
    await bystander.emitWithAck('session_check');
    expect(bystander.heard('sportsbook_bets_changed')).toEqual([]);
  });
});

import { rowsOf } from '@pavilion/database';
import { pick } from '@pavilion/simulators';
import {
  bet,
  type Client,
  moneyOf,
  registeredPlayer,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { claimNew, claimOf } from '@pavilion/testing-server/bonuses';
import { builderLeg, cashOutQuote, fedSoccer, quoteBuilder, SCORES } from '@pavilion/testing-server/soccer';
import { fedMatch, lastBet, legOn, place } from '@pavilion/testing-server/sportsbook';
import { sql } from 'kysely';
import { returnOf, type Score } from './naive-book';
import {
  cashOutsIn,
  cents,
  endingsOf,
  expectNaiveMoney,
  payAt,
  quotesOf,
  randomBook,
  strategiesIn,
} from './no-sure-win';
import { surestReturn } from './surest-return';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ env: { SPORTSBOOK_MAX_LIABILITY: '50000' } });
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const sweep = () => server.clock.advance(1000);
const idleSweep = () => server.clock.jump(30_000);
const staffPost = async (path: string, body: object) =>
  (await server.staff()).post(`/admin/${path}`, { ...body, reason: 'Corrected' });
const cashOut = (player: Client, betId: number, amount: number, percent = 100, key?: string) =>
  player.post('/sportsbook/cashout', { betId, amount, percent }, key ? { 'idempotency-key': key } : {});
const idOf = async (placing: ReturnType<typeof place>): Promise<number> => (await placing).data.bets[0].id;
const returnsOf = async (player: Client) =>
  (await player.ok('get', '/sportsbook/bets')).items
    .reverse()
    .map(({ status, returns }) => (status === 'open' ? status : returns));
const wagersOf = (playerId: number) =>
  rowsOf(
    server.database.db,
    sql`select (staked / 100000)::int as staked, (qualifying / 100000)::int as qualifying, odds_hundredths::int as odds
      from settled_wagers where player_id = ${playerId} order by id`,
  );

describe.each(Array.from({ length: process.env.PAVILION_FULL ? 12 : 1 }, (_, at) => `book ${at}`))(
  '%s',
  (seed) => {
    it('holds no sure win, finds one when a price is broken, and pays as a naive model does', async () => {
      const book = await randomBook(server, seed);
      const { draw, player, bets, matches } = book;
      const cashOuts = await cashOutsIn(book);
      const surest = surestReturn(strategiesIn(book, cashOuts));
      expect(surest).toBeLessThan(1);
      expect(surest).toBeGreaterThan(0.9);

      const multiplied = book.builders.map((each) => ({
        ...each,
        leg: { ...each.leg, odds: each.multiplied },
      }));
      const longer = book.singles.map((each) =>
        each.names[0]!.name === 'Home or Away'
          ? { ...each, leg: { ...each.leg, odds: each.leg.odds * 1.2 } }
          : each,
      );
      const generous = cashOuts.later.map(
        (quotes) => new Map([...quotes].map(([id, amount]) => [id, amount * 1.25])),
      );
      expect(surestReturn(strategiesIn({ ...book, builders: multiplied }, cashOuts))).toBeGreaterThan(1);
      expect(surestReturn(strategiesIn({ ...book, singles: longer }, cashOuts))).toBeGreaterThan(1);
      expect(surestReturn(strategiesIn(book, { ...cashOuts, later: generous }))).toBeGreaterThan(1);

      const scores: Score[] = [];
      let cashedProfit = 0;
      for (const match of matches) {
        await expectNaiveMoney(book, cashedProfit, scores);
        const endings = endingsOf([book.news[1]!, ...book.grids.slice(1)].slice(scores.length));
        for (const [id, worth] of await quotesOf(player)) {
          const open = bets.find((each) => each.id === id)!;
          const expected = endings.reduce(
            (sum, ending) =>
              sum + ending.chance * returnOf(open.lines, open.unit, payAt([...scores, ...ending.scores])),
            0,
          );
          expect(worth).toBeLessThanOrEqual(expected + 1e-6);
          expect(worth).toBeGreaterThan(expected / 1.06 - open.lines.length - 2);
          if (draw() < 0.7 || worth < 100) continue;
          const percent = pick([15, 50, 100], draw);
          const closed = Math.floor((open.unit * percent) / 100);
          const due = Math.floor((worth * closed) / open.unit);
          expect(cents((await cashOut(player, id, due / 100, percent)).data.amount)).toBe(due);
          cashedProfit += due - closed * open.lines.length;
          open.unit -= closed;
        }
        const score = draw() < 0.15 ? null : pick(endings, draw).scores[0]!;
        await (score ? match.finish(...score) : match.abandon());
        scores.push(score);
        await sweep();
      }
      await expectNaiveMoney(book, cashedProfit, scores);
    });
  },
);

describe('score markets', () => {
  it('are priced from the one distribution, and an implied selection adds nothing to a builder', async () => {
    const { leg } = await fedSoccer(server);
    const [home, over, noBet] = [
      leg('match_winner', 'Home'),
      leg('over_under', 'Over'),
      leg('draw_no_bet', 'Home'),
    ];
    const legs = [
      home,
      leg('handicap', 'Home −0.5'),
      leg('double_chance', 'Home or Draw'),
      noBet,
      leg('correct_score', '2–1'),
    ];
    expect(legs.map(({ odds }) => odds)).toEqual([2.09, 2.09, 1.25, 1.46, 8.57]);

    const quote = async (...parts) => (await quoteBuilder(server.visitor(), parts)).data;
    expect(await quote(home, over)).toMatchObject({ odds: 3.93, canPush: false });
    expect(await quote(home, legs[4], over)).toMatchObject({
      odds: 8.57,
      parts: [{ isImplied: true }, { isImplied: false }, { isImplied: true }],
    });
    // It wins 24 times in 100, and 2-2 and 3-3 return the stake in 6.
    expect(await quote(noBet, over)).toMatchObject({ odds: 3.69, canPush: true });
  });

  it('refuse a mix that cannot win by naming the fewest that clash, and any other bad builder', async () => {
    const [{ leg, update }, other, player] = [
      await fedSoccer(server),
      await fedSoccer(server),
      await server.demoPlayer(),
    ];
    const [home, under, both] = [
      leg('match_winner', 'Home'),
      leg('over_under', 'Under'),
      leg('both_teams_to_score', 'Yes'),
    ];
    const refusal = await quoteBuilder(player, [home, leg('double_chance', 'Home or Draw'), under, both]);
    expect(refusal.body.message).toBe(
      'These cannot win together: Home (Match Odds), Under (Goals), Yes (Both Score).',
    );
    const built = await builderLeg(player, [home, under]);
    const codes = [
      await quoteBuilder(player, [home, home]),
      await quoteBuilder(player, [home, other.leg('over_under', 'Over')]),
      await place(player, 10, [{ ...built, marketKey: other.leg('match_winner', 'Home').marketKey }]),
      await place(player, 10, [built, both]),
      await place(player, 10, [{ ...built, odds: 9 }]),
      await player.post('/sportsbook/bets', { bets: [{ stake: 1, system: 'trixie', legs: [built] }] }),
      await update({ markets: [{ key: 'goals', status: 'suspended' }] }).then(() =>
        place(player, 10, [built]),
      ),
    ].map(({ code }) => code);
    expect(codes).toEqual([
      ...Array(3).fill('BUILDER_NOT_OFFERED'),
      'LEGS_OF_ONE_EVENT',
      'ODDS_CHANGED',
      'SYSTEM_DOES_NOT_FIT',
      'MARKET_SUSPENDED',
    ]);
  });

  it('are only those that the result settles where the feed gives no scores, and leave out a market that disagrees', async () => {
    const match = await fedSoccer(server);
    await match.update({ markets: [{ key: 'goals', status: 'open', probabilities: [0.2, 0.8] }] });
    expect(
      (await match.offer()).markets.filter(({ status }) => status !== 'open').map(({ name }) => name),
    ).toEqual(['Goals']);
    await match.price(SCORES, {}, false);
    const { markets, hasBuilder } = await match.offer();
    expect([hasBuilder, ...markets.slice(3).map(({ type }) => type)]).toEqual([
      undefined,
      'double_chance',
      'draw_no_bet',
    ]);
    expect(markets[3]!.selections[0]!.odds).toBe(1.25);
  });

  it('follow a corrected result as far as it tells, and then the score that staff give', async () => {
    const [match, player] = [await fedSoccer(server), await server.demoPlayer()];
    const { leg, gameId, marketIds } = match;
    const built = await builderLeg(player, [leg('draw_no_bet', 'Home'), leg('over_under', 'Over')]);
    for (const each of [
      leg('correct_score', '2–1'),
      leg('correct_score', '2–2'),
      leg('double_chance', 'Away or Draw'),
      leg('handicap', 'Home −1'),
      built,
    ])
      await place(player, 10, [each]);
    await match.finish(2, 1);
    await sweep();
    expect(await returnsOf(player)).toEqual([85.7, 0, 0, 10, 36.9]);
    expect((await lastBet(player)).legs[0].final).toEqual({ score: [2, 1] });

    const enter = (home: number, away: number) =>
      staffPost(`sportsbook/scores/${gameId}/settle`, { home, away });
    expect((await enter(2, 2)).code).toBe('SCORE_CONTRADICTS_RESULT');
    await staffPost(`markets/${marketIds[0]}/resettle`, {
      winners: [leg('match_winner', 'Draw').selectionId],
    });
    await idleSweep();
    expect(await returnsOf(player)).toEqual([0, 'open', 17.1, 0, 10]);
    const waiting = await (await server.staff()).ok('get', '/admin/sportsbook/scores?state=waiting');
    expect(waiting.items).toMatchObject([
      { gameId, name: 'Home v Away', fromFeed: [2, 1], entered: null, isWaiting: true },
    ]);

    expect((await enter(2, 2)).data).toMatchObject({ entered: [2, 2], isWaiting: false });
    expect(await returnsOf(player)).toEqual([0, 188.6, 17.1, 0, 10]);
    await staffPost(`markets/${marketIds[0]}/resettle`, { void: true });
    await idleSweep();
    expect(await returnsOf(player)).toEqual([10, 10, 10, 10, 10]);
  });

  it('share one limit for each score, under whatever name it is backed, and staff see the dearest', async () => {
    const [{ leg, gameId }, player] = [
      await fedSoccer(server),
      await registeredPlayer(server, { funds: 50_000 }),
    ];
    const score = leg('correct_score', '2–1');
    await place(player, 6000, [score]);
    const disguised = await builderLeg(player, [score, leg('over_under', 'Over')]);
    expect((await place(player, 1000, [disguised])).code).toBe('HOUSE_LIMIT_REACHED');
    expect((await place(player, 1000, [leg('correct_score', '1–2')])).status).toBe(200);
    const { scores } = await (await server.staff()).ok('get', '/admin/sportsbook/liability');
    expect(scores[0]).toMatchObject({
      eventKey: `match-${gameId}`,
      score: [2, 1],
      bets: 2,
      liability: 45_420,
    });
  });

  it('are on simulated soccer too, whose bets tell their time and score, and cannot be cashed out once it starts', async () => {
    const player = await server.demoPlayer();
    const [next] = (await player.ok('get', '/sportsbook/virtual/football')).upcoming;
    const built = await builderLeg(player, [legOn(next, 0), legOn(next, 0, 1)]);
    const betId = await idOf(place(player, 10, [built]));
    expect((await cashOutQuote(player, betId)).amount).toBeGreaterThan(8.5);
    await server.clock.jump(Date.parse(next.startsAt) - server.clock.now());
    expect((await cashOut(player, betId, 1)).code).toBe('MARKET_SUSPENDED');
    await server.clock.jump(100_000);
    const { score } = (await player.ok('get', '/sportsbook/virtual/football')).current.result;
    expect(await lastBet(player)).toMatchObject({
      status: score[0] > score[1] && score[0] + score[1] > 2 ? 'won' : 'lost',
      legs: [{ startsAt: next.startsAt, final: { score } }],
    });
  });
});

it.each([
  [[0], 50, { qualifying: 4, odds: 600 }],
  [[1], 6, { qualifying: 4, odds: 600 }],
  [[], 17, { qualifying: 4, odds: 200 }],
])(
  'a Trixie of 1 on 2, 3 and 4 costs 4, and with the last won by %j returns %d',
  async (last, returns, counted) => {
    const [player, matches] = [await server.demoPlayer(), []];
    for (const odds of [2.001, 3.001, 4.001])
      matches.push(await fedMatch(server, [1 / odds / 1.06, 1 - 1 / odds / 1.06]));
    const legs = matches.map((match) => match.leg(0));
    await player.ok('post', '/sportsbook/bets', { bets: [{ stake: 1, system: 'trixie', legs }] });
    expect((await moneyOf(player)).exposure).toBe(4);
    for (const match of matches) await match.finish(...(match === matches[2] ? last : [0]));
    await sweep();
    expect(await lastBet(player)).toMatchObject({ system: 'trixie', lines: 4, stake: 4, returns });
    expect(await wagersOf(player.id)).toEqual([{ staked: 4, ...counted }]);
  },
);

it("judges a system's whole cost against a personal maximum and a loss limit", async () => {
  const [player, legs] = [await registeredPlayer(server), []];
  while (legs.length < 3) legs.push((await fedMatch(server)).leg(0));
  const codeAt = async (stake: number) =>
    (await player.post('/sportsbook/bets', { bets: [{ stake, system: 'patent', legs }] })).code;
  await staffPost(`players/${player.id}/restrictions`, { percent: null, max: 70, bannedProducts: [] });
  await player.ok('post', '/limits', { kind: 'loss', period: 'day', amount: 100 });
  expect([await codeAt(10.01), await codeAt(10), await codeAt(5)]).toEqual([
    'STAKE_TOO_HIGH',
    undefined,
    'LOSS_LIMIT_REACHED',
  ]);
});

describe('a cash out', () => {
  it('is paid once, at no less than was accepted, only to its owner, and outlasts any result', async () => {
    const [match, player] = [await fedMatch(server), await registeredPlayer(server)];
    const betId = await idOf(place(player, 100, [match.leg(0)]));
    expect(await cashOutQuote(player, betId)).toMatchObject({ amount: 88.67, unitStake: 100, delayMs: 0 });
    expect((await cashOut(await server.demoPlayer(), betId, 1)).code).toBe('NOT_FOUND');
    expect((await cashOut(player, betId, 88.68)).body).toMatchObject({
      code: 'CASH_OUT_FELL',
      params: { amount: 88.67 },
    });

    const twice = await Promise.all([0, 1].map(() => cashOut(player, betId, 44.33, 50, 'half')));
    expect(twice[1]!.data).toEqual(twice[0]!.data);
    expect((await cashOut(player, betId, 44.33, 50)).code).toBe('CASH_OUT_FELL');
    expect(await moneyOf(player)).toMatchObject({ cash: 9994.33, exposure: 50 });

    await match.price([0.75, 0.25]);
    expect((await cashOut(player, betId, 44)).data).toMatchObject({ status: 'done', amount: 66.5 });
    expect((await cashOut(player, betId, 44)).code).toBe('BET_NOT_OPEN');
    await match.finish(1);
    await idleSweep();
    expect(await lastBet(player)).toMatchObject({
      status: 'cashed_out',
      returns: 110.83,
      cashedOut: { stake: 100, amount: 110.83 },
    });
    expect(await moneyOf(player)).toMatchObject({ cash: 10_010.83, exposure: 0 });
  });

  it('of a part is in the reports, which agree with the ledger, while the rest is open', async () => {
    const [match, player, staff] = [
      await fedMatch(server),
      await registeredPlayer(server),
      await server.staff(),
    ];
    async function reported(): Promise<number> {
      const { movements } = await staff.ok('get', '/admin/reports/balances?brandId=alpha');
      return cents(movements.find(({ kind }) => kind === 'sportsbook_cash_out')?.amount ?? 0);
    }
    const before = await reported();
    await cashOut(player, await idOf(place(player, 100, [match.leg(0)])), 44.33, 50);
    expect((await reported()) - before).toBe(-567);
    const [{ checks }] = await staff.ok('get', '/admin/reports/reconciliation');
    expect(checks.filter(({ difference }) => difference !== 0)).toEqual([]);
  });

  it('waits in play, and fails on a fall, a suspension or a silent feed', async () => {
    const [match, player] = [await fedSoccer(server), await server.demoPlayer()];
    const betId = await idOf(place(player, 100, [match.leg('correct_score', '1–0')]));
    await match.price(SCORES, { inPlay: true });
    async function outcome(meanwhile: () => Promise<unknown>) {
      await match.price(SCORES);
      const { amount } = await cashOutQuote(player, betId);
      expect((await cashOut(player, betId, amount, 100)).data).toMatchObject({
        status: 'pending',
        delayMs: 5000,
      });
      expect((await cashOut(player, betId, amount, 100)).code).toBe('CASH_OUT_IN_DELAY');
      await meanwhile();
      await server.clock.advance(5000);
      return (await cashOutQuote(player, betId))?.last.failure ?? (await lastBet(player)).status;
    }
    expect(
      await outcome(() =>
        match.price([
          [0.5, 0.2],
          [0.1, 0.2],
        ]),
      ),
    ).toBe('changed');
    const suspend = () => match.update({ markets: [{ key: 'winner', status: 'suspended' }] });
    expect(await outcome(() => suspend().then(() => match.price(SCORES)))).toBe('suspended');
    await server.clock.jump(16_000);
    expect((await cashOutQuote(player, betId)).amount).toBeNull();
    expect((await cashOut(player, betId, 1)).code).toBe('MARKET_SUSPENDED');
    expect(await outcome(async () => {})).toBe('cashed_out');
  });

  it('still counts toward a stake limit, and the audit sees one that was tampered with', async () => {
    const [match, player] = [await fedMatch(server), await registeredPlayer(server)];
    await player.ok('post', '/limits', { kind: 'stake', period: 'day', amount: 100 });
    const betId = await idOf(place(player, 90, [match.leg(0)]));
    await cashOut(player, betId, 1, 50);
    expect((await place(player, 11, [match.leg(0)])).code).toBe('STAKE_LIMIT_REACHED');
    expect((await place(player, 10, [match.leg(0)])).status).toBe(200);

    const shift = (by: number) =>
      sql`update sportsbook_cash_outs set paid = paid + ${by} where bet_id = ${betId}`.execute(
        server.database.db,
      );
    await shift(1000);
    expect(await server.audit()).toEqual([expect.stringContaining(`bet ${betId} was not cashed out as`)]);
    await shift(-1000);
  });
});

describe('a bonus', () => {
  async function counted(
    play: (player: Client, match: Awaited<ReturnType<typeof fedSoccer>>) => Promise<unknown>,
  ) {
    const player = await registeredPlayer(server);
    const { id } = await claimNew(server, player, { product: 'sports', rollover: 10 });
    const match = await fedSoccer(server);
    await play(player, match);
    await match.finish(2, 1);
    await server.clock.jump(60_000);
    await server.clock.jump(60_000);
    return (await claimOf(player, id)).staked;
  }

  it('counts only what was left to run', async () => {
    const staked = await counted(async (player, { leg }) => {
      await cashOut(player, await idOf(place(player, 100, [leg('handicap', 'Home −0.5')])), 1, 60);
      await cashOut(player, await idOf(place(player, 100, [leg('over_under', 'Over')])), 1);
    });
    expect(staked).toBe(40);
  });

  it('counts nothing of score markets that hedge each other', async () => {
    const staked = await counted(async (player, { leg }) => {
      await place(player, 100, [leg('match_winner', 'Home')]);
      await place(player, 100, [leg('handicap', 'Away +0.5')]);
    });
    expect(staked).toBe(0);
  });

  it('sees a hedge of the exchange in a score market, even one that was cashed out', async () => {
    const staked = await counted(async (player, { leg, gameId }) => {
      const [market] = (await player.ok('get', `/bet/matches/${gameId}`)).markets;
      await bet(player, market, 0, 'back', 2, 100);
      await cashOut(player, await idOf(place(player, 120, [leg('double_chance', 'Away or Draw')])), 1);
    });
    expect(staked).toBeLessThan(20);
  });
});

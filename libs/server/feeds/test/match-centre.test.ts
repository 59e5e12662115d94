import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '@pavilion/contract';
import type { MarketOutcome } from '@pavilion/contract/betting';
import type { LogEntry, Match } from '@pavilion/contract/matches';
import { decidingBalls, playedInnings, scorecardOf } from '@pavilion/scorecard';
import { DATA, startTestServer, type TestServer } from '@pavilion/testing-server';
import { BALL_MS, HOUR_MS, reload, takeOffer, unfinishedMatches } from '@pavilion/testing-server/feeds';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import { sql } from 'kysely';
import { FEED_SPORTS } from '../src/sports/feed-sports';
import { ball, cricsheet, innings, out, singles, useFolder } from './cricsheet-fixtures';
import { DEFAULT_FANCY_RULES } from './frames';
import { naiveScorecard } from './naive-scorecard';

const folder = useFolder();
let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const START_MS = 5000;
const get = (path: string) => server.visitor().ok('get', path);
const read = ({ gameId }: { gameId: number }, part: string) => get(`/bet/matches/${gameId}/${part}`);
const outcomesOf = async ({ gameId }: { gameId: number }): Promise<MarketOutcome[]> =>
  (await get(`/bet/results/${gameId}`)).markets;
const found = async (query: string) =>
  (await get(`/bet/results?${query}`)).items.map(({ name }: Match) => name);

async function replayFiles(files: string[]) {
  await server.restart({ feeds: { files, speed: 1, startInSeconds: START_MS / 1000 } });
  return unfinishedMatches(server);
}
const replay = (...matches: object[]) =>
  replayFiles(matches.map((match, index) => folder.save(match, `${index}.json`)));

/** Long enough for any match to end, and then for it to be pruned. */
const playOut = () => server.clock.jump(12 * HOUR_MS);

if (!DATA) console.warn('Skipping the scorecards of real matches: PAVILION_DATA is not set.');

(DATA ? test : test.skip)(
  "every real match's final scorecard agrees with a separate calculation, before and after it is archived",
  async () => {
    const real = join(DATA!, 'cricsheet');
    const names = readdirSync(real).filter((name) => name !== 'expected.json');
    const matches = await replayFiles(names.map((name) => join(real, name)));
    expect(matches).toHaveLength(names.length);
    await playOut();
    const cards = await Promise.all(matches.map((match) => read(match, 'scorecard')));
    for (const [index, name] of names.entries()) {
      const json = JSON.parse(readFileSync(join(real, name), 'utf8'));
      expect({ name, ...cards[index] }).toMatchObject({ name, ...naiveScorecard(json) });
      expect(cards[index]).toMatchObject({
        innings: ((await reload(server, matches[index]!)).score as { innings: object[] }).innings,
      });
    }

    await playOut();
    expect((await sql`select from match_log`.execute(server.database.db)).rows).toEqual([]);
    expect(await Promise.all(matches.map((match) => read(match, 'scorecard')))).toEqual(cards);
  },
  60_000,
);

test('scores by the laws', async () => {
  const by = (changes: object, delivery: object) => ({ ...delivery, ...changes });
  const runOut = { ...out('run out', 'B Partner'), fielders: [{ name: 'D Twelfth', substitute: true }, {}] };
  const played = [
    [ball(0, { legbyes: 2 }), ball(0, { byes: 4 }), ball(0, { penalty: 5 }), ball(), ball(), ball(), ball()],
    [
      ball(0, { wides: 5 }),
      ball(0, { noballs: 1, byes: 2 }),
      by({ runs: { batter: 4, extras: 0, total: 4, non_boundary: true } }, ball()),
      ball(6, { noballs: 1 }, [out('retired hurt')]),
      by({ batter: 'E Third', bowler: 'F Cover' }, ball(1, {}, [runOut])),
      by(
        { batter: 'E Third', non_striker: 'A Opener', bowler: 'F Cover' },
        ball(0, { wides: 1 }, [out('stumped', 'E Third')]),
      ),
    ],
  ];
  const json = cricsheet({ outcome: { result: 'no result' } }, [
    innings('Gulls', played, { penalty_runs: { pre: 5, post: 5 } }),
  ]);
  const [match] = await replay(json);
  await playOut();

  const [card] = (await read(match!, 'scorecard')).innings;
  expect(card).toMatchObject({
    runs: 42,
    wickets: 2,
    overs: '1.2',
    extras: { wides: 6, noBalls: 2, byes: 6, legByes: 2, penalty: 15, total: 31 },
    bowlers: [
      { name: 'C Seamer', overs: '1.1', balls: 8, maidens: 1, runs: 17, wickets: 0, wides: 5, noBalls: 2 },
      { name: 'F Cover', overs: '0.1', balls: 1, maidens: 0, runs: 2, wickets: 1 },
    ],
    partnerships: [
      { wicket: 1, runs: 30, isUnbroken: true },
      { wicket: 1, runs: 1, isUnbroken: false },
      { wicket: 2, runs: 1, isUnbroken: false },
    ],
  });
  expect(card.batters.map(Object.values)).toEqual([
    ['A Opener', 10, 10, 0, 1, null],
    ['B Partner', 0, 0, 0, 0, { kind: 'run_out', fielders: [{ name: 'D Twelfth', isSubstitute: true }] }],
    ['E Third', 1, 1, 0, 0, { kind: 'stumped', bowler: 'F Cover' }],
  ]);
});

test('nothing shows before it has happened, across a restart too', async () => {
  // Two matches that part at the third ball. Until then, nothing may tell them apart.
  const twin = (third: object, outcome: object, late: string[]) =>
    cricsheet(
      {
        outcome,
        dates: ['2020-01-01'],
        venue: 'The Green',
        toss: { winner: 'Foxes', decision: 'field' },
        players: { Gulls: [...late, 'B Partner', 'A Opener'] },
      },
      [
        innings('Gulls', [
          [ball(1), ball(2), { ...third, replacements: { match: late.map((name) => ({ in: name })) } }],
        ]),
      ],
    );
  const twins = await replay(
    twin(ball(6), { winner: 'Gulls' }, []),
    twin(ball(0, {}, [out('bowled')]), { winner: 'Foxes' }, ['Z Late']),
  );
  async function seen(match: Match) {
    const [log, scorecard, form] = await Promise.all(
      ['log', 'scorecard', 'form'].map((part) => read(match, part)),
    );
    const results = (await outcomesOf(match)).flatMap(({ result }) => result ?? []);
    // A push of the match's state carries this score, and no more.
    return { log, scorecard, form, results, score: (await reload(server, match)).score };
  }
  async function seenOfBoth() {
    const [one, other] = await Promise.all(twins.map(seen));
    expect(one).toEqual(other);
    return one!;
  }

  expect(await seenOfBoth()).toMatchObject({
    log: [{ kind: 'venue', name: 'The Green' }],
    scorecard: { innings: [] },
  });
  await server.clock.advance(START_MS);
  expect((await seenOfBoth()).log.slice(1)).toMatchObject([
    { kind: 'toss', winner: 'Foxes' },
    { kind: 'line_up', players: ['A Opener', 'B Partner'] },
    { kind: 'innings', team: 'Gulls' },
  ]);

  await server.clock.advance(BALL_MS);
  await server.restart({}, () => server.clock.jump(HOUR_MS));
  await server.clock.advance(2 * BALL_MS - 1);
  const running = await seenOfBoth();
  expect(running).toMatchObject({
    score: { isBallRunning: true },
    scorecard: { innings: [{ runs: 3, legalBalls: 2 }] },
  });
  expect((await get('/bet/results')).items).not.toContainEqual(
    expect.objectContaining({ gameId: twins[0]!.gameId }),
  );

  await server.clock.advance(1);
  const added = await Promise.all(twins.map((match) => read(match, `log?skip=${running.log.length}`)));
  expect(added).toMatchObject([[{ runs: 6 }], [{ dismissals: [{ kind: 'bowled' }] }]]);
  await playOut();
});

test("a recording's form is of earlier days and its own kind, never of itself", async () => {
  const teams = ['Larks', 'Moles'];
  const on = (day: string, winner: string, gender = 'male') =>
    cricsheet({ teams, gender, dates: [day], outcome: { winner } }, [
      innings(winner, [singles(Number(day.at(-1)))]),
    ]);
  const past = [
    on('2020-01-01', 'Moles'),
    on('2020-01-02', 'Moles', 'female'),
    on('2020-01-03', 'Larks'),
    on('2020-01-04', 'Larks'),
  ];
  for (let run = 0; run < 2; run++) {
    await replay(...past);
    await playOut();
  }
  const [again] = await replay(past[2]!);

  const earlier = [{ winner: 'Moles', playedAt: '2020-01-01T12:00:00.000Z' }];
  expect(await read(again!, 'form')).toMatchObject({
    sides: teams.map((name) => ({ name, matches: earlier })),
    meetings: earlier,
  });
  await playOut();
});

test('keeps every result for 30 days, and for good where someone bet on any product', async () => {
  const between = (team: string) =>
    cricsheet({ teams: [team, 'Foxes'], outcome: { winner: team } }, [
      innings(team, [[ball(4), ball(0, {}, [out('lbw')]), ...singles(4)], singles(6)]),
      innings('Foxes', [singles(6), singles(6)]),
    ]);
  const [ignored, backed] = (await replay(between('Ignored'), between('Backed'))) as [Match, Match];
  const player = await server.demoPlayer();
  await server.clock.advance(START_MS);
  const { markets } = await reload(server, backed);
  await takeOffer(
    player,
    markets.find(({ type, status }) => type === 'session_runs' && status === 'open')!,
    'back',
  );
  await server.clock.advance(2000);
  const multiple = await fedMatch(server);
  expect((await place(player, 10, [multiple.leg(0)])).status).toBe(200);
  await multiple.finish(0);
  await server.clock.jump(HOUR_MS);

  const whole = (match: Match) => Promise.all([outcomesOf(match), read(match, 'log') as Promise<LogEntry[]>]);
  const [outcomes, log] = await whole(ignored);
  const kept = await whole(backed);
  const decided = outcomes.flatMap((market) => {
    const balls = decidingBalls(market, playedInnings(log)).flatMap((each) => each.balls);
    return balls.length > 0 ? [[market.name, market.result, balls.length, balls.at(-1)!.after.runs]] : [];
  });
  expect(decided).toEqual(
    expect.arrayContaining([
      ['1 over runs, 1st innings', { runs: 8 }, 6, 8],
      ['Fall of wicket 1, Ignored', { runs: 4 }, 2, 4],
      ['Total fours', { runs: 1 }, 1, 4],
    ]),
  );

  await playOut();
  await server.clock.jump(30 * DAY_MS);
  expect(await whole(ignored)).toEqual([outcomes, log]);
  expect(await found('search=ignored')).toEqual(['Ignored v Foxes']);

  await server.restart({ feeds: undefined }, () => server.clock.jump(2 * DAY_MS));
  await server.clock.jump(HOUR_MS);
  expect((await server.visitor().get(`/bet/results/${ignored.gameId}`)).code).toBe('MATCH_NOT_FOUND');
  expect(await whole(backed)).toEqual(kept);
  expect((await get('/bet/results')).items).toMatchObject([
    { gameId: backed.gameId },
    { gameId: multiple.gameId },
  ]);
  expect((await sql`select from match_archives`.execute(server.database.db)).rows).toHaveLength(1);
  expect(await server.audit()).toEqual([]);
});

test("lists staff's matches by when they finished, finds them as people type, and shows a resettlement", async () => {
  const staff = await server.staff();
  const settle = ({ markets: [market] }: Match, winner: number, how = 'settle') =>
    staff.ok('post', `/admin/markets/${market!.marketId}/${how}`, {
      winners: [market!.runners[winner]!.selectionId],
      ...(how === 'resettle' && { reason: 'A wrong press' }),
    });
  const create = (name: string, sportId = 1): Promise<Match> =>
    staff.ok('post', '/admin/matches', {
      sportId,
      name,
      startsAt: server.clock.date().toISOString(),
      markets: [{ kind: 'match_odds', name: 'Match Odds', runners: [...name.split(' v '), 'The Draw'] }],
    });
  const names = ['Málaga v Köln', 'Köln v Łódź 100%', 'Köln v Málaga'];
  const [last, first, next] = [await create(names[0]!), await create(names[1]!), await create(names[2]!)];
  const today = server.clock.date().toISOString().slice(0, 10);
  await settle(first, 2);
  await server.clock.advance(1);
  await settle(last, 0);

  expect(await found('search=++KOLN+')).toEqual(names.slice(0, 2));
  expect(await found(`search=${encodeURIComponent('ŁÓDŹ %')}`)).toEqual([names[1]]);
  expect(await found('search=koln&sportId=4')).toEqual([]);
  expect(await found(`search=koln&from=${today}&to=${today}`)).toHaveLength(2);
  expect(await found('search=koln&from=0000-01-01&to=9999-12-31')).toHaveLength(2);
  expect(await found('search=koln&to=2000-01-01')).toEqual([]);
  const { nextCursor } = await get('/bet/results?search=koln&limit=1');
  expect(await found(`search=koln&cursor=${nextCursor}`)).toEqual([names[1]]);
  for (const query of ['from=yesterday', 'from=2030-02-02&to=2030-02-01', 'cursor=x'])
    expect((await server.visitor().get(`/bet/results?${query}`)).status).toBe(400);

  await settle(last, 1, 'resettle');
  const [was, now] = last.markets[0]!.runners.map(({ selectionId }) => ({ winners: [selectionId] }));
  expect(await outcomesOf(last)).toMatchObject([{ result: now, resettled: true, correction: { was } }]);
  expect(await read(next, 'form')).toMatchObject({
    sides: [
      { name: 'Köln', matches: [{ winner: 'Köln' }, { winner: null }] },
      { matches: [{ winner: 'Köln' }] },
    ],
    meetings: [{ gameId: last.gameId }],
  });
  expect(await read(next, 'scorecard')).toEqual({ innings: [] });
});

test.each(['cricket', 'soccer', 'tennis'] as const)(
  "a simulated %s match's log agrees with its score, part way and at the end",
  (sport) => {
    const { league, simulate } = FEED_SPORTS[sport];
    const [home, away] = Object.values(league)[0]!;
    for (let seed = 0; seed < (process.env.PAVILION_FULL ? 50 : 2); seed++) {
      const { steps } = simulate(`card ${seed}`, [home!, away!], DEFAULT_FANCY_RULES).script;
      const scenes = [0.2, 0.7, 1].map((part) => steps[Math.floor(part * (steps.length - 1))]!.scene());
      for (const { score, log = [] } of scenes) {
        expect(scenes[2]!.log!.slice(0, log.length)).toEqual(log);
        const count = (isIt: (entry: LogEntry) => boolean | undefined) => log.filter(isIt).length;
        if (score?.sport === 'cricket') {
          const { innings: cards } = scorecardOf(log);
          expect(cards).toMatchObject(score.innings);
          for (const { batters, extras, runs, wickets } of cards) {
            expect(batters.reduce((sum, batter) => sum + batter.runs, extras.total)).toBe(runs);
            expect(batters.filter(({ dismissal }) => dismissal)).toHaveLength(wickets);
          }
        } else if (score?.sport === 'soccer') {
          const of = (event: RegExp) =>
            [0, 1].map((side) => count((e) => e.kind === 'soccer' && e.side === side && event.test(e.event)));
          expect([of(/goal/), of(/corner/), of(/shot|goal/)]).toEqual([
            score.goals,
            score.stats!.corners,
            score.stats!.shotsOnTarget,
          ]);
        } else {
          const gamesIn = (set: number) =>
            [0, 1].map((side) =>
              count((e) => e.kind === 'point' && e.set === set && e.winner === side && e.endsGame),
            );
          expect(score!.sets.map((_, index) => gamesIn(index + 1))).toEqual(
            score!.sets.map(({ games }) => games),
          );
        }
      }
    }
  },
);

(process.env.PAVILION_FULL ? test : test.skip)(
  'an idle day of simulated matches keeps under 2 MB',
  async () => {
    await server.restart({ feeds: {} });
    const { db } = server.database;
    async function sizeAfter(hours: number) {
      for (let step = 0; step < hours * 6; step++) await server.clock.jump(HOUR_MS / 6);
      await sql`vacuum full`.execute(db);
      const { rows } = await sql<{ bytes: number; matches: number; archived: number }>`
        select sum(pg_total_relation_size(oid))::int as bytes, (select count(*)::int from matches where is_pruned) as matches,
          (select sum(length(packed))::int from match_archives) as archived
        from pg_class where relkind = 'r' and relnamespace = current_schema()::regnamespace and relname not in ('price_history', 'match_log')`.execute(
        db,
      );
      return rows[0]!;
    }
    const [before, after] = [await sizeAfter(4), await sizeAfter(24)];
    console.table({ before, after });
    expect(after.matches - before.matches).toBeGreaterThan(100);
    expect(after.bytes - before.bytes).toBeLessThan(2_000_000);
  },
  1_200_000,
);

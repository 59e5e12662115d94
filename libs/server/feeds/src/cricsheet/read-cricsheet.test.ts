import { finalScore, scoreMatch } from '@pavilion/simulators';
import { readCricsheet } from './read-cricsheet';
import { ball, cricsheet, innings, out, singles } from '../../test/cricsheet-fixtures';

const matchOf = (info: object, played?: object[]) => readCricsheet(cricsheet(info, played)).match;
const scoresOf = (...played: object[]) => scoreMatch(matchOf({}, played)).map(({ score }) => score);
const totalOf = (overs: object[][], more?: object) =>
  finalScore(matchOf({}, [innings('Gulls', overs, more)])).innings[0];
const twelve = innings('Gulls', [singles(6), singles(6)]);

describe('the score', () => {
  test('wides and no-balls are not legal balls; byes and penalties are', () => {
    const over = [
      ball(0, { wides: 5 }),
      ball(4, { noballs: 1 }),
      ball(0, { byes: 2, noballs: 1 }),
      ball(0, { legbyes: 1 }),
      ball(0, { byes: 4 }),
      ball(1, { penalty: 5 }),
    ];
    const score = scoresOf(innings('Gulls', [over])).at(-2)!;

    expect(score.innings[0]).toMatchObject({ runs: 24, legalBalls: 3, overs: '0.3' });
    expect(score.thisOver.map(({ extra }) => extra)).toEqual([
      'wide',
      'no_ball',
      'no_ball',
      'leg_bye',
      'bye',
      'penalty',
    ]);
    expect(score.batters[0]).toMatchObject({ name: 'A Opener', runs: 5, balls: 5 });
  });

  test('penalty runs outside any delivery count, each at its own end of the innings', () => {
    const first = innings('Gulls', [singles(2)], { penalty_runs: { pre: 10, post: 5 } });
    const scores = scoresOf(first, innings('Foxes', []));

    expect(scores.slice(0, 4).map((score) => score.innings[0]!.runs)).toEqual([10, 11, 12, 17]);
    expect(scores[4]!.chase?.target).toBe(18);
  });

  test('one ball can take two wickets', () => {
    const both = [out('run out', 'B Partner'), out('retired out')];
    expect(totalOf([[ball(1, {}, both)]])).toMatchObject({ runs: 1, wickets: 2, legalBalls: 1 });
  });

  test.each(['retired hurt', 'retired not out', 'Retired Hurt '])('"%s" is no wicket', (kind) => {
    const score = scoresOf(innings('Gulls', [[ball(0, {}, [out(kind)])]])).at(-2)!;
    expect(score.innings[0]!.wickets).toBe(0);
    expect(score.batters.map(({ name }) => name)).toEqual(['B Partner']);
  });

  test.each([5, '5'])('an over miscounted at %j balls is a whole over', (balls) => {
    const miscounted_overs = { 1: { balls } };
    expect(totalOf([singles(6), singles(5)], { miscounted_overs })).toMatchObject({
      legalBalls: 11,
      overs: '2.0',
    });
    expect(totalOf([singles(6), singles(5)])).toMatchObject({ overs: '1.5' });
  });

  test('a seven-ball over takes no ball from the rest of a chase', () => {
    const scores = scoresOf(twelve, innings('Foxes', [singles(7), singles(1)])).slice(-4, -1);
    expect(scores.map((score) => [score.innings[1]!.overs, score.chase?.ballsLeft])).toEqual([
      ['0.6', 7],
      ['1.0', 6],
      ['1.1', 5],
    ]);
  });
});

describe('the target', () => {
  const revised = (runs: number, overs: number) =>
    innings('Foxes', [singles(6)], { target: { runs, overs } });

  test('14.2 overs are 86 balls, and nothing shows of a revised target before the chase', () => {
    const scores = scoresOf(twelve, revised(83, 14.2));
    const start = scores.findIndex(({ chase }) => chase);

    expect(scores[start]!.chase).toEqual({ target: 83, runsNeeded: 83, ballsLeft: 86 });
    expect(scores.slice(0, start)).toEqual(scoresOf(twelve));
    expect(scores.filter(({ result }) => result)).toEqual([]);
  });

  test('a target worked out after rain ended the match is never shown', () => {
    expect(scoresOf(twelve, revised(4, 1)).at(-2)!.chase).toEqual({
      target: 13,
      runsNeeded: 7,
      ballsLeft: 6,
    });
  });

  test('a super over is chased in six balls', () => {
    const superOver = (team: string) => innings(team, [singles(3)], { super_over: true });
    const scores = scoresOf(twelve, { ...twelve, team: 'Foxes' }, superOver('Foxes'), superOver('Gulls'));
    expect(scores.at(-2)!.chase).toEqual({ target: 4, runsNeeded: 1, ballsLeft: 3 });
  });
});

describe('the result', () => {
  test.each([
    [
      { winner: 'Foxes', by: { wickets: 4 } },
      { kind: 'win', winner: 'Foxes', byWickets: 4 },
    ],
    [
      { winner: 'Gulls', by: { runs: 21 }, method: 'D/L' },
      { kind: 'win', winner: 'Gulls', byRuns: 21, method: 'dls' },
    ],
    [
      { winner: 'Foxes', method: 'Awarded' },
      { kind: 'win', winner: 'Foxes', method: 'awarded' },
    ],
    [
      { result: 'tie', eliminator: 'Foxes' },
      { kind: 'win', winner: 'Foxes', method: 'super_over' },
    ],
    [{ result: 'tie', method: 'D/L' }, { kind: 'tie' }],
    [{ result: 'tie', bowl_out: 'Gulls' }, { kind: 'void' }],
    [{ result: 'no result' }, { kind: 'void' }],
  ])('%j settles as %j', (outcome, result) => {
    expect(matchOf({ outcome }).result).toEqual(result);
  });

  test('a match with no ball bowled is void, even if it was awarded', () => {
    const outcome = { winner: 'Foxes', method: 'Awarded' };
    expect(matchOf({ outcome }, []).result).toEqual({ kind: 'void' });
    expect(matchOf({ outcome }, [{ team: 'Gulls' }]).result).toEqual({ kind: 'void' });
  });
});

test.each([
  [{ event: { name: 'Harbour Cup' }, dates: ['2021-05-01'], gender: 'female' }, 'Harbour Cup 2021 (women)'],
  [{ event: { name: "Women's Cup 2021" }, dates: ['2021-05-01'], gender: 'female' }, "Women's Cup 2021"],
  [{ event: { name: '' } }, null],
  [{}, null],
])('the competition of %j is %j', (info, competition) => {
  expect(readCricsheet(cricsheet(info)).competition).toBe(competition);
});

import { isLegal } from '@pavilion/contract/matches';
import { cricketScoreSchema } from '@pavilion/contract/matches/schemas';
import { seededStream } from '../seeded-stream';
import { drawFixture } from '../league';
import { CRICKET_LEAGUE, squadOf } from './league';
import { finalScore, scoreMatch } from './scorer';
import { simulateMatch } from './simulate-match';

const TEAMS = ['Gulls', 'Foxes'] as const;
const matches = Array.from({ length: 300 }, (_, seed) => simulateMatch(`match ${seed}`, TEAMS));
const scores = matches.map((match) => finalScore(match));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a seed fixes the whole match, and another seed gives another', () => {
  expect(simulateMatch('match 0', TEAMS)).toEqual(matches[0]);
  expect(new Set(matches.map((match) => JSON.stringify(match))).size).toBe(matches.length);
});

test('totals, wickets and results look like T20 cricket', () => {
  const first = scores.map(({ innings }) => innings[0]!);
  const chasesWon = scores.map(({ result }) => Number(result?.kind === 'win' && 'byWickets' in result));
  const within = (value: number, low: number, high: number) => value > low && value < high;

  expect({
    runs: within(mean(first.map(({ runs }) => runs)), 150, 172),
    wickets: within(mean(first.map(({ wickets }) => wickets)), 6, 7.5),
    chasesWon: within(mean(chasesWon), 0.4, 0.6),
    toss: within(mean(first.map(({ team }) => Number(team === 'Gulls'))), 0.4, 0.6),
  }).toEqual({ runs: true, wickets: true, chasesWon: true, toss: true });
});

test('the result follows from the score, and level scores go to a super over', () => {
  for (const { innings, result } of scores) {
    const [set, chase] = innings.slice(-2);
    const winner = (chase!.runs > set!.runs ? chase : set)!.team;
    expect(result).toMatchObject({ kind: 'win', winner });
    expect(innings.length > 2).toBe(innings[0]!.runs === innings[1]!.runs);
  }
  const superOvers = scores.filter(({ innings }) => innings.length > 2);
  expect(superOvers.length).toBeGreaterThan(0);
  for (const { innings, result } of superOvers) {
    expect(innings[2]).toMatchObject({ team: innings[1]!.team, superOver: true });
    expect(result).toMatchObject({ method: 'super_over' });
  }
});

test('an innings ends with its overs, its wickets or its target, and no sooner', () => {
  for (const match of matches.slice(0, 60)) {
    const moments = scoreMatch(match);
    const mistimed = moments.filter(({ kind, score }, index) => {
      if (kind !== 'delivery') return false;
      const { legalBalls, wickets, superOver } = score.innings.at(-1)!;
      const isOver =
        legalBalls === (superOver ? 6 : 120) ||
        wickets === (superOver ? 2 : 10) ||
        score.chase?.runsNeeded === 0;
      return isOver !== (moments[index + 1]!.kind === 'innings_end');
    });
    expect(mistimed).toEqual([]);
  }
});

test('no bowler has more than four overs or two in a row, and no batter returns', () => {
  for (const { deliveries } of matches.slice(0, 60).flatMap(({ innings }) => innings)) {
    const bowlers = deliveries.filter(isLegal).flatMap(({ bowler }, ball) => (ball % 6 === 0 ? bowler : []));
    expect(bowlers.filter((bowler, over) => bowler === bowlers[over - 1])).toEqual([]);
    expect(bowlers.filter((bowler) => bowlers.filter((other) => other === bowler).length > 4)).toEqual([]);
    const out = deliveries.flatMap(({ departures }) => departures.map(({ batter }) => batter));
    expect(new Set(out).size).toBe(out.length);
  }
});

test('every score fits the contract, and shows the batter who faces the next ball', () => {
  const moments = scoreMatch(matches[0]!);
  for (const [index, { score }] of moments.entries()) {
    expect(cricketScoreSchema.parse(score)).toEqual(score);
    const next = moments[index + 1];
    if (next?.kind !== 'delivery' || score.batters.length < 2) continue;
    expect(score.batters.find(({ onStrike }) => onStrike)?.name).toBe(next.delivery.batter);
  }
});

test('fixtures never use a busy team, until the league has none left', () => {
  const draw = seededStream('fixtures');
  const teams: string[] = [];
  for (let fixture; (fixture = drawFixture(CRICKET_LEAGUE, draw, new Set(teams)));)
    teams.push(...fixture.teams);

  expect(teams).toHaveLength(24);
  expect(new Set(teams).size).toBe(24);
  expect(teams.map((team) => new Set(squadOf(team)).size)).toEqual(teams.map(() => 11));
});

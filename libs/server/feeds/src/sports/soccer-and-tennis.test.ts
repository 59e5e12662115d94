import type { SoccerScore, TennisScore } from '@pavilion/contract/matches';
import { scoreSchema } from '@pavilion/contract/matches/schemas';
import {
  type Pair,
  simulateSoccer,
  simulateTennis,
  SOCCER_LEAGUE,
  TENNIS_LEAGUE,
} from '@pavilion/simulators';
import type { Script } from '../script/script';
import { soccerScript } from './soccer/soccer-script';
import { tennisScript } from './tennis/tennis-script';
import { framesOf, resultsOf, standardErrors, stateOf } from '../../test/frames';

const IS_FULL = Boolean(process.env.PAVILION_FULL);
const unequal = (league: typeof SOCCER_LEAGUE): Pair<string> => {
  const [teams] = Object.values(league);
  return [teams![1]!, teams![5]!];
};
const [clubs, players] = [unequal(SOCCER_LEAGUE), unequal(TENNIS_LEAGUE)];

describe('soccer', () => {
  const matches = Array.from({ length: 60 }, (_, seed) => simulateSoccer(`soccer ${seed}`, clubs));

  test.each(['goal', 'penalty', 'red_card'])('a %s suspends every market, and play reopens them', (kind) => {
    const first = (scores: SoccerScore[]) => scores.find(({ alert }) => alert)?.alert!.kind;
    const frames = framesOf(soccerScript(matches.find((scores) => first(scores) === kind)!));
    const index = frames.findIndex(({ score }) => (score as SoccerScore | undefined)?.alert?.kind === kind);
    const statuses = (at: number) => new Set(frames[at]!.markets.map(({ state }) => state.status));

    expect([statuses(index - 1), statuses(index)]).toEqual([new Set(['open']), new Set(['suspended'])]);
    expect(frames[index]!.nextAt - frames[index]!.at).toBeGreaterThan(5000);
    expect(statuses(index + (kind === 'penalty' ? 2 : 1))).toEqual(new Set(['open']));
  });

  test('results follow the final score, and overs are paid at the goal that passes the line', () => {
    for (const scores of matches) {
      const { steps } = soccerScript(scores);
      const [home, away] = scores.at(-1)!.goals;
      expect(scoreSchema.parse(scores.at(-1))).toEqual(scores.at(-1));
      expect(steps.every(({ atMs }, index) => index === 0 || atMs > steps[index - 1]!.atMs)).toBe(true);
      expect(resultsOf(steps.at(-1)!.scene())).toEqual({
        match_odds: [home > away ? 0 : home < away ? 1 : 2],
        'over_under:1.5': [Number(home + away >= 2)],
        'over_under:2.5': [Number(home + away >= 3)],
        'over_under:3.5': [Number(home + away >= 4)],
        both_teams_to_score: [home && away ? 0 : 1],
      });
      const third = scores.findIndex(({ goals }) => goals[0] + goals[1] === 3);
      if (third > 0) expect(resultsOf(steps[third + 1]!.scene())['over_under:2.5']).toEqual([1]);
    }
  });
});

describe('tennis', () => {
  const matches = Array.from({ length: 60 }, (_, seed) => simulateTennis(`tennis ${seed}`, players));

  test('sets end as the rules say, the serve alternates by game, and the results follow', () => {
    for (const scores of matches.filter((each) => !each.at(-1)!.result!.retired)) {
      const { sets, result } = scores.at(-1)!;
      const winners = sets.map(({ games }) => [Number(games[1] > games[0])]);
      const servers = scores.filter(({ points }) => points[0] + points[1] === 0).map(({ server }) => server);

      for (const { games, tiebreak } of sets) {
        expect([...games].sort().join('-') + (tiebreak ? 't' : '')).toMatch(/^([0-4]-6|5-7|6-7t)$/);
      }
      expect(servers.filter((server, game) => server === servers[game - 1])).toEqual([]);
      expect(scores.at(-2)!.pressure).toEqual({ kind: 'match_point', side: result!.winner });
      expect(Object.values(resultsOf(tennisScript(scores).steps.at(-1)!.scene()))).toEqual([
        ...winners,
        winners.at(-1),
      ]);
    }
  });

  test('a retirement before one full set voids, and after it whoever advances wins', () => {
    const retiring = (...sets: Pair<number>[]) => {
      const score: TennisScore = {
        ...matches[0]![0]!,
        sets: sets.map((games) => ({ games })),
        result: { winner: 1, retired: true },
      };
      return resultsOf(tennisScript([score]).steps.at(-1)!.scene());
    };
    expect(retiring([5, 4])).toEqual({ match_odds: [], 'set_winner:1': [] });
    expect(retiring([6, 4], [0, 0])).toEqual({ match_odds: [1], 'set_winner:1': [0], 'set_winner:2': [] });
  });
});

test.each<[string, (seed: string) => Script]>([
  ['soccer', (seed) => soccerScript(simulateSoccer(seed, clubs))],
  ['tennis', (seed) => tennisScript(simulateTennis(seed, players))],
])('in %s the stronger side is favourite, and wins as often as its prices say', (sport, scriptOf) => {
  const opening = stateOf(scriptOf('opening').steps[0]!.scene(), 'match_odds')!.probabilities!;
  const errors = { before: [] as number[], during: [] as number[], spread: [] as number[] };
  for (let seed = 0; seed < (IS_FULL ? 4000 : 120); seed++) {
    const { steps } = scriptOf(`calibration ${seed}`);
    const won = Number(String(resultsOf(steps.at(-1)!.scene()).match_odds) === '0');
    // A fixed place, since one chosen by the match's length would tell of its end.
    const chance = stateOf(steps[70]?.scene() ?? { markets: [] }, 'match_odds')?.probabilities?.[0];
    errors.before.push(won - opening[0]!);
    if (chance === undefined) continue;
    errors.during.push(won - chance);
    errors.spread.push((won - chance) * (chance - 0.5));
  }
  const distances = Object.values(errors).map((each) => Math.abs(standardErrors(each)));
  if (IS_FULL) console.log(sport, opening, distances);
  expect(opening[0]).toBeGreaterThan(0.55);
  expect(Math.max(...distances)).toBeLessThan(3);
});

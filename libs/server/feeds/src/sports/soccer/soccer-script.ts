import { MINUTE_MS } from '@pavilion/contract';
import type { SoccerScore } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';
import { expectedGoalsOf, goalsModel, itemAt, type Pair } from '@pavilion/simulators';
import { DRAW, exchangeMarket, matchOdds } from '../../markets';
import { type FeedMarket, priced, type Scene } from '../../port';
import type { Script, Step } from '../../script/script';
import { chanceIn, compact, soccerWinnerAt } from './score-chances';
import { soccerLog } from './soccer-log';

const HALF_TIME_MS = 15 * MINUTE_MS;
/** How long a goal, a penalty or a red card suspends. A penalty and its goal must fit in one minute. */
const SUSPENSION_MS = 20_000;
const WHISTLE_MS = 50_000;
const GOAL_LINES = [2.5, 1.5, 3.5];

export const overUnder = (line: number): MarketListing =>
  exchangeMarket('soccer', {
    key: `over_under:${line}`,
    name: `Over/Under ${line} Goals`,
    type: 'over_under',
    params: { line },
    runners: [
      { name: `Under ${line} Goals`, role: 'under' },
      { name: `Over ${line} Goals`, role: 'over' },
    ],
  });

export const BOTH_TEAMS_TO_SCORE = exchangeMarket('soccer', {
  key: 'both_teams_to_score',
  name: 'Both Teams to Score',
  type: 'both_teams_to_score',
  runners: [
    { name: 'Yes', role: 'yes' },
    { name: 'No', role: 'no' },
  ],
});

interface GoalsMarket {
  listing: MarketListing;
  /** The runner that wins if the match ends with these goals. */
  winnerAt(home: number, away: number): number;
  /** The runner that, once ahead, cannot be caught, so that it is paid at once. */
  irreversible?: number;
}

const marketsOf = (teams: Pair<string>): GoalsMarket[] => [
  { listing: matchOdds('soccer', [...teams, DRAW]), winnerAt: soccerWinnerAt },
  ...GOAL_LINES.map((line) => ({
    listing: overUnder(line),
    winnerAt: (home: number, away: number) => (home + away > line ? 1 : 0),
    irreversible: 1,
  })),
  { listing: BOTH_TEAMS_TO_SCORE, winnerAt: (home, away) => (home > 0 && away > 0 ? 0 : 1), irreversible: 0 },
];

const isLastMinute = (score: SoccerScore, { clock }: SoccerScore): boolean =>
  score.clock?.minute === clock?.minute && score.clock?.added === clock?.added;

export function soccerScript(scores: readonly SoccerScore[]): Script<SoccerScore> {
  const { teams } = itemAt(scores, 0);
  const expected = expectedGoalsOf(teams);
  const markets = marketsOf(teams);
  const isSuspended = (score: SoccerScore): boolean =>
    score.alert !== null || isLastMinute(score, itemAt(scores, scores.length - 2));

  function sceneAt(score: SoccerScore | null): Scene {
    const goals = score?.goals ?? ([0, 0] as const);
    const isOver = score?.state === 'finished';
    const decided = markets.filter(
      ({ winnerAt, irreversible }) => isOver || winnerAt(...goals) === irreversible,
    );
    const scores = isOver || (score && isSuspended(score)) ? null : goalsModel(score, expected);
    const pricedFromScores = ({ listing, winnerAt }: GoalsMarket): FeedMarket =>
      priced(
        listing,
        scores && listing.runners.map((_, runner) => chanceIn(scores, winnerAt, runner)),
        scores && listing.type === 'match_winner' ? compact(scores) : undefined,
      );
    return {
      ...(score && { inPlay: true, score }),
      ...(isOver && { isOver }),
      results: decided.map(({ listing, winnerAt }) => ({ key: listing.key, winners: [winnerAt(...goals)] })),
      markets: markets.filter((market) => !decided.includes(market)).map(pricedFromScores),
    };
  }

  const steps: Step<SoccerScore>[] = [{ atMs: -Infinity, scene: () => sceneAt(null) }];
  const logAfter = soccerLog(scores);
  let [minuteAt, atMs] = [0, 0];
  for (const [index, score] of scores.entries()) {
    const before = scores[index - 1];
    if (before?.alert) atMs += SUSPENSION_MS;
    else if (score.state === 'half_time' || score.state === 'finished') atMs = minuteAt + WHISTLE_MS;
    else if (before) atMs = minuteAt += before.state === 'half_time' ? HALF_TIME_MS + MINUTE_MS : MINUTE_MS;
    steps.push({
      atMs,
      openScore: isSuspended(score) ? undefined : score,
      scene: () => ({ ...sceneAt(score), log: logAfter(index + 1) }),
    });
  }
  return { sport: 'soccer', name: teams.join(' v '), steps };
}

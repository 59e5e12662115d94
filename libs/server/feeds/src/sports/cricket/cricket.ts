import type { CricketScore } from '@pavilion/contract/matches';
import { CRICKET_LEAGUE, priorOf, simulateMatch, squadOf, winChance, withNotes } from '@pavilion/simulators';
import type { FeedSport, Stage } from '../feed-sport';
import { cricketScript } from './cricket-script';

function firstInningsAt(legalBalls: number): Stage<CricketScore> {
  return ({ innings }) => innings.length === 1 && innings[0]?.legalBalls === legalBalls;
}

function contestedChaseWith(ballsLeft: number): Stage<CricketScore> {
  return (score) => {
    if (score.chase?.ballsLeft !== ballsLeft) return false;
    const chance = winChance(score, score.innings[0]?.team ?? '') ?? 0;
    return chance > 0.25 && chance < 0.75;
  };
}

export const cricket: FeedSport<CricketScore> = {
  league: CRICKET_LEAGUE,
  programme: { inPlay: 4, upcoming: 4 },
  // The second settles within minutes, so that a newcomer soon sees a bet paid.
  stages: [firstInningsAt(14), contestedChaseWith(9), contestedChaseWith(66), firstInningsAt(70)],
  startMinutes: { first: 10, gap: 30 },
  simulate(seed, teams, rules) {
    const prior = priorOf(teams);
    const played = simulateMatch(seed, teams, prior);
    return {
      played,
      script: cricketScript(withNotes(seed, played), rules, prior, [squadOf(teams[0]), squadOf(teams[1])]),
    };
  },
  betfairMarkets: {},
  oddsApi: { group: 'cricket', alwaysHasDraw: false },
};

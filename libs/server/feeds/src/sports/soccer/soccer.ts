import type { SoccerScore } from '@pavilion/contract/matches';
import { simulateSoccer, SOCCER_LEAGUE, startSoccer } from '@pavilion/simulators';
import type { FeedSport } from '../feed-sport';
import { mayHaveExtraTime } from './extra-time';
import { scoresFitting, soccerWinnerAt } from './score-chances';
import { BOTH_TEAMS_TO_SCORE, overUnder, soccerScript } from './soccer-script';

const GOAL_MARKETS = [...Array(10).keys()].map(
  (goals) => [`OVER_UNDER_${goals}5`, () => overUnder(goals + 0.5)] as const,
);

export const soccer: FeedSport<SoccerScore> = {
  league: SOCCER_LEAGUE,
  programme: { inPlay: 2, upcoming: 4 },
  stages: [({ clock }) => clock?.minute === 18, ({ clock }) => clock?.minute === 64],
  startMinutes: { first: 20, gap: 45 },
  simulate(seed, teams) {
    const played = simulateSoccer(seed, teams);
    return { played, script: soccerScript(played) };
  },
  betfairMarkets: { BOTH_TEAMS_TO_SCORE: () => BOTH_TEAMS_TO_SCORE, ...Object.fromEntries(GOAL_MARKETS) },
  oddsApi: {
    group: 'soccer',
    alwaysHasDraw: true,
    settling: {
      doubtAbout: (sportKey, startsAt) =>
        mayHaveExtraTime(sportKey, startsAt)
          ? 'It may be a cup tie or a play-off, so the score from The Odds API may include extra time.'
          : undefined,
      scoresFitting,
      resultAt: (teams, goals) => ({
        winner: soccerWinnerAt(...goals),
        score: { ...startSoccer(teams), state: 'finished', clock: null, goals, stats: null },
      }),
    },
  },
};

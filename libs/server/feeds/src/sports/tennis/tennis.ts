import type { TennisScore } from '@pavilion/contract/matches';
import { simulateTennis, TENNIS_LEAGUE } from '@pavilion/simulators';
import { matchOdds } from '../../markets';
import type { FeedSport, Stage } from '../feed-sport';
import { setWinner, tennisScript } from './tennis-script';

function gamesIntoSet(set: number, played: number): Stage<TennisScore> {
  return ({ sets }) => sets[set - 1]?.games.reduce((first, second) => first + second) === played;
}

export const tennis: FeedSport<TennisScore> = {
  league: TENNIS_LEAGUE,
  programme: { inPlay: 2, upcoming: 3 },
  stages: [gamesIntoSet(1, 4), gamesIntoSet(2, 3)],
  startMinutes: { first: 15, gap: 40 },
  simulate(seed, teams) {
    const played = simulateTennis(seed, teams);
    return { played, script: tennisScript(played) };
  },
  betfairMarkets: {
    SET_WINNER(name, runners) {
      const set = /^Set (\d)/i.exec(name)?.[1];
      return set
        ? setWinner(Number(set), runners)
        : { ...matchOdds('tennis', runners), name: 'Set Winner', type: undefined };
    },
  },
  oddsApi: { group: 'tennis', alwaysHasDraw: false },
};

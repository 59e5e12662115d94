import type { MarketListing, ScoreChances } from '@pavilion/ports';
import type { League, Pair } from '@pavilion/simulators';
import type { Script } from '../script/script';
import type { FancyRules } from './cricket/fancy-runs';

/** The least number of a sport's simulated matches at any time. */
export interface Programme {
  inPlay: number;
  upcoming: number;
}

/**
 * Recognises the score at which a match is listed already in play. A stage looks only at that score:
 * "five minutes from the end" would tell players how the match ends.
 */
export type Stage<Score> = (score: Score) => boolean;

/** All that the feeds know of one sport. */
export interface FeedSport<Score> {
  league: League;
  programme: Programme;
  /** In the order in which they are wanted. */
  stages: readonly Stage<Score>[];
  /** Until the first fixture starts, and between the starts of the others. */
  startMinutes: { first: number; gap: number };
  simulate(seed: string, teams: Pair<string>, rules: FancyRules): { played: unknown; script: Script<Score> };
  /** The markets of two runners that are offered beside match odds, by Betfair's type. */
  betfairMarkets: Record<string, (name: string, runners: MarketListing['runners']) => MarketListing>;
  oddsApi: {
    /** What its keys begin with, as `soccer` in `soccer_epl`. */
    group: string;
    alwaysHasDraw: boolean;
    /** Without it, a final score does not tell who won, and staff settle the match. */
    settling?: {
      /** Why the final score could not settle this match, if so. */
      doubtAbout(sportKey: string, startsAt: number): string | undefined;
      /** A distribution of final scores that agrees with the chances of a home win, an away win and a draw. */
      scoresFitting?(results: readonly number[]): ScoreChances;
      resultAt(teams: Pair<string>, tally: Pair<number>): { winner: number; score: Score };
    };
  };
}

import type { Score } from '@pavilion/contract/matches';
import {
  CRICKET_LEAGUE,
  type Fixture,
  type League,
  priorOf,
  simulateMatch,
  simulateSoccer,
  simulateTennis,
  SOCCER_LEAGUE,
  TENNIS_LEAGUE,
  winChance,
} from '@pavilion/simulators';
import { cricketScript } from '../cricket/cricket-script';
import type { FancyRules } from '../cricket/fancy-runs';
import type { Sport } from '../markets';
import type { Script } from '../script/script';
import { soccerScript } from '../soccer/soccer-script';
import { tennisScript } from '../tennis/tennis-script';

/**
 * Recognises the score at which a match is listed already in play. A stage looks only at that score:
 * "five minutes from the end" would tell players how the match ends.
 */
export type Stage = (score: Score) => boolean;

export interface Simulator {
  league: League;
  /** In the order in which they are wanted. */
  stages: readonly Stage[];
  /** Between the starts of fixtures. */
  gapMs: number;
  firstStartMs: number;
  simulate(seed: string, teams: Fixture['teams'], rules: FancyRules): { played: unknown; script: Script };
}

const MINUTE_MS = 60_000;

const firstInningsAt =
  (legalBalls: number): Stage =>
  (score) =>
    score.sport === 'cricket' && score.innings.length === 1 && score.innings[0]?.legalBalls === legalBalls;

const contestedChaseWith =
  (ballsLeft: number): Stage =>
  (score) => {
    if (score.sport !== 'cricket' || score.chase?.ballsLeft !== ballsLeft) return false;
    const chance = winChance(score, score.innings[0]?.team ?? '') ?? 0;
    return chance > 0.25 && chance < 0.75;
  };

const minute =
  (played: number): Stage =>
  (score) =>
    score.sport === 'soccer' && score.clock?.minute === played;

const gamesIntoSet =
  (set: number, played: number): Stage =>
  (score) => {
    const [first = 0, second = 0] = score.sport === 'tennis' ? (score.sets[set - 1]?.games ?? []) : [];
    return first + second === played;
  };

export const SIMULATORS: Record<Sport, Simulator> = {
  cricket: {
    league: CRICKET_LEAGUE,
    // The second settles within minutes, so that a newcomer soon sees a bet paid.
    stages: [firstInningsAt(14), contestedChaseWith(9), contestedChaseWith(66), firstInningsAt(70)],
    gapMs: 30 * MINUTE_MS,
    firstStartMs: 10 * MINUTE_MS,
    simulate(seed, teams, rules) {
      const prior = priorOf(teams);
      const played = simulateMatch(seed, teams, prior);
      return { played, script: cricketScript(played, rules, prior) };
    },
  },
  soccer: {
    league: SOCCER_LEAGUE,
    stages: [minute(18), minute(64)],
    gapMs: 45 * MINUTE_MS,
    firstStartMs: 20 * MINUTE_MS,
    simulate(seed, teams) {
      const played = simulateSoccer(seed, [...teams]);
      return { played, script: soccerScript(played) };
    },
  },
  tennis: {
    league: TENNIS_LEAGUE,
    stages: [gamesIntoSet(1, 4), gamesIntoSet(2, 3)],
    gapMs: 40 * MINUTE_MS,
    firstStartMs: 15 * MINUTE_MS,
    simulate(seed, teams) {
      const played = simulateTennis(seed, [...teams]);
      return { played, script: tennisScript(played) };
    },
  },
};

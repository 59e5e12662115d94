import type { CricketResult } from '@pavilion/contract/matches';
import { type Draw, seededStream } from '../seeded-stream';
import { squadOf } from './league';
import { ballsAllowed, type CricketMatch, type Innings } from './match';
import { simulateInnings, type PlayedInnings } from './simulate-innings';

const OVERS = 20;

/** A match that is still level after this many is a tie. */
const MAX_SUPER_OVERS = 3;

function resultOf(set: PlayedInnings, chase: PlayedInnings): CricketResult {
  const wasChased = chase.runs > set.runs;
  const winner = (wasChased ? chase : set).innings.team;
  if (set.innings.superOver) return { kind: 'win', winner, method: 'super_over' };
  return wasChased
    ? { kind: 'win', winner, byWickets: chase.wicketsInHand }
    : { kind: 'win', winner, byRuns: set.runs - chase.runs };
}

function playEvenMatch(teams: CricketMatch['teams'], draw: Draw): CricketMatch {
  const innings: Innings[] = [];
  let [first, second] = draw() < 0.5 ? teams : [teams[1], teams[0]];

  for (let round = 0; round <= MAX_SUPER_OVERS; round++) {
    const superOver = round > 0;
    const balls = ballsAllowed(OVERS, superOver);
    const bat = (team: string, opponent: string, target: Innings['target']): PlayedInnings =>
      simulateInnings(
        { team, superOver, target, balls, batters: squadOf(team), fielders: squadOf(opponent) },
        draw,
      );
    const set = bat(first, second, null);
    const chase = bat(second, first, { runs: set.runs + 1, balls });
    innings.push(set.innings, chase.innings);
    if (chase.runs !== set.runs) return { teams, oversPerSide: OVERS, innings, result: resultOf(set, chase) };
    [first, second] = [second, first];
  }
  return { teams, oversPerSide: OVERS, innings, result: { kind: 'tie' } };
}

/**
 * A whole T20, fixed by its seed, which the first team wins with the chance `prior`. Even matches are drawn and kept
 * in proportion to how likely their winner is, so that Bayes' rule turns the even model's chances into exact ones.
 */
export function simulateMatch(seed: string, teams: CricketMatch['teams'], prior = 0.5): CricketMatch {
  const draw = seededStream(seed);
  for (;;) {
    const match = playEvenMatch(teams, draw);
    const { result } = match;
    const weight = result.kind !== 'win' ? 0.5 : result.winner === teams[0] ? prior : 1 - prior;
    if (draw() * Math.max(prior, 1 - prior) < weight) return match;
  }
}

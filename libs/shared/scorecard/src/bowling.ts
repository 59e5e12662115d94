import type { BowlerLine } from '@pavilion/contract/matches';
import { isBowlersWicket, isLegalBall, runsConceded } from './laws';
import { oversOf, type PlayedInnings } from './played-innings';
import { sumOf } from './sum';

function lineOf(name: string, { balls, ballsPerOver }: PlayedInnings): BowlerLine {
  const own = balls.filter(({ bowler }) => bowler === name);
  // An over that another bowler began or finished counts in balls, and is nobody's maiden.
  const wholeOvers = oversOf(balls)
    .filter(({ last }) => last.endsOver)
    .map((over) => over.balls)
    .filter((over) => over.every(({ bowler }) => bowler === name));
  const legalBalls = sumOf(own, isLegalBall);
  const rest = legalBalls - sumOf(wholeOvers.flat(), isLegalBall);
  return {
    name,
    balls: legalBalls,
    runs: sumOf(own, runsConceded),
    overs: `${wholeOvers.length + Math.floor(rest / ballsPerOver)}.${rest % ballsPerOver}`,
    maidens: sumOf(wholeOvers, (over) => sumOf(over, runsConceded) === 0),
    wickets: sumOf(own, ({ dismissals = [] }) => sumOf(dismissals, isBowlersWicket)),
    wides: sumOf(own, ({ extras }) => extras?.wides ?? 0),
    noBalls: sumOf(own, ({ extras }) => extras?.noBalls ?? 0),
  };
}

export const bowlersOf = (innings: PlayedInnings): BowlerLine[] =>
  [...new Set(innings.balls.map(({ bowler }) => bowler))].map((name) => lineOf(name, innings));

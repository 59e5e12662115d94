import type { BatterLine, Partnership } from '@pavilion/contract/matches';
import { isBoundary, isBowlersWicket, isFaced, isLegalBall, isWicket } from './laws';
import type { Ball } from './played-innings';
import { sumOf } from './sum';

/** One who is timed out is dismissed without having come in. */
const namesIn = ({ batter, nonStriker, dismissals = [] }: Ball): string[] => [
  batter,
  nonStriker,
  ...dismissals.map((each) => each.batter),
];

function tallyOf(name: string, balls: readonly Ball[]): Partnership['batters'][number] {
  const own = balls.filter(({ batter }) => batter === name);
  return { name, runs: sumOf(own, (ball) => ball.batterRuns), balls: sumOf(own, isFaced) };
}

/** Only a batter's last ball tells, since one who retired may have come back. */
function dismissalOf(name: string, balls: readonly Ball[]): BatterLine['dismissal'] {
  const last = balls.findLast((ball) => namesIn(ball).includes(name));
  const dismissal = last?.dismissals?.find(({ batter }) => batter === name);
  if (!last || !dismissal) return null;
  const { batter: _, ...how } = dismissal;
  return { ...how, ...(isBowlersWicket(dismissal) && { bowler: last.bowler }) };
}

export const batterOf = (name: string, balls: readonly Ball[]): BatterLine => ({
  ...tallyOf(name, balls),
  fours: sumOf(balls, (ball) => ball.batter === name && isBoundary(ball, 4)),
  sixes: sumOf(balls, (ball) => ball.batter === name && isBoundary(ball, 6)),
  dismissal: dismissalOf(name, balls),
});

export const battersOf = (balls: readonly Ball[]): BatterLine[] =>
  [...new Set(balls.flatMap(namesIn))].map((name) => batterOf(name, balls));

export function partnershipsOf(balls: readonly Ball[]): Partnership[] {
  const stands: { wicket: number; pair: string[]; balls: Ball[] }[] = [];
  for (const [index, ball] of balls.entries()) {
    const [before, stand, pair] = [balls[index - 1], stands.at(-1), [ball.batter, ball.nonStriker]];
    if (stand && !before?.dismissals && pair.every((name) => stand.pair.includes(name)))
      stand.balls.push(ball);
    else stands.push({ wicket: (before?.after.wickets ?? 0) + 1, pair, balls: [ball] });
  }
  return stands.map((stand) => ({
    wicket: stand.wicket,
    runs: sumOf(stand.balls, ({ runs }) => runs),
    balls: sumOf(stand.balls, isLegalBall),
    batters: stand.pair.map((name) => tallyOf(name, stand.balls)),
    isUnbroken: !stand.balls.at(-1)?.dismissals?.some(isWicket),
  }));
}

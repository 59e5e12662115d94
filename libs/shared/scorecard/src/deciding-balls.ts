import type { Market } from '@pavilion/contract/matches';
import { isBoundary } from './laws';
import type { Ball, PlayedInnings } from './played-innings';

type Subject = Pick<Market, 'type' | 'params'>;

export interface CountedBall extends Ball {
  /** What the market stood at just afterwards. */
  count: number;
}

function upTo(balls: readonly Ball[], isLast: (ball: Ball) => boolean): Ball[] {
  const last = balls.findIndex(isLast);
  return balls.slice(0, last === -1 ? undefined : last + 1);
}

function ballsFor({ type, params = {} }: Subject, balls: Ball[]): Ball[] {
  const { overs = 0, wicket = 0, batter } = params;
  const dismisses = ({ dismissals = [] }: Ball): boolean => dismissals.some((each) => each.batter === batter);
  switch (type) {
    case 'innings_runs':
      return balls;
    case 'total_fours':
    case 'total_sixes':
      return balls.filter((ball) => isBoundary(ball, type === 'total_fours' ? 4 : 6));
    case 'session_runs':
      return balls.filter(({ over }) => over <= overs);
    case 'fall_of_wicket':
      return upTo(balls, ({ after }) => after.wickets >= wicket);
    case 'batter_runs':
      // The last may be a run out at the other end.
      return upTo(balls, dismisses).filter((ball) => ball.batter === batter || dismisses(ball));
    default:
      return [];
  }
}

function countAfter({ type, params }: Subject, ball: Ball, before: number): number {
  if (type === 'total_fours' || type === 'total_sixes') return before + 1;
  if (type === 'batter_runs') return before + (ball.batter === params?.batter ? ball.batterRuns : 0);
  return ball.after.runs;
}

/** Each innings that counts towards a fancy market, with only the balls that do. None for a market of another kind. */
export function decidingBalls(
  market: Subject,
  innings: readonly PlayedInnings[],
): { team: string; balls: CountedBall[] }[] {
  let count = 0;
  return innings
    .filter(({ superOver }, index) => !superOver && index + 1 === (market.params?.innings ?? index + 1))
    .map(({ team, balls }) => ({
      team,
      balls: ballsFor(market, balls).map((ball) => ({
        ...ball,
        count: (count = countAfter(market, ball, count)),
      })),
    }))
    .filter(({ balls }) => balls.length > 0);
}

import type { Market } from '@pavilion/contract/matches';
import { isBoundary } from './laws';
import type { Ball, PlayedInnings } from './played-innings';

function upTo(balls: readonly Ball[], isLast: (ball: Ball) => boolean): Ball[] {
  const last = balls.findIndex(isLast);
  return balls.slice(0, last === -1 ? undefined : last + 1);
}

function ballsFor({ type, params = {} }: Pick<Market, 'type' | 'params'>, balls: Ball[]): Ball[] {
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

/** Each innings that counts towards a fancy market, with only the balls that do. None for a market of another kind. */
export const decidingBalls = (
  market: Pick<Market, 'type' | 'params'>,
  innings: readonly PlayedInnings[],
): PlayedInnings[] =>
  innings
    .filter(({ superOver }, index) => !superOver && index + 1 === (market.params?.innings ?? index + 1))
    .map((each) => ({ ...each, balls: ballsFor(market, each.balls) }))
    .filter(({ balls }) => balls.length > 0);

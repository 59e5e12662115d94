export { decidingBalls } from './deciding-balls';
export { cardOf, scorecardOf } from './innings-card';
export { type Ball, type PlayedInnings, playedInnings } from './played-innings';
export { isBoundary, isLegalBall, isWicket } from './laws';

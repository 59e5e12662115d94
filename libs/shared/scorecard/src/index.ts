export { batterOf } from './batting';
export { type CountedBall, decidingBalls } from './deciding-balls';
export { cardOf, scorecardOf } from './innings-card';
export { isBoundary, isWicket } from './laws';
export { type Ball, oversOf, type PlayedInnings, playedInnings } from './played-innings';
export { sumOf } from './sum';

import type { TennisScore } from '@pavilion/contract/matches';
import { seededStream } from '../seeded-stream';
import { otherSide, type Pair, type Side } from '../sides';
import { serveChancesOf } from './league';
import { addPoint, startTennis } from './scoring';

/** After each game, so about one match in a hundred. Either player is as likely to retire. */
const RETIREMENT = 0.0004;

/** Every score that a match shows from its first serve to its result, fixed by its seed. */
export function simulateTennis(seed: string, players: Pair<string>): TennisScore[] {
  const draw = seededStream(seed);
  const toss = (): Side => (draw() < 0.5 ? 0 : 1);
  const serveChances = serveChancesOf(players);
  let score = startTennis(players, toss());
  const scores = [score];
  while (!score.result) {
    const { server, points, lastPoint } = score;
    const retires = lastPoint !== null && points[0] + points[1] === 0 && draw() < RETIREMENT;
    score = retires
      ? { ...score, result: { winner: toss(), retired: true } }
      : addPoint(score, draw() < serveChances[server] ? server : otherSide(server));
    scores.push(score);
  }
  return scores;
}

import { type BallSummary, type CricketScore, isLegal } from '@pavilion/contract/matches';

export interface Point {
  x: number;
  y: number;
}

/** The ground, seen from the stands square of the wicket. */
export const GROUND = { x: 200, y: 118, rx: 172, ry: 80 };
export const BOWLER: Point = { x: 172, y: 116 };
export const STRIKER: Point = { x: 226, y: 118 };

type Outcome = 'dot' | 'runs' | 'four' | 'six' | 'wicket' | NonNullable<BallSummary['extra']>;

export interface DrawnBall {
  /** Different for each ball of a match. */
  id: string;
  runs: number;
  outcome: Outcome;
  /** From the bat. */
  shot: string;
  end: Point;
}

/** A point of the ground by its bearing in degrees, and its distance from the middle with the rope at 1. */
export function onGround(bearing: number, reach: number): Point {
  const angle = (bearing * Math.PI) / 180;
  const round = (value: number): number => Math.round(value * 10) / 10;
  return {
    x: round(GROUND.x + Math.cos(angle) * reach * GROUND.rx),
    y: round(GROUND.y + Math.sin(angle) * reach * GROUND.ry),
  };
}

function outcomeOf({ runs, extra, wickets }: BallSummary): Outcome {
  if (wickets > 0) return 'wicket';
  return extra ?? ({ 0: 'dot', 4: 'four', 6: 'six' } as const)[runs] ?? 'runs';
}

/** From 0 to 1, and the same for a ball on every screen. */
function scatter(id: string): number {
  const hash = [...id].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 2_654_435_761), 1);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

function endOf(outcome: Outcome, runs: number, id: string): Point {
  const bearing = scatter(id) * 360;
  const side = bearing > 180 ? -1 : 1;
  if (outcome === 'wicket') return { x: STRIKER.x + 6, y: STRIKER.y - 2 };
  if (outcome === 'wide') return { x: STRIKER.x + 30, y: STRIKER.y + side * 11 };
  if (outcome === 'dot' || outcome === 'penalty') return onGround(bearing, 0.34);
  const isBehind = outcome === 'bye' || outcome === 'leg_bye';
  const reach = outcome === 'six' ? 1.1 : Math.min(1, 0.4 + 0.16 * runs);
  return onGround(isBehind ? bearing / 4 - 45 : bearing, reach);
}

/** The balls of the current over, with a path invented for each outcome: no feed tells where a ball went. */
export function drawOver(gameId: number, { innings, thisOver }: CricketScore): DrawnBall[] {
  const legal = thisOver.filter(isLegal).length;
  const over = `${gameId}/${innings.length}/${(innings.at(-1)?.legalBalls ?? 0) - legal}`;
  return thisOver.map((ball, index) => {
    const id = `${over}/${index}`;
    const outcome = outcomeOf(ball);
    const end = endOf(outcome, ball.runs, id);
    const lift = outcome === 'six' ? 96 : 3 * ball.runs;
    const top = { x: (STRIKER.x + end.x) / 2, y: Math.max(-10, (STRIKER.y + end.y) / 2 - lift) };
    const shot = `M${STRIKER.x} ${STRIKER.y}Q${top.x} ${top.y} ${end.x} ${end.y}`;
    return { id, outcome, end, runs: ball.runs, shot };
  });
}

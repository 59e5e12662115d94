import type { SoccerScore } from '@pavilion/contract/matches';
import { type Pair, SIDES } from '../sides';
import { FIRST_HALF_MINUTES, MATCH_MINUTES, minuteOdds, PENALTY_SCORED } from './minute-odds';

/** More goals than this for one side, from here on, are counted as this many. */
const MOST = 11;
const GRID = (MOST + 1) ** 2;
const STEP: Pair<number> = [MOST + 1, 1];
const RED_CARDS: Pair<number>[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

function minutesLeft(score: SoccerScore | null): number {
  if (!score?.clock) return score ? 0 : MATCH_MINUTES;
  const { minute, added } = score.clock;
  const firstHalfAdded = score.state === 'second_half' ? FIRST_HALF_MINUTES - 45 : 0;
  return MATCH_MINUTES - minute - added - firstHalfAdded;
}

/** Gives the chance of any statement about the final score, from the score so far and the sides' strengths. */
export function goalsModel(
  score: SoccerScore | null,
  expected: Pair<number>,
): (isTrue: (home: number, away: number) => boolean) => number {
  const [home, away] = score?.goals ?? [0, 0];
  const [homeReds, awayReds] = score?.redCards ?? [0, 0];
  const odds = RED_CARDS.map((cards) =>
    SIDES.map((side) => ({ side, ...minuteOdds(expected, cards, side) })),
  );
  let now = new Float64Array(RED_CARDS.length * GRID);
  now[(homeReds + 2 * awayReds) * GRID] = 1;

  for (let left = minutesLeft(score); left > 0; left--) {
    const next = now.slice();
    const move = (from: number, to: number, share: number): void => {
      const chance = (now[from] ?? 0) * share;
      next[from] = (next[from] ?? 0) - chance;
      next[to] = (next[to] ?? 0) + chance;
    };
    now.forEach((chance, cell) => {
      if (chance < 1e-12) return;
      for (const { side, openPlayGoal, penalty, redCard } of odds[(cell / GRID) | 0] ?? []) {
        const goals = (((cell % GRID) / STEP[side]) | 0) % (MOST + 1);
        if (goals < MOST) move(cell, cell + STEP[side], openPlayGoal + penalty * PENALTY_SCORED);
        if (redCard > 0) move(cell, cell + (side + 1) * GRID, redCard);
      }
    });
    now = next;
  }
  return (isTrue) => {
    const holds = (cell: number): boolean =>
      isTrue(home + (((cell % GRID) / STEP[0]) | 0), away + (cell % STEP[0]));
    const total = now.reduce((sum, chance, cell) => (chance > 0 && holds(cell) ? sum + chance : sum), 0);
    return Math.min(1, total);
  };
}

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

/** The chance of each final score, by the home side's goals and then the away side's, from the score so far and the sides' strengths. */
export function goalsModel(score: SoccerScore | null, expected: Pair<number>): number[][] {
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
  const chanceOfMore = (scored: number, conceded: number): number =>
    scored < 0 || conceded < 0
      ? 0
      : RED_CARDS.reduce((sum, _, cards) => sum + (now[cards * GRID + scored * STEP[0] + conceded] ?? 0), 0);
  return Array.from({ length: home + MOST + 1 }, (_, scored) =>
    Array.from({ length: away + MOST + 1 }, (_, conceded) => chanceOfMore(scored - home, conceded - away)),
  );
}

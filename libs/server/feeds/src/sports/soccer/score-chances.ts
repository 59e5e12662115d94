import type { ScoreChances } from '@pavilion/ports';
import { sum } from '../../chances';

const MOST_GOALS = 10;
const GOALS = [...Array(MOST_GOALS + 1).keys()];
/** Sides do not score quite independently: 0-0 and 1-1 are commoner than that would make them, and 1-0 rarer. */
const LOW_SCORE_TIE = 0.1;
/** The goals that a fit may expect of a whole match. */
const TOTALS = [1.6, 5] as const;
const HALVINGS = 12;
const NEGLIGIBLE = 1e-9;

export const soccerWinnerAt = (home: number, away: number): number =>
  home === away ? 2 : home > away ? 0 : 1;

/** The chance that a market's runner wins. */
export const chanceIn = (
  scores: ScoreChances,
  winnerAt: (home: number, away: number) => number,
  runner: number,
): number =>
  Math.min(1, sum(scores.map((row, home) => sum(row.filter((_, away) => winnerAt(home, away) === runner)))));

/** Short enough to store with every price. */
export const compact = (scores: ScoreChances): ScoreChances =>
  scores.map((row) =>
    row
      .slice(0, row.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1)
      .map((chance) => Number(chance.toPrecision(7))),
  );

function poisson(mean: number): number[] {
  let chance = Math.exp(-mean);
  return GOALS.map((goals) => (goals === 0 ? chance : (chance *= mean / goals)));
}

function scoresAround(total: number, homeShare: number): ScoreChances {
  const [forHome, forAway] = [total * homeShare, total * (1 - homeShare)];
  const ties = [
    [forHome * forAway, -forHome],
    [-forAway, 1],
  ];
  const conceded = poisson(forAway);
  return poisson(forHome).map((scored, home) =>
    conceded.map((chance, away) => scored * chance * (1 + LOW_SCORE_TIE * (ties[home]?.[away] ?? 0))),
  );
}

function halve([from, to]: readonly [number, number], isTooLow: (value: number) => boolean): number {
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (from + to) / 2;
    [from, to] = isTooLow(middle) ? [middle, to] : [from, middle];
  }
  return (from + to) / 2;
}

/**
 * For a feed that prices only the result: the Poisson goals that come nearest to those three chances, with each
 * result's scores then scaled to meet its chance exactly.
 */
export function scoresFitting(results: readonly number[]): ScoreChances {
  const [home = 0, away = 0, draw = 0] = results;
  const chanceOf = (scores: ScoreChances, runner: number): number => chanceIn(scores, soccerWinnerAt, runner);
  function withTotal(total: number): ScoreChances {
    const share = halve([0.02, 0.98], (tried) => {
      const scores = scoresAround(total, tried);
      return chanceOf(scores, 0) * away < chanceOf(scores, 1) * home;
    });
    return scoresAround(total, share);
  }
  const nearest = withTotal(halve(TOTALS, (total) => chanceOf(withTotal(total), 2) > draw));
  const scales = results.map((chance, runner) => chance / chanceOf(nearest, runner));
  return compact(
    nearest.map((row, scored) =>
      row.map((chance, conceded) => chance * (scales[soccerWinnerAt(scored, conceded)] ?? 0)),
    ),
  );
}

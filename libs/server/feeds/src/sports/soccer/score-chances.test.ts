import { sum } from '../../chances';
import { chanceIn, scoresFitting, soccerWinnerAt } from './score-chances';

test.each([
  [0.45, 0.29, 0.26],
  [0.86, 0.04, 0.1],
  [0.2, 0.42, 0.38],
  [0.49, 0.49, 0.02],
])('scores fitted to %d, %d and %d give those chances back, with a likely number of goals', (...results) => {
  const scores = scoresFitting(results);
  results.forEach((chance, runner) =>
    expect(chanceIn(scores, soccerWinnerAt, runner)).toBeCloseTo(chance, 6),
  );
  const goals = sum(scores.flatMap((row, home) => row.map((chance, away) => chance * (home + away))));
  expect(goals).toBeGreaterThan(1.5);
  expect(goals).toBeLessThan(5.2);
});

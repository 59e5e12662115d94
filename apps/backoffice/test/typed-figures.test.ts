import { object } from 'yup';
import { unitFigureOf, required, typedFigure } from '../src/kit/typed';

const schema = object({ share: required(typedFigure(1, 100)) });

test.each([
  ['5', 5],
  ['50%', 50],
  ['3 × ', 3],
])('an offer reads %j as %d', (share, figure) => {
  expect(schema.isValidSync({ share })).toBe(true);
  expect(unitFigureOf(share)).toBe(figure);
});

test.each(['', '%', '5%%', '1.5', '101', 'five'])('an offer refuses %j', (share) => {
  expect(schema.isValidSync({ share })).toBe(false);
});

import { describeFigure, isReached } from './report';
import { alternate } from './row';
import { quantile } from './statistics';

test('the sides take turns at going first', async () => {
  const turns: string[] = [];
  const samples = await alternate(3, {
    ours: () => turns.push('ours'),
    baseline: () => turns.push('baseline'),
  });
  expect(turns).toEqual(['baseline', 'ours', 'ours', 'baseline', 'baseline', 'ours']);
  expect(samples).toEqual({ baseline: [1, 4, 5], ours: [2, 3, 6] });
});

test('a quantile sorts by value, interpolates, and needs a sample', () => {
  expect([0, 0.5, 1].map((share) => quantile([100, 9, 20, 30], share))).toEqual([9, 25, 100]);
  expect(() => quantile([], 0.5)).toThrow('Nothing was measured');
});

test('a figure is judged by its medians', () => {
  const figure = { what: 'Bets', unit: '/s', ours: [1200, 9000, 1400], baseline: [1000] };
  expect(describeFigure({ ...figure, reach: { of: 'times', atLeast: 1.5 } })).toBe(
    'Bets: 1,400 /s (1,200 to 9,000); baseline 1,000 /s; 1.40 times; SHORT of at least 1.5 times',
  );
  expect(isReached({ ...figure, reach: { of: 'times', atLeast: 1.4 } })).toBe(true);
  expect(isReached({ ...figure, reach: { of: 'value', atMost: 1399 } })).toBe(false);
});

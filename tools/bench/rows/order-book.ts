import { alternate, type Figure, type Row } from '../row';
import { ourBook, type Played, theirBook } from './order-book/books';
import { streamHolding } from './order-book/stream';

/** The larger book has fewer steps because the baseline is ten times as slow there. */
const CASES: [resting: number, steps: number][] = [
  [1000, 500_000],
  [50_000, 100_000],
];
const ROUNDS = 5;

function checkFills({ fills }: Played, expected: readonly string[]): void {
  if (expected.length === 0) throw new Error('Nothing traded');
  for (let index = 0; index < Math.max(fills.length, expected.length); index++) {
    if (fills[index] !== expected[index])
      throw new Error(`Fill ${index} is "${fills[index]}", and "${expected[index]}" in the baseline`);
  }
}

export const measure: Row = async (run) => {
  const figures: Figure[] = [];
  for (const [size, steps] of CASES) {
    const holding = `${size.toLocaleString('en')} resting`;
    run.progress(holding);
    const stream = streamHolding(size, steps);
    const [ours, theirs] = [ourBook(stream), theirBook(stream)];
    // Each book's first pass is unmeasured, while its JavaScript is compiled.
    const { fills } = theirs();
    const rateOf = (played: Played): number => (checkFills(played, fills), played.perSecond);
    rateOf(ours());
    const rates = await alternate(run.rounds ?? ROUNDS, {
      ours: () => rateOf(ours()),
      baseline: () => rateOf(theirs()),
    });
    figures.push(
      { what: `Orders and cancels, ${holding}`, unit: '/s', ...rates, reach: { of: 'times', atLeast: 4 } },
      { what: '  fills, the same in both', unit: '', ours: [fills.length] },
    );
  }
  return figures;
};

/** Maps the range of `values` onto 0 to 100. A flat series sits in the middle. */
export function percentScale(values: readonly number[]): (value: number) => number {
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  const high = values.reduce((most, value) => Math.max(most, value), -Infinity);
  return (value) => (high > low ? Math.round(((value - low) / (high - low)) * 10_000) / 100 : 50);
}

const INTERVALS = 4;

/** Round figures that enclose the values, lowest first. `finest` is the smallest step that can be written. */
export function axisTicks(values: readonly number[], finest = 0.01): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((high - low || Math.abs(high) / 10 || 1) / INTERVALS, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toFixed(6)));
}

/** Where a value lies between two others, from 0 to 100. */
export const percentBetween =
  (low: number, high: number) =>
  (value: number): number =>
    high === low ? 100 : Number((((value - low) / (high - low)) * 100).toFixed(2));

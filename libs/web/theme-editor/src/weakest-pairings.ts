import type { ContrastFigure } from '@pavilion/theme';

/** For each foreground colour, the background on which it is hardest to see. */
export function weakestPairings(figures: ContrastFigure[]): ContrastFigure[] {
  const weakestLast = figures.toSorted((first, second) => second.ratio - first.ratio);
  return [...new Map([...figures, ...weakestLast].map((figure) => [figure.foreground, figure])).values()];
}

import type { Figure, Reach } from './row';
import { median, quantile } from './statistics';

const written = (value: number): string =>
  value.toLocaleString('en', value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 });

function summary(samples: readonly number[], unit: string): string {
  const [low, high] = [quantile(samples, 0), quantile(samples, 1)];
  const range = low === high ? '' : ` (${written(low)} to ${written(high)})`;
  return `${written(median(samples))} ${unit}`.trim() + range;
}

const ratioOf = ({ ours, baseline = [] }: Figure): number => median(ours) / median(baseline);

export function isReached(figure: Figure): boolean {
  if (!figure.reach) return true;
  const { of, atMost = Infinity, atLeast = -Infinity } = figure.reach;
  const measured = of === 'times' ? ratioOf(figure) : median(figure.ours);
  return measured <= atMost && measured >= atLeast;
}

const bound = ({ of, atMost, atLeast }: Reach, unit: string): string =>
  `at ${atMost === undefined ? `least ${atLeast}` : `most ${atMost}`} ${of === 'times' ? of : unit}`.trim();

export function describeFigure(figure: Figure): string {
  const { what, unit, ours, baseline, reach } = figure;
  return [
    `${what}: ${summary(ours, unit)}`,
    baseline && `baseline ${summary(baseline, unit)}`,
    baseline && median(baseline) > 0 && `${ratioOf(figure).toFixed(2)} times`,
    reach && `${isReached(figure) ? 'reached' : 'SHORT of'} ${bound(reach, unit)}`,
  ]
    .filter(Boolean)
    .join('; ');
}

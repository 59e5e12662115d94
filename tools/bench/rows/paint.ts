import { MAX_LAYOUT_SHIFT } from '@pavilion/landing-budget';
import { alternate, type Figure, type Row } from '../row';
import { startLighthouse } from './landing/lighthouse';
import { serveSites } from './landing/serve';

export const measure: Row = async ({ rounds = 3, cleanUps, progress }) => {
  const { brands, baselineUrl } = await serveSites(cleanUps);
  const load = await startLighthouse(cleanUps);

  const figures: Figure[] = [];
  for (const { brand, url } of brands) {
    progress(brand.id);
    const { ours, baseline } = await alternate(rounds, {
      ours: () => load(url),
      baseline: () => load(baselineUrl),
    });
    figures.push(
      {
        what: `${brand.id}, largest paint`,
        unit: 'ms',
        ours: ours.map(({ largestPaintMs }) => largestPaintMs),
        baseline: baseline.map(({ largestPaintMs }) => largestPaintMs),
        reach: { of: 'times', atMost: 1 },
      },
      {
        what: `${brand.id}, layout shift`,
        unit: '',
        ours: ours.map(({ layoutShift }) => layoutShift),
        reach: { of: 'value', atMost: MAX_LAYOUT_SHIFT },
      },
    );
  }
  return figures;
};

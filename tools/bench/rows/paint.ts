import { MAX_LAYOUT_SHIFT } from '@pavilion/landing-budget';
import { alternate, type Figure, figuresFrom, type Row } from '../row';
import { startLighthouse } from './landing/lighthouse';
import { serveSites } from './landing/serve';

export const measure: Row = async ({ rounds = 3, cleanUps, progress }) => {
  const { brands, baselineUrl } = await serveSites(cleanUps);
  const load = await startLighthouse(cleanUps);

  const figures: Figure[] = [];
  for (const { brand, url } of brands) {
    progress(brand.id);
    const samples = await alternate(rounds, { ours: () => load(url), baseline: () => load(baselineUrl) });
    const figure = figuresFrom(samples);
    figures.push(
      figure(`${brand.id}, largest paint`, 'ms', (each) => each.largestPaintMs, { of: 'times', atMost: 1 }),
      {
        what: `${brand.id}, layout shift`,
        unit: '',
        ours: samples.ours.map(({ layoutShift }) => layoutShift),
        reach: { of: 'value', atMost: MAX_LAYOUT_SHIFT },
      },
    );
  }
  return figures;
};

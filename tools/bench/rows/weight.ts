import { BUDGET_BYTES, landingIsUsable, weighScripts } from '@pavilion/landing-budget';
import type { Page } from '@playwright/test';
import { launchBrowser } from '../browser';
import { alternate, type Figure, type Row } from '../row';
import { serveSites } from './landing/serve';

const BYTES_PER_KB = 1000;

export const measure: Row = async ({ rounds = 2, cleanUps, progress }) => {
  const { brands, baselineUrl } = await serveSites(cleanUps);
  const browser = await launchBrowser(cleanUps);

  async function kilobytesOf(url: string, isUsable: (page: Page) => Promise<void>): Promise<number> {
    const page = await browser.newPage();
    const weigh = weighScripts(page);
    await page.goto(url);
    await isUsable(page);
    const { bytes } = await weigh();
    await page.close();
    return bytes / BYTES_PER_KB;
  }

  const figures: Figure[] = [];
  for (const { brand, url } of brands) {
    progress(brand.id);
    const samples = await alternate(rounds, {
      ours: () => kilobytesOf(url, (page) => landingIsUsable(page, brand)),
      baseline: () => kilobytesOf(baselineUrl, (page) => page.getByText('Hello').waitFor()),
    });
    const reach = { of: 'value', atMost: BUDGET_BYTES / BYTES_PER_KB } as const;
    figures.push({ what: `${brand.id}, gzip`, unit: 'kB', ...samples, reach });
  }
  return figures;
};

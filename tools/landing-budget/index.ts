import { gzipSync } from 'node:zlib';
import { type BrandDefinition, focusOf } from '@pavilion/contract';
import type { Page } from '@playwright/test';

/** Of gzipped JavaScript. The browser tests and the benchmark hold the landing page to the same limits. */
export const BUDGET_BYTES = 180_000;
export const MAX_LAYOUT_SHIFT = 0.05;

export interface Weight {
  readonly bytes: number;
  readonly files: number;
}

/** Call it before the page is opened. What it returns gives the gzipped size of every script fetched so far. */
export function weighScripts(page: Page): () => Promise<Weight> {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length));
  });
  return async () => {
    const files = await Promise.all(sizes);
    if (files.length === 0) throw new Error(`${page.url()} fetched no script`);
    return { bytes: files.reduce((sum, size) => sum + size, 0), files: files.length };
  };
}

/** Resolves when the scripts have taken over and the page shows its games or its prices. */
export async function landingIsUsable(page: Page, brand: BrandDefinition): Promise<void> {
  for (const placeholder of ['[data-prerendered]', '[class*=skeleton_]'])
    await page.locator(placeholder).first().waitFor({ state: 'detached' });

  if (focusOf(brand) === 'casino') {
    await page.locator('main a[href^="/casino/"]').first().waitFor();
    await page.waitForLoadState('networkidle');
  } else {
    // A price, in any language.
    await page.locator('main button[class*=back_]:visible', { hasText: /\d/ }).first().waitFor();
    // Prices are polled once a second until the first interaction.
    for (let polls = 0; polls < 2; polls++) await page.waitForResponse('**/bet/matches*');
  }
}

import type { Browser } from '@playwright/test';
import type { Entry } from '../player/entries';
import { openStoryWindow } from '../player/story-window';

export interface View {
  /** The toolbar's choices. One that is left out stays as Storybook starts. */
  globals: { brand?: string; theme?: string; locale?: string };
  width: number;
}

export interface Shot {
  png: Buffer;
  faults: string[];
}

export interface Camera {
  shoot(entry: Entry): Promise<Shot>;
  close(): Promise<void>;
}

const HEIGHT = 800;

export async function openCamera(
  browser: Browser,
  build: string,
  view: View,
  quietFrames?: number,
): Promise<Camera> {
  const page = await browser.newPage({
    viewport: { width: view.width, height: HEIGHT },
    locale: 'en-GB',
    timezoneId: 'UTC',
  });
  const storyWindow = await openStoryWindow(page, build, quietFrames);
  await storyWindow.choose(view.globals);
  return {
    async shoot(entry) {
      const { faults } = await storyWindow.show(entry);
      // Storybook takes a brand that it does not have for its first.
      const worn = await page.evaluate(() => document.documentElement.dataset.brand);
      const { brand } = view.globals;
      if (brand && worn && worn !== brand)
        throw new Error(`One of the two Storybooks has no brand "${brand}".`);
      return {
        png: await page.screenshot({ fullPage: true, animations: 'disabled', caret: 'hide' }),
        faults,
      };
    },
    close: () => page.close(),
  };
}

import { join } from 'node:path';
import type { Page } from '@playwright/test';

/** Not the root, because the static build must work under any path. */
const BASE = 'http://localhost/design/review/';

/** Answers from a static build, and returns the list in which any other request is noted. */
export async function hostBuild(page: Page, build: string): Promise<{ url: string; strays: string[] }> {
  const strays: string[] = [];
  await page.route('**', async (route) => {
    const [address = ''] = route.request().url().split('?');
    try {
      if (!address.startsWith(BASE)) throw new Error('Outside the build');
      await route.fulfill({ path: join(build, address.slice(BASE.length) || 'index.html') });
    } catch {
      strays.push(`request for ${address}`);
      await route.abort().catch(() => undefined);
    }
  });
  return { url: BASE, strays };
}

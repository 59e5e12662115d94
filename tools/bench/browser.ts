import { chromiumPath } from '@pavilion/chromium';
import type { CleanUps } from '@pavilion/stack';
import { type Browser, chromium } from '@playwright/test';

/** Headless, with an empty profile. It is closed with the row. */
export async function launchBrowser(cleanUps: CleanUps, args: readonly string[] = []): Promise<Browser> {
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: ['--disable-gpu', '--disable-quic', ...args],
    // The benchmark's own handlers clean up, and must also reach the servers.
    handleSIGINT: false,
    handleSIGTERM: false,
  });
  cleanUps.push(() => browser.close());
  return browser;
}

/** Chromium itself resolves every name under `localhost` to loopback. */
export const siteUrl = (brandId: string, port: number): string => `http://${brandId}.localhost:${port}`;

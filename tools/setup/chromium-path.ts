import { chromium } from '@playwright/test';
import { findChromium } from './chromium';
import { runPackage } from './run';

/** This machine's Chromium, for the browser tests and the benchmark. */
export const chromiumPath = (): string =>
  findChromium(process.env, {
    path: chromium.executablePath(),
    install: () => runPackage('@playwright/test', ['install', '--no-shell', 'chromium']),
  });

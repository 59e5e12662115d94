import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'src',
  testMatch: '**/*.test.ts',
  // The package check installs Pavilion, and then runs these on it.
  testIgnore: process.env.PAVILION_INSTALLED ? [] : '**/src/installed/**',
  tsconfig: '../../tsconfig.base.json',
  outputDir: process.env.PAVILION_DIST ? `${process.env.PAVILION_DIST}/test-results` : '../../test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [['list']],
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // `npm test` finds the browser and sets this. Unset, Playwright uses its own.
      executablePath: process.env.CHROMIUM_PATH || undefined,
      // Unhinted, the headless shell sets text as wide as a phone does.
      args: ['--disable-gpu', '--disable-quic', '--font-render-hinting=none'],
    },
  },
});

import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/launch-options.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  outputDir: '../test-results',
  globalSetup: './support/browser-setup.ts',
  fullyParallel: true,
  workers: process.env.CI ? 2 : '100%',
  forbidOnly: Boolean(process.env.CI),
  // A starved machine can stall one step past any time-out. A test that needed its second try is listed as flaky.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    // No test brand has Welsh, so each opens in its own default language.
    locale: 'cy-GB',
    timezoneId: 'UTC',
    screenshot: 'only-on-failure',
    launchOptions,
  },
});

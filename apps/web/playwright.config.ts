import { defineConfig } from '@playwright/test';
import { chromiumLaunch, firefoxLaunch } from './browser-tests/testing/browsers.ts';

const PORT = Number(process.env.TEST_PORT ?? 4719);

export default defineConfig({
  testDir: 'browser-tests',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'chromium', use: { launchOptions: chromiumLaunch() } },
    {
      name: 'firefox',
      testMatch: 'whole-path.test.ts',
      use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: firefoxLaunch() },
    },
  ],
  webServer: {
    command: `node ../../dist/cli.js serve --port ${PORT}`,
    port: PORT,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});

import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './browsers.ts';

const PORT = Number(process.env.TEST_PORT ?? 4719);

/** Tests the app that `critical-mass serve` has in this folder of the site, in Chromium and any other projects. */
export const configFor = (folder: string, ...projects) =>
  defineConfig({
    testDir: 'browser-tests',
    forbidOnly: Boolean(process.env.CI),
    fullyParallel: true,
    workers: 2,
    timeout: 90_000,
    expect: { timeout: 15_000 },
    reporter: 'list',
    use: {
      baseURL: `http://127.0.0.1:${PORT}/${folder}`,
      viewport: { width: 1280, height: 800 },
      locale: 'en-GB',
      serviceWorkers: 'block',
    },
    projects: [{ name: 'chromium', use: { launchOptions: chromiumLaunch() } }, ...projects],
    webServer: {
      command: `node ../../dist/cli.js serve --port ${PORT}`,
      port: PORT,
      gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
    },
  });

import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromiumLaunch } from '@critical-mass/harness/browsers.ts';

export const COMMAND = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export type Open = (hash: string) => Promise<Page>;

/** Serves the built app, and gives `work` a way to open tabs on it in a fresh profile. */
export async function withApp<T>(work: (open: Open, context: BrowserContext) => Promise<T>): Promise<T> {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await chromium.launch(chromiumLaunch());
  try {
    const base = /http:\S+\//.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      locale: 'en',
      serviceWorkers: 'block',
    });
    return await work(async (hash) => {
      const page = await context.newPage();
      await page.goto(base + hash);
      return page;
    }, context);
  } finally {
    await browser.close();
    server.kill();
  }
}

export const linkTo = (mode: 'play' | 'edit', file: object) =>
  `#/${mode}?json=${encodeURIComponent(JSON.stringify(file))}`;

export const KEYS: Record<string, string> = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };

/** Resolves once a frame has been painted. */
export const nextPaint = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

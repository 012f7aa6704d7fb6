import type { Page } from '@playwright/test';
import { nextPaint, withApp } from './app.ts';
import { median, percentile, secondsText, underTwoSeconds, type Figure } from './figures.ts';
import { furnishedRoom } from './rooms.ts';
import { workPerInput } from './speed-input.ts';

/** The page's clock once the pack's first picture is on the screen. */
async function shownAt(page: Page): Promise<number> {
  await page.waitForFunction(
    () => (document.querySelector<HTMLCanvasElement>('.pack-row .thumbnail')?.width ?? 0) > 1,
  );
  await nextPaint(page);
  return page.evaluate(() => performance.now() / 1000);
}

async function importing(page: Page): Promise<Figure> {
  const room = furnishedRoom(64);
  const levels = Array.from({ length: 1000 }, (_, index) => ({ ...room, title: `Room ${index + 1}` }));
  const buffer = Buffer.from(JSON.stringify({ levels }));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Restore' }).click(),
  ]);
  // Handing the file to the browser is slow, and no part of the app's work.
  await chooser
    .element()
    .evaluate((input) => input.addEventListener('input', () => performance.mark('chosen')));
  await chooser.setFiles({ name: 'pack.json', mimeType: 'application/json', buffer });
  const shown = await shownAt(page);
  const seconds =
    shown - (await page.evaluate(() => (performance.getEntriesByName('chosen')[0]?.startTime ?? NaN) / 1000));
  return {
    name: 'Checking, storing and showing a pack of 1,000 rooms at 64 × 64',
    measured: secondsText(seconds),
    target: 'under 4 s',
    isMet: seconds < 4,
  };
}

async function opening(page: Page): Promise<Figure> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    await page.reload({ waitUntil: 'commit' });
    times.push(await shownAt(page));
  }
  return underTwoSeconds('Opening it for editing, from a reload', median(times));
}

async function typing(page: Page): Promise<Figure> {
  const title = page.getByLabel('Title');
  await title.focus();
  const samples = await workPerInput(page, () => page.keyboard.press('a'));
  if ((await title.inputValue()).length !== samples.length) throw new Error('Keys were lost.');
  const slow = percentile(samples, 0.95);
  return {
    name: 'A key of its title, 95th percentile',
    measured: `${slow.toFixed(1)} ms (median ${median(samples).toFixed(1)})`,
    target: 'under 16 ms',
    isMet: slow < 16,
  };
}

export function packEditing(): Promise<Figure[]> {
  return withApp(async (open) => {
    const page = await open('#/rooms');
    return [await importing(page), await opening(page), await typing(page)];
  });
}

import { LIMITS, makeLink } from '@critical-mass/level';
import type { Page } from '@playwright/test';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withApp, type Open } from './app.ts';
import { median, underTwoSeconds, type Figure } from './figures.ts';
import { furnishedRoom, levelOf } from './rooms.ts';

const RUNS = 3;
const NAME = 'A pack of 1,000 rooms of 64 × 64';

/** No two rooms are alike, so that nothing worked out for one serves for another. */
function largestPack(title: string) {
  const room = furnishedRoom(64);
  const levels = Array.from({ length: LIMITS.levels }, (_, index) => {
    const crates = index.toString(2).replaceAll('0', '.').replaceAll('1', '$');
    return { ...room, title: `Room ${index + 1}`, rows: room.rows.with(1, `#${crates.padEnd(62, '.')}#`) };
  });
  return { title, author: '', levels };
}

/** The page's clock, in seconds, at the first frame that has every card and a picture on each of those in view. */
async function listShown(page: Page): Promise<number> {
  const shown = await page.waitForFunction((count) => {
    const pictures = [...document.querySelectorAll<HTMLCanvasElement>('.room-card .thumbnail')];
    const firstBlank = pictures.find(({ width }) => width === 1);
    const isDone = pictures.length === count && (firstBlank?.getBoundingClientRect().top ?? 0) >= innerHeight;
    return isDone && performance.now();
  }, LIMITS.levels);
  return Number(await shown.jsonValue()) / 1000;
}

async function fromFile(open: Open, path: string): Promise<[opening: number, reloading: number]> {
  const page = await open('');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a file' }).click(),
  ]);
  const began = (await page.evaluate(() => performance.now())) / 1000;
  await chooser.setFiles(path);
  const opening = (await listShown(page)) - began;
  await page.reload({ waitUntil: 'commit' });
  const reloading = await listShown(page);
  await page.close();
  return [opening, reloading];
}

async function fromLink(open: Open, link: string): Promise<number> {
  const page = await open(link);
  const seconds = await listShown(page);
  await page.close();
  return seconds;
}

export async function packPlay(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'critical-mass-'));
  const { levels, ...pack } = largestPack('Linked');
  const link = makeLink({ pack, levels: levels.map(levelOf) }, '');
  return withApp(async (open) => {
    const runs: { opening: number; reloading: number; linked: number }[] = [];
    for (let run = 0; run < RUNS; run++) {
      // Another title each time, or the browser would have the file already.
      const path = join(folder, `${run}.json`);
      await writeFile(path, JSON.stringify(largestPack(`Pack ${run}`), null, 2));
      const [opening, reloading] = await fromFile(open, path);
      runs.push({ opening, reloading, linked: await fromLink(open, link) });
    }
    return [
      underTwoSeconds(`${NAME}, opened for play`, median(runs.map((run) => run.opening))),
      underTwoSeconds(`${NAME}, from a reload`, median(runs.map((run) => run.reloading))),
      underTwoSeconds(`${NAME}, from a link`, median(runs.map((run) => run.linked))),
    ];
  }).finally(() => rm(folder, { recursive: true }));
}

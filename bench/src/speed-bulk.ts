import type { Page } from '@playwright/test';
import { KEYS, linkTo, nextPaint, withApp, type Open } from './app.ts';
import { median, secondsText, type Figure } from './figures.ts';
import { furnishedRoom, LAP } from './rooms.ts';

const COUNT = 10_000;
const BATCH = 100;

interface Key {
  readonly key?: string;
  readonly code?: string;
  readonly ctrlKey?: boolean;
}

async function library(open: Open): Promise<Figure> {
  const page = await open('#/rooms');
  const levels = Array.from({ length: 1000 }, (_, index) => ({
    ...furnishedRoom(20),
    title: `Room ${index}`,
  }));
  const rooms = levels.map((level, index) => ({
    version: 1,
    id: `r${index}`,
    writer: 'w',
    revision: 1,
    updatedAt: index,
    deletedAt: null,
    level,
    unapplied: null,
  }));
  const buffer = Buffer.from(JSON.stringify({ format: 'critical-mass-backup', version: 1, rooms }));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Restore' }).click(),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText('1,000 rooms').waitFor();

  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    await page.reload({ waitUntil: 'commit' });
    // From the start of the navigation until the first thumbnail is painted.
    const painted = await page.waitForFunction(
      () => (document.querySelector<HTMLCanvasElement>('.thumbnail')?.width ?? 0) > 1 && performance.now(),
    );
    times.push(Number(await painted.jsonValue()) / 1000);
  }
  await page.close();
  return {
    name: 'A library of 1,000 rooms, from a reload',
    measured: secondsText(median(times)),
    target: 'under 1 s',
    isMet: median(times) < 1,
  };
}

async function press(page: Page, keys: readonly Key[]): Promise<void> {
  for (let from = 0; from < keys.length; from += BATCH) {
    await page.evaluate(
      (batch) => {
        for (const key of batch)
          document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
      },
      keys.slice(from, from + BATCH),
    );
    await nextPaint(page);
  }
}

async function heapGrowth(name: string, page: Page, keys: readonly Key[]): Promise<Figure> {
  const session = await page.context().newCDPSession(page);
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  await page.locator('.board').waitFor();
  const before = await heap();
  await press(page, keys);
  const growth = (await heap()) - before;

  // The history must really be there: one step is left after undoing all but one.
  const undo = { key: 'z', code: 'KeyZ', ctrlKey: true };
  const isUndoable = () => page.getByRole('button', { name: 'Undo' }).isEnabled();
  await press(page, Array<Key>(COUNT - 1).fill(undo));
  const hadOneLeft = await isUndoable();
  await press(page, [undo]);
  if (!hadOneLeft || (await isUndoable())) throw new Error(`${name} did not make ${COUNT} steps of history.`);
  await page.close();
  return {
    name: `Heap for ${name}, 64 × 64`,
    measured: `${growth.toFixed(1)} MB`,
    target: 'under 100 MB',
    isMet: growth < 100,
  };
}

export function bulk(): Promise<Figure[]> {
  const moves = Array.from(LAP.repeat(COUNT / LAP.length), (letter) => ({ key: KEYS[letter] }));
  const putAndErase = [{ key: 'Enter' }, { key: 'Delete' }];
  const edits = [
    { key: 'ArrowUp' },
    { key: 'p' },
    ...Array.from({ length: COUNT / 2 }, () => putAndErase).flat(),
  ];
  return withApp(async (open) => [
    await library(open),
    await heapGrowth('10,000 moves', await open(linkTo('play', furnishedRoom(64))), moves),
    await heapGrowth('10,000 edits', await open(linkTo('edit', furnishedRoom(64))), edits),
  ]);
}

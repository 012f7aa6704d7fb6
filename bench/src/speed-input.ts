import type { Page } from '@playwright/test';
import bulkhead from '../../packages/campaign/rooms/bulkhead.json';
import { KEYS, linkTo, nextPaint, withApp, type Open } from './app.ts';
import { median, percentile, type Figure } from './figures.ts';
import { furnishedRoom, LAP } from './rooms.ts';

const SAMPLES = 200;

/** The processor time of every task on the page's main thread, from each input until it has been painted. */
export async function workPerInput(
  page: Page,
  input: (index: number) => Promise<void>,
  count = SAMPLES,
): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  };
  const samples: number[] = [];
  for (let index = 0, before = await spent(); index < count; index++) {
    await input(index);
    await nextPaint(page);
    const after = await spent();
    samples.push(after - before);
    before = after;
  }
  await session.detach();
  return samples;
}

/** An editor whose solver is in a search of three minutes. */
async function searchingEditor(open: Open, side: number): Promise<Page> {
  const page = await open(linkTo('edit', furnishedRoom(side)));
  await page.locator('.solver-badge').click();
  for (const name of ['Stop', 'Search longer', 'Stop', 'Search longer', 'Close']) {
    await page.getByRole('button', { name, exact: true }).click();
  }
  return page;
}

async function gestures(editor: Page, side: number): Promise<[string, number[]][]> {
  const box = (await editor.locator('.board').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const inside = side - 2;
  // It snakes along the rows, one cell at a time.
  const visit = (index: number) => {
    const [top, along] = [Math.floor(index / inside), index % inside];
    const cell = box.width / side;
    return editor.mouse.move(
      box.x + ((top % 2 === 0 ? along : inside - 1 - along) + 1.5) * cell,
      box.y + (top + 4.5) * cell,
    );
  };
  const gesture = async (begin: () => Promise<void>) => {
    await begin();
    await editor.mouse.down();
    const samples = await workPerInput(editor, (index) => visit(index + 1));
    // Cancelling leaves the room, and so the search, as it was.
    await editor.keyboard.press('Escape');
    await editor.mouse.up();
    return samples;
  };
  const drag = await gesture(() => editor.getByRole('button', { name: 'Jupiter', exact: true }).hover());
  const stroke = await gesture(async () => {
    await editor.keyboard.press('7');
    await visit(0);
  });
  return [
    ['Cell of a paint stroke', stroke],
    ['Cell of a drag', drag],
  ];
}

async function measure(open: Open, side: number): Promise<[string, number[]][]> {
  const editor = await searchingEditor(open, side);
  const inEditor = await gestures(editor, side);
  const game = await open(linkTo('play', furnishedRoom(side)));
  await game.getByTestId('clock').waitFor();
  const keys = await workPerInput(game, (index) =>
    game.keyboard.press(KEYS[LAP.charAt(index % LAP.length)] ?? ''),
  );
  if ((await editor.locator('.solver-badge .spinning').count()) === 0)
    throw new Error('The solver was not running.');
  await Promise.all([editor.close(), game.close()]);
  return [['Key press in play', keys], ...inEditor];
}

export function figuresOf(measured: readonly [string, number[]][], side: number): Figure[] {
  return measured.map(([name, samples]) => {
    const slow = percentile(samples, 0.95);
    return {
      name: `${name}, ${side} × ${side}, 95th percentile`,
      measured: `${slow.toFixed(1)} ms (median ${median(samples).toFixed(1)})`,
      target: 'under 16 ms',
      isMet: slow < 16,
    };
  });
}

export function input(): Promise<Figure[]> {
  return withApp(async (open) => {
    const figures: Figure[] = [];
    for (const side of [20, 64]) figures.push(...figuresOf(await measure(open, side), side));
    return figures;
  });
}

/** With the panel open, while an idea that has no proof is checked for three minutes. */
export function inputWhileAnalysing(): Promise<Figure[]> {
  return withApp(async (open) => {
    const editor = await open(linkTo('edit', bulkhead));
    await editor.locator('.solver-badge').click();
    const longer = editor.getByRole('button', { name: 'Look longer' }).first();
    for (const timeout of [30_000, 60_000]) await longer.click({ timeout });
    const measured = await gestures(editor, bulkhead.rows.length);
    if ((await editor.getByRole('progressbar', { name: 'Checking the idea' }).count()) === 0)
      throw new Error('The analysis was not running.');
    return figuresOf(measured, bulkhead.rows.length);
  });
}

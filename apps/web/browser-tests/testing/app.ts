import { test as base, expect } from '@playwright/test';
import { createServer } from 'node:http';

export { expect };

export const test = base.extend({
  /** Every test also fails on an uncaught error or a breach of the content policy. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Starts servers on loopback for one test, and gives their addresses. */
  // eslint-disable-next-line no-empty-pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (handler) => {
      const server = createServer(handler);
      servers.push(server);
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export const TWO_OF_A_KIND = {
  title: 'Two of a kind',
  rows: ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'],
};
export const ITS_SOLUTION = 'lrurlrdlllll';

export const linkTo = (level, mode = 'play') =>
  `./#/${mode}?json=${encodeURIComponent(JSON.stringify(level))}`;

export const button = (page, name) => page.getByRole('button', { name, exact: true });

const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight', x: 'Space' };

export async function pressMoves(page, moves) {
  for (const [, count, letter] of moves.matchAll(/(\d*)([udlrx])/g)) {
    for (let done = 0; done < Number(count || 1); done++) await page.keyboard.press(KEYS[letter]);
  }
}

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The middle of a cell, in page pixels. */
export async function cellPoint(page, x, y) {
  const board = page.locator('main .board');
  const cell = Number(await board.getAttribute('data-cell'));
  const box = await board.boundingBox();
  return { x: box.x + (x - 0.5) * cell, y: box.y + (y - 0.5) * cell };
}

export const paletteButton = (page, name) => button(page.getByRole('group', { name: 'Pieces' }), name);

/** Drags a piece, and lets go only once its ghost shows that the drag has begun. */
export async function dragPiece(page, from, to, { release = true } = {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await expect(page.locator('.ghost .sprite')).toBeVisible();
  if (!release) return;
  await page.mouse.up();
  await expect(page.locator('.ghost')).toHaveCount(0);
  // dnd-kit swallows clicks for 50 ms after a drag.
  await page.waitForTimeout(80);
}

export async function dragFromPalette(page, name, x, y, options) {
  await dragPiece(page, await centreOf(paletteButton(page, name)), await cellPoint(page, x, y), options);
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

export async function chooseFile(page, trigger, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()]);
  await chooser.setFiles({ name: 'room.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

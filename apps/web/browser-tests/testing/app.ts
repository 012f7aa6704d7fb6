import { button, centreOf, expect } from '@critical-mass/harness/page.ts';

export * from '@critical-mass/harness/page.ts';

export const TWO_OF_A_KIND = {
  title: 'Two of a kind',
  rows: ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'],
};
export const ITS_SOLUTION = 'lrurlrdlllll';

export const linkTo = (level, mode = 'play') =>
  `./#/${mode}?json=${encodeURIComponent(JSON.stringify(level))}`;

const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight', x: 'Space' };

export async function pressMoves(page, moves) {
  for (const [, count, letter] of moves.matchAll(/(\d*)([udlrx])/g)) {
    for (let done = 0; done < Number(count || 1); done++) await page.keyboard.press(KEYS[letter]);
  }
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

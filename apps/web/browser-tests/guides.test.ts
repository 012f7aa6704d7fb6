import { readFileSync } from 'node:fs';
import { button, expect, linkTo, paletteButton, pressMoves, test } from './testing/app.ts';
import { draw, openEditor } from './testing/editor.ts';

const room = (id) => JSON.parse(readFileSync(`../../packages/campaign/rooms/${id}.json`, 'utf8'));

test('a large room stays escapable when Homer is moved, and shows where an edit breaks its solution', async ({
  page,
}) => {
  const { rows, solution } = room('final-whistle');
  const [badge, mark] = [page.locator('.solver-badge'), page.locator('.board .break')];
  const note = page.locator('.break-note');
  await openEditor(page, rows.join('|'), { solution });
  await badge.click();
  await paletteButton(page, 'Homer').click();
  await draw(page, [[14, 10]]);
  await expect(page.getByText('Your intended solution, mended to fit your edits')).toBeVisible();
  await expect(badge).toHaveText(/^Escapable in/);
  await expect(mark).toHaveCount(0);

  await paletteButton(page, 'Outer wall').click();
  await draw(page, [[16, 7]]);
  await expect(note).toHaveText(/^The last solution breaks at step \d+, at \(\d+,\d+\)\.$/);
  await expect(mark).toBeVisible();
  await button(page, 'Undo').click();
  await expect(badge).toHaveText(/^Escapable in/);
  await expect(mark.or(note)).toHaveCount(0);
});

test('a hint that finds no way out offers to rewind, and hints go on from there', async ({ page }) => {
  // With no time to spare, dawdling loses a room that is too large for a proof of that.
  await page.goto(linkTo({ ...room('checkpoints'), hints: [], rules: { timeLimit: 274 } }));
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, 'ud'.repeat(15));
  await button(page, 'Hint').click();
  await expect(page.locator('.message')).toContainText('No way out was found from here.');
  await page.getByRole('button', { name: /^Rewind \d+ moves$/ }).click();
  await expect(page.getByTestId('clock')).toHaveText(/^16:00:0/);
  await button(page, 'Hint').click();
  await expect(page.locator('.nudge')).toBeVisible();
});

test('wasting every donut is called lost, and the message names them', async ({ page }) => {
  await page.goto('./#/campaign?room=final-whistle');
  await expect(page.getByTestId('clock')).toBeVisible();
  for (const key of 'xp'.repeat(5)) await page.keyboard.press(key);
  await expect(page.locator('.message')).toContainText(
    /No escape from here.*No donut is left to turn Saturn/,
  );
});

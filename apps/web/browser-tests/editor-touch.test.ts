import { button, cellPoint, centreOf, expect, paletteButton, test } from './testing/app.ts';
import { EMPTY, expectRoom, openEditor } from './testing/editor.ts';
import { PHONE, swipe } from '@critical-mass/harness/touch.ts';

test.use(PHONE);

const tapCell = async (page, x, y) => page.touchscreen.tap(...Object.values(await cellPoint(page, x, y)));
const drawCells = async (page, from, to) =>
  swipe(page, [await cellPoint(page, ...from), await cellPoint(page, ...to)]);

test('a whole room is built and escaped by touch alone', async ({ page }) => {
  await page.goto('./#/edit');
  await button(page, 'Room').tap();
  await page.getByRole('menuitem', { name: 'Resize the room' }).tap();
  await page.getByLabel('Width').fill('9');
  await page.getByLabel('Height').fill('7');
  await button(page, 'Resize to 9 × 7').tap();

  await swipe(page, [await centreOf(paletteButton(page, 'Jupiter')), await cellPoint(page, 2, 4)]);
  await paletteButton(page, 'Jupiter').tap();
  await tapCell(page, 7, 6);
  await paletteButton(page, 'Inner wall').tap();
  await drawCells(page, [2, 2], [8, 2]);
  await button(page, 'Eraser').tap();
  await tapCell(page, 5, 2);
  await button(page, 'Move').tap();
  await drawCells(page, [7, 6], [3, 6]);
  await tapCell(page, 3, 6);
  await tapCell(page, 4, 4);
  await button(page, 'Select').tap();
  await drawCells(page, [6, 2], [8, 2]);
  await drawCells(page, [7, 2], [7, 6]);
  await expectRoom(page, '#########|#===....#|#.......#|DJ.J@...#|#.......#|#....===#|#########');

  await button(page, 'Test').tap();
  for (const name of 'Left Right Right Right Right Left Left Left Left Left Left Left'.split(' '))
    await button(page, name).tap();
  await expect(page.getByRole('heading', { name: 'Escaped in 16 s' })).toBeVisible();
});

test('two fingers pan and zoom, and paint nothing', async ({ page }) => {
  await openEditor(page);
  await paletteButton(page, 'Crate').tap();
  const before = await page.locator('.board').boundingBox();
  const [left, right] = [await cellPoint(page, 4, 3), await cellPoint(page, 6, 3)];
  await swipe(
    page,
    [left, { x: left.x - 40, y: left.y + 90 }],
    [right, { x: right.x + 40, y: right.y + 90 }],
  );
  const after = await page.locator('.board').boundingBox();
  expect(after.width / before.width).toBeGreaterThan(1.8);
  expect((await cellPoint(page, 5, 3)).y - left.y).toBeCloseTo(90, -1);
  await tapCell(page, 5, 2);
  await expectRoom(page, EMPTY.replace('#.......#', '#...$...#'));
});

test('a pinch that starts on a piece does not move it', async ({ page }) => {
  await openEditor(page);
  const cell = await page.locator('.board').getAttribute('data-cell');
  const [homer, floor] = [await cellPoint(page, 5, 4), await cellPoint(page, 7, 4)];
  await swipe(
    page,
    [homer, { x: homer.x - 60, y: homer.y - 120 }],
    [floor, { x: floor.x, y: floor.y + 120 }],
  );
  await expect(page.locator('.board')).not.toHaveAttribute('data-cell', cell);
  await expect(button(page, 'Undo')).toBeDisabled();
  await expectRoom(page, EMPTY);
});

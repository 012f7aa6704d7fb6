import { box, dropFile, saved } from './testing/desk.ts';
import {
  button,
  centreOf,
  chooseFile,
  expect,
  expectAccessibleNow,
  openProgram,
  PHONE,
  readout,
  status,
  swipe,
  test,
} from './testing/program.ts';

const board = (page) => page.getByRole('application');
const body = async (page) => (await saved(page, 'Save RLE')).text.split('\n')[1];

test('the gun runs by itself; a file opens, steps, saves and resets', async ({ page }) => {
  await openProgram(page, 'life');
  await expect(readout(page, 'Generation')).toHaveText(/\d\d/);
  await chooseFile(
    page,
    () => button(page, 'Open a file').click(),
    '#N Glider\r\nx = 3, y = 3\r\nbo$2bo$3o!',
    'glider.rle',
  );
  await expect(readout(page, 'Live cells')).toHaveText('5');
  await button(page, 'Step').click();
  await expect(readout(page, 'Generation')).toHaveText('1');
  expect(await body(page)).toBe('obo$b2o$bo!');

  await dropFile(board(page), 'x = 1, y = 1, rule = B36/S23\no!', 'other.rle');
  await expect(page.getByRole('alert')).toContainText('B36/S23');
  await expectAccessibleNow(page);
  await button(page, 'Reset').click();
  expect(await body(page)).toBe('bo$2bo$3o!');
});

test('cells are drawn by pointer and keyboard, undone, and kept over a reload', async ({ page }) => {
  await openProgram(page, 'life');
  await button(page, 'Clear').click();
  await expect(status(page)).toContainText('empty');
  const { x, y } = await centreOf(board(page));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 2 });
  await page.mouse.up();
  expect(await body(page)).toMatch(/^[89]o!$/);
  await button(page, 'Undo').click();
  await expect(readout(page, 'Live cells')).toHaveText('0');

  await board(page).focus();
  for (const key of ['Space', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.reload();
  expect(await body(page)).toBe('2o!');
  await button(page, 'Run').click();
  await expect(status(page)).toHaveText('All cells are dead at generation 1.');
});

test('a seed makes its own soup', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openProgram(page, 'life');
  await box(page, 'Seed').fill('7');
  const first = await body(page);
  await button(page, 'New seed').click();
  expect(await body(page)).not.toBe(first);
  await box(page, 'Seed').fill('7');
  expect(await body(page)).toBe(first);
});

test.describe('by touch', () => {
  test.use(PHONE);
  test('a tap draws a cell, and a pinch zooms without drawing', async ({ page }) => {
    await openProgram(page, 'life');
    await button(page, 'Clear').tap();
    await board(page).tap();
    await expect(readout(page, 'Live cells')).toHaveText('1');
    const before = await board(page).screenshot();
    const { x, y } = await centreOf(board(page));
    await swipe(
      page,
      [
        { x: x - 20, y },
        { x: x - 90, y },
      ],
      [
        { x: x + 20, y },
        { x: x + 90, y },
      ],
    );
    expect((await board(page).screenshot()).equals(before)).toBe(false);
    await expect(readout(page, 'Live cells')).toHaveText('1');
  });
});

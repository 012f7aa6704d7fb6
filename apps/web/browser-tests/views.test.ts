import { PHONE, swipe } from '@critical-mass/harness/touch.ts';
import {
  button,
  cellPoint,
  expect,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { chooseFromMenu, openEditor, showPanel, stage, storedLevel } from './testing/editor.ts';
import { openLibrary } from './testing/storage.ts';

const LANDSCAPE = { width: 844, height: 390 };
const board = (page) => page.locator('main .board');
const cellSize = async (page) => Number(await board(page).getAttribute('data-cell'));
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const square = (side) =>
  [
    '#'.repeat(side),
    `D@${'.'.repeat(side - 3)}#`,
    ...Array(side - 3).fill(`#${'.'.repeat(side - 2)}#`),
    '#'.repeat(side),
  ].join('|');
const spread = (page, { x, y }, from, to) =>
  swipe(
    page,
    [
      { x: x - from, y },
      { x: x - to, y },
    ],
    [
      { x: x + from, y },
      { x: x + to, y },
    ],
  );

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a large room opens whole, pinches and pans without a move, and points to its door', async ({
    page,
  }) => {
    await page.goto('./#/play');
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    const [whole, pointer] = [await cellSize(page), button(page, 'The way to the door')];
    await spread(page, { x: 270, y: 420 }, 30, 90);
    expect(await cellSize(page)).toBeGreaterThan(2 * whole);
    await expect(pointer).toBeVisible();
    await pointer.tap();
    await expect.poll(() => cellSize(page)).toBe(whole);
    await spread(page, { x: 270, y: 420 }, 30, 90);
    const { x } = await board(page).boundingBox();
    await swipe(
      page,
      [
        { x: 100, y: 400 },
        { x: 250, y: 400 },
      ],
      [
        { x: 100, y: 460 },
        { x: 250, y: 460 },
      ],
    );
    await expect.poll(async () => (await board(page).boundingBox()).x).toBeGreaterThan(x + 100);
    await expect(page.getByTestId('clock')).toHaveText('16:00:00');

    const overview = button(page, 'Show the whole room');
    expect(overlap(await overview.boundingBox(), await page.getByRole('application').boundingBox())).toBe(
      false,
    );
    await overview.tap();
    await expect(pointer).toHaveCount(0);
    await button(page, 'Hint').tap();
    await expect(page.locator('.nudge')).toBeVisible({ timeout: 30_000 });
    await button(page, 'Follow Homer').tap();
    await expect.poll(() => cellSize(page)).toBeGreaterThan(whole);
  });

  test('turned after a pan, the editor shows its room, and all of a verdict and a QR code', async ({
    page,
  }) => {
    await openEditor(page, '#######|#J...J#|D..@..#|#.....#|#######');
    await swipe(
      page,
      [
        { x: 100, y: 250 },
        { x: 100, y: 500 },
      ],
      [
        { x: 200, y: 250 },
        { x: 200, y: 500 },
      ],
    );
    await page.setViewportSize(LANDSCAPE);
    await expect(board(page)).toBeInViewport({ ratio: 0.95 });
    const verdict = page.locator('.solver-badge span');
    await expect(verdict).toContainText('Impossible');
    for (const size of [PHONE.viewport, LANDSCAPE]) {
      await page.setViewportSize(size);
      expect(
        await verdict.evaluate(
          (text) => text.scrollHeight - text.clientHeight + text.scrollWidth - text.clientWidth,
        ),
      ).toBeLessThan(3);
    }
    await page.goto(
      linkTo({ ...TWO_OF_A_KIND, solution: ITS_SOLUTION, description: 'Long. '.repeat(9) }, 'edit'),
    );
    await button(page, 'Share').tap();
    await button(page, 'QR code').tap();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
    await page.goto('./#/edit');
    await expect.poll(() => cellSize(page)).toBeGreaterThanOrEqual(15);
  });

  for (const size of [PHONE.viewport, LANDSCAPE]) {
    test(`at ${size.width} px, a toast covers no control of the editor`, async ({ page }) => {
      await page.setViewportSize(size);
      await openEditor(page);
      await page.evaluate(() => (navigator.clipboard.readText = async () => ''));
      await chooseFromMenu(page, 'Paste');
      const toast = await page.locator('.toast').boundingBox();
      for (const part of ['.top-bar', '.toolbar', '.palette', '.status'])
        expect(overlap(toast, await page.locator(part).boundingBox()), part).toBe(false);
    });

    test(`at ${size.width} px, every target is 44 px, and nothing says to click`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(size);
      async function check(name) {
        await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
        const small = await page.evaluate(() =>
          [...document.querySelectorAll('a, button, input, select, summary, [role^=menuitem]')]
            .filter((each) => each.checkVisibility() && getComputedStyle(each).display !== 'inline')
            .map((each) => each.closest('label') ?? each)
            .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
            .map((each) => `${each.offsetWidth}×${each.offsetHeight} ${each.outerHTML.slice(0, 90)}`),
        );
        expect.soft(small, name).toEqual([]);
        expect.soft(await page.locator('body').innerText(), name).not.toMatch(/click|right button/i);
      }
      await openLibrary(page, ['One']);
      await check('rooms');
      await page
        .getByRole('link', { name: /Imported/ })
        .first()
        .tap();
      await check('pack');
      await page.goto(linkTo(TWO_OF_A_KIND));
      await expect(page.getByText('Swipe to step')).toBeVisible();
      await pressMoves(page, ITS_SOLUTION);
      await expect(page.getByLabel('Your name')).toBeVisible();
      await check('ending');
      for (const screen of ['', 'play', 'campaign', 'calendar', 'fame', 'settings', 'guide', 'edit']) {
        await page.goto(`./#/${screen}`);
        await page.waitForTimeout(400);
        await check(screen);
      }
      for (const tool of ['Pencil', 'Fill', 'Eraser', 'Select']) {
        await button(page, tool).tap();
        await check(tool);
      }
      await expect(page.locator('.palette').getByText('Outer wall')).toBeVisible();
      await chooseFromMenu(page, 'Keys and gestures');
      await check('help');
      await button(page, 'Close').last().click();
      for (const panel of ['Details', 'Kinds', 'Problems', 'Solver', 'Text']) {
        await showPanel(page, panel);
        await check(panel);
      }
    });
  }
});

test('a stroke that leaves the stage paints nothing out of view', async ({ page }) => {
  await openEditor(page, square(30));
  for (let times = 0; times < 5; times++) await page.keyboard.press('+');
  await button(page, 'Crate').click();
  const view = await stage(page).boundingBox();
  const [origin, size] = [await cellPoint(page, 1, 1), await cellSize(page)];
  await page.mouse.move(view.x + 200, view.y + 300);
  await page.mouse.down();
  await page.mouse.move(2, view.y + 300, { steps: 5 });
  await page.mouse.up();
  const firstInView = Math.round((view.x - origin.x) / size);
  await expect
    .poll(async () => (await storedLevel(page)).rows.find((row) => row.includes('$'))?.indexOf('$'))
    .toBe(firstInView);
});

test('Back finds a list where it was left, and an ending with its name field', async ({ page }) => {
  await page.goto('./#/campaign');
  const card = page.getByRole('link', { name: /Knock-on effect/ });
  for (const goBack of [() => page.goBack(), () => page.getByRole('link', { name: 'All rooms' }).click()]) {
    await card.click();
    await expect(page.getByTestId('clock')).toBeVisible();
    await goBack();
    await expect(card).toBeInViewport();
  }
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, ITS_SOLUTION);
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(page.locator('.replay-banner')).toBeVisible();
  await page.goBack();
  await page.getByLabel('Your name').fill('Late');
  await expect(page.locator('.runs bdi')).toHaveText(['Late']);
});

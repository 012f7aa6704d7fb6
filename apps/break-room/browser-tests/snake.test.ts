import { Snake } from '../src/programs/snake/snake.ts';
import { tour } from '../src/programs/snake/testing/tour.ts';
import {
  button,
  centreOf,
  expect,
  expectAccessibleNow,
  openProgram,
  PHONE,
  readout,
  setHidden,
  status,
  swipe,
  test,
} from './testing/program.ts';

const KEYS = { up: 'ArrowUp', left: 'KeyA', down: 'KeyS', right: 'ArrowRight' };

async function openWith(page, ...options) {
  await openProgram(page, 'snake');
  for (const name of options) await page.getByRole('radio', { name }).check();
}

test('step by step, keys fill the small board', async ({ page }) => {
  await openWith(page, 'Step by step', '6 × 6');
  await expectAccessibleNow(page);
  // Each of the two options dealt a new game.
  const snake = new Snake(6, 3);
  while (!snake.fate) {
    const way = tour(snake);
    await page.keyboard.press(KEYS[way]);
    snake.turn(way);
    snake.step();
  }
  await expect(readout(page, 'Length')).toHaveText('36/36');
  await expect(page.getByRole('region', { name: 'You win' }).getByRole('table')).toContainText(
    `${snake.score}`,
  );
  await expectAccessibleNow(page);
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expect(page.getByText('No scores yet.')).toBeVisible();
});

test('in real time it stays paused after an interruption, and takes two quick turns', async ({ page }) => {
  await page.clock.install();
  await openWith(page, '20 × 20');
  await page.clock.pauseAt(Date.now() + 600_000);
  const interruptions = [
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
    () =>
      button(page, 'Settings')
        .click()
        .then(() => button(page, 'Close').click()),
    () => page.keyboard.press('p'),
  ];
  for (const interrupt of interruptions) {
    await page.keyboard.press('ArrowRight');
    await expect(button(page, 'Pause')).toBeVisible();
    await interrupt();
    await page.clock.runFor(500);
    await expect(status(page)).toContainText('Paused.');
  }
  await button(page, 'Resume').click();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  // The left wall is five steps away by these turns, and the top one eleven.
  await page.clock.runFor(1200);
  await expect(status(page)).toHaveText('The snake hit the wall.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swipes, taps and the pad steer', async ({ page }) => {
    await openWith(page, 'Step by step', '6 × 6');
    await expect(page.locator('canvas')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Go down')).toBeInViewport({ ratio: 1 });
    await button(page, 'Go left').tap();
    await expect(status(page)).toContainText('cannot go backwards');
    const middle = await centreOf(page.locator('canvas'));
    await swipe(page, [middle, { x: middle.x, y: middle.y - 120 }]);
    await expect(status(page)).toContainText('Heading up.');
    await page.touchscreen.tap(middle.x + 150, middle.y);
    await expect(status(page)).toContainText('Heading right.');
    for (let step = 0; step < 3; step++) await button(page, 'Go up').tap();
    await expect(status(page)).toHaveText('The snake hit the wall.');
  });
});

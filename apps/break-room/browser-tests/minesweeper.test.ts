import { deal } from '../src/programs/minesweeper/deal.ts';
import { LEVELS } from '../src/programs/minesweeper/levels.ts';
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
  test,
} from './testing/program.ts';

const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
const minesOf = (level, first, seed) => deal({ field: LEVELS[level], first, seed, isGuessFree: true });

async function openSafeCells(page, mines, press = (index) => cell(page, index).click()) {
  for (;;) {
    const hidden = await page
      .locator('.minefield .hidden')
      .evaluateAll((all) => all.map((each) => +each.dataset.cell));
    const next = hidden.find((index) => !mines.has(index));
    if (next === undefined) return;
    await press(next);
  }
}

for (const viewport of [
  { width: 740, height: 340 },
  { width: 1280, height: 800 },
]) {
  test(`after a win at ${viewport.width} px, the player’s own row is in view`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openProgram(page, 'minesweeper');
    await page.getByRole('radio', { name: 'Easy' }).check();
    await cell(page, 0).click();
    await expect(status(page)).toContainText('Opened');
    await openSafeCells(page, minesOf('easy', 0, 2));
    await expect(page.locator('.ending [aria-current=true]')).toBeInViewport({ ratio: 0.95 });
  });
}

test('by mouse: Easy in 15 seconds scores 5, under a name that stays text', async ({ page }) => {
  await page.clock.install();
  await openProgram(page, 'minesweeper');
  await expectAccessibleNow(page);
  await page.getByRole('radio', { name: 'Easy' }).check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, 0).click();
  await expect(status(page)).toContainText('Opened');
  await page.clock.runFor(15_500);
  await setHidden(page, true);
  await page.clock.runFor(5000);
  await setHidden(page, false);
  await expect(readout(page, 'Time')).toHaveText('15 s');
  await cell(page, 0).click();
  await expect(status(page)).toHaveText('That cell is already open.');
  await openSafeCells(page, minesOf('easy', 0, 2));
  await expect(page.locator('.ending')).toContainText('Score: 20 − 15 = 5.');
  await page.clock.resume();
  await page.getByLabel('Your name').fill('<b>Żaneta</b>');
  await expect(page.locator('.ending .first')).toContainText('<b>Żaneta</b>');
  await expectAccessibleNow(page);
  await page.reload();
  await button(page, 'Hall of fame').click();
  await expect(page.getByRole('dialog')).toContainText(/Easy.*<b>Żaneta<\/b>.*20\d\d5$/);
  await expectAccessibleNow(page);
});

test('by keyboard: flags, modes, a loss that shows every mine, and taking it back', async ({ page }) => {
  await openProgram(page, 'minesweeper');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Opened');
  const [mine] = minesOf('medium', 55, 1);
  const steps = [...Array(Math.floor(mine / 10)).fill('ArrowDown'), ...Array(mine % 10).fill('ArrowRight')];
  for (const key of ['Home', 'PageUp', ...steps, 'f']) await page.keyboard.press(key);
  await expect(readout(page, 'Flags left')).toHaveText('9');
  for (const key of ['m', 'Space']) await page.keyboard.press(key);
  await expect(status(page)).toHaveText('Flag cleared.');
  for (const key of ['m', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('gridcell', { name: /: mine$/ })).toHaveCount(9);
  await expect(cell(page, mine)).toHaveAccessibleName(/the mine that went off/);
  await expectAccessibleNow(page);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, mine)).toBeFocused();
  await openSafeCells(page, minesOf('medium', 55, 1));
  await expect(page.locator('.ending')).toContainText('not scored');
  await expect(page.getByText('No scores yet.')).toBeVisible();
});

test('leaving mid-game asks first, by any way out', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /Minesweeper/ }).click();
  await cell(page, 0).click();
  await expect(status(page)).toContainText('Opened');
  for (const leave of [
    () => page.evaluate(() => history.back()),
    () => button(page, 'New game').click(),
    () => page.getByRole('radio', { name: 'Hard' }).click(),
    () => page.getByRole('link', { name: 'All programs' }).click(),
  ]) {
    await leave();
    await button(page, 'Keep playing').click();
    await expect(page).toHaveURL(/minesweeper$/);
    await expect(cell(page, 0)).toHaveAccessibleName(/empty/);
  }
  await page.getByRole('link', { name: 'Break room' }).click();
  await button(page, 'Leave the game').click();
  await expect(page.getByRole('link', { name: /Minesweeper/ })).toBeFocused();
});

test('the about screen types itself out with sound, and Impossible has its tune', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.sounds = 0;
    for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
      kind.prototype.start = function (at) {
        window.sounds++;
        start.call(this, at);
      };
    }
  });
  await openProgram(page, 'minesweeper');
  await page.getByRole('radio', { name: 'Impossible' }).check();
  expect(await page.evaluate(() => window.sounds)).toBe(2);
  await button(page, 'About').click();
  await expect(page.locator('.typed')).toContainText('MINESWEEPER');
  await expect(page.locator('.untyped')).toContainText('MIT');
  expect(await page.evaluate(() => window.sounds)).toBeGreaterThan(2);
  await button(page, 'Show it all').click();
  await expect(page.locator('.typed')).toContainText('MIT');
  await expectAccessibleNow(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the switch and a long touch flag, and a win on Hard has a tune to skip', async ({ page }) => {
    await openProgram(page, 'minesweeper');
    await page.getByRole('radio', { name: 'Hard' }).tap();
    await cell(page, 0).tap();
    await expect(status(page)).toContainText('Opened');
    const mines = minesOf('hard', 0, 2);
    const [one, other] = mines;
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await centreOf(cell(page, one))],
    });
    await expect(readout(page, 'Flags left')).toHaveText('19');
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByRole('radio', { name: 'Flag' }).tap();
    await cell(page, other).tap();
    await expect(readout(page, 'Flags left')).toHaveText('18');
    await page.getByRole('radio', { name: 'Reveal' }).tap();
    await openSafeCells(page, mines, (index) => cell(page, index).tap());
    await button(page, 'Skip the tune').tap();
    await expect(button(page, 'Skip the tune')).toBeHidden();
    await expect(page.getByRole('heading', { name: 'Field cleared' })).toBeVisible();
  });

  test('the widest board stands upright, and a hint points at a safe cell of it', async ({ page }) => {
    await openProgram(page, 'minesweeper');
    await page.getByRole('radio', { name: 'Classic 30 × 16' }).tap();
    await expect(page.getByRole('row')).toHaveCount(30);
    await cell(page, 20).tap();
    await button(page, 'Hint').tap();
    const place = /^(.*) is safe/.exec(await status(page).textContent())[1];
    await page.getByRole('gridcell', { name: `${place}: hidden, safe` }).tap();
    await expect(status(page)).toContainText('Opened');
  });
});

import {
  button,
  cellPoint,
  centreOf,
  expect,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { PHONE } from '@critical-mass/harness/touch.ts';

const HALL = {
  rows: [
    '#'.repeat(30),
    `D@${'.'.repeat(27)}#`,
    `#${'.'.repeat(28)}#`,
    `#${'.'.repeat(24)}J.J.#`,
    '#'.repeat(30),
  ],
};
const clock = (page) => page.getByTestId('clock');
const expectSecond = (page, second) =>
  expect(clock(page)).toHaveText(`16:00:${String(second).padStart(2, '0')}`);
const clickCell = async (page, x, y) => page.mouse.click(...Object.values(await cellPoint(page, x, y)));
const sendKey = (page, init) =>
  page.evaluate(
    (press) => document.body.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true })),
    init,
  );

async function open(page, level, suffix = '') {
  await page.goto(linkTo(level) + suffix);
  await expectSecond(page, 0);
}

async function watchToTheEnd(page) {
  await page.goto(`${linkTo(TWO_OF_A_KIND)}&moves=${ITS_SOLUTION}`);
  await expect(page.getByRole('heading', { name: 'Escaped in 16 s' })).toBeVisible();
}

test('on AZERTY, the key in W’s place moves up, and Ctrl with it undoes', async ({ page }) => {
  await open(page, TWO_OF_A_KIND);
  await sendKey(page, { key: 'z', code: 'KeyW' });
  await expect(page.getByTestId('announcer')).toContainText('Homer at 5, 2');
  await sendKey(page, { key: 'z', code: 'KeyW', ctrlKey: true });
  await expectSecond(page, 0);
});

test('one press is one move, modifiers move nothing, and losing the window lets go of a held button', async ({
  page,
}) => {
  await open(page, HALL);
  for (const key of ['Meta+ArrowRight', 'Control+ArrowRight', 'Alt+d']) await page.keyboard.press(key);
  await page.keyboard.press('ArrowRight', { delay: 500 });
  await expectSecond(page, 1);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(...Object.values(await centreOf(button(page, 'Right'))));
  await page.mouse.down();
  await page.clock.runFor(350 + 90 * 2);
  await expectSecond(page, 5);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.clock.runFor(2000);
  await page.mouse.up();
  await expectSecond(page, 5);
});

test('held undo stops at a restart, by key and by button, and the timeline scrubs across it', async ({
  page,
}) => {
  await open(page, HALL);
  await pressMoves(page, '7r');
  await page.keyboard.press('r');
  await pressMoves(page, '3r');
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down('u');
  await page.keyboard.up('u');
  await expectSecond(page, 0);
  await pressMoves(page, '3r');
  await button(page, 'Undo').click({ delay: 1500 });
  await expectSecond(page, 0);
  await button(page, 'Undo').click();
  await expectSecond(page, 7);
  await page.getByLabel('Timeline').fill('2');
  await expectSecond(page, 2);
  await expect(page.locator('.mark-restart')).toHaveCount(1);
});

test('undo restores a state without running the rules, and input during a chain reaction is not lost', async ({
  page,
}) => {
  await open(page, {
    rows: ['#########', '#.......#', 'D@OOOOO.#', '#.......#', '#.......#', '#########'],
    kinds: { donut: { fuse: 2 } },
  });
  await pressMoves(page, 'r');
  await page.keyboard.press('u');
  await expect(page.getByTestId('donuts')).toHaveText('5');
  await pressMoves(page, 'xddrrr');
  await expect(page.getByTestId('announcer')).toContainText('Homer at 5, 5, second 5');
  await page.getByLabel('Timeline').fill('2');
  await expect(page.getByTestId('announcer')).toContainText('Moved through history. Homer at 2, 4');
  await button(page, 'Redo').click();
  await expect(page.getByTestId('announcer')).toContainText('Donut exploded at 7, 3');
});

test('the forecast marks the blast and a fatal move, and a death names its cause and offers undo', async ({
  page,
}) => {
  await open(page, TWO_OF_A_KIND);
  await pressMoves(page, 'lrrlu');
  await expect(page.locator('.region.blast')).toBeVisible();
  await expect(page.locator('.fatal')).toHaveCount(2);
  await expect(page.getByTestId('announcer')).toContainText(
    'Blast in 1 second. Up: Outer wall. Down: deadly. Left: deadly.',
  );
  await page.getByLabel('Blast forecast').uncheck();
  await expect(page.locator('.region.blast, .fatal')).toHaveCount(0);
  await pressMoves(page, 'ul');
  await expect(page.getByRole('alert')).toHaveText(
    'Homer was killed at 10 s by the marked blast of Jupiter. The mark is at 3, 3.',
  );
  await button(page, 'Take it back').click();
  await pressMoves(page, 'u');
  await expect(page.locator('.message')).toHaveText('The outer wall is in the way.');
});

test('a click walks, Pace sits out the fuse, and each undoes as one step', async ({ page }) => {
  await open(page, TWO_OF_A_KIND);
  await button(page, 'Pace').click();
  await expect(page.locator('.message')).toContainText('Nothing is lit');
  await clickCell(page, 4, 3);
  await expect(page.locator('.spent')).toHaveText('+5 s');
  await button(page, 'Pace').click();
  await expectSecond(page, 10);
  await expect(page.locator('.spent')).toHaveText('+5 s');
  await clickCell(page, 1, 3);
  await expect(page.getByRole('heading', { name: /^Escaped/ })).toBeVisible();
  await button(page, 'Undo').click();
  await expectSecond(page, 10);
  await button(page, 'Undo').click();
  await expectSecond(page, 5);
});

test('typed commands work in both languages, and a bad one is placed', async ({ page }) => {
  await open(page, HALL);
  const box = page.getByLabel('Type moves');
  await box.fill('3r q');
  await box.press('Enter');
  await expect(page.getByText('position 4')).toBeVisible();
  await box.fill('3p x dół g');
  await box.press('Enter');
  await expectSecond(page, 5);
});

test('a gamepad moves, drops and undoes', async ({ page }) => {
  await open(page, HALL);
  const push = (change) =>
    page.evaluate(async ({ index, axes = [0, 0] }) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
      const buttons = Array.from({ length: 16 }, (_, each) => ({ pressed: each === index }));
      navigator.getGamepads = () => [null, { buttons, axes }];
      window.dispatchEvent(new Event('gamepadconnected'));
      await frame();
      navigator.getGamepads = () => [{ buttons: [], axes: [] }];
      await frame();
    }, change);
  for (const change of [{ index: 0 }, { index: 15 }, { axes: [1, 0.2] }, { index: 13 }, { index: 1 }])
    await push(change);
  await expectSecond(page, 2);
  await expect(page.getByTestId('donuts')).toHaveText('4');
});

test('a game survives a reload with its history, and home offers to continue it', async ({ page }) => {
  await open(page, TWO_OF_A_KIND);
  await pressMoves(page, 'lru');
  await page.keyboard.press('u');
  await page.reload();
  await expectSecond(page, 6);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Continue: Two of a kind' }).click();
  await button(page, 'Redo').click();
  await expectSecond(page, 7);
});

test('a replay can be paused, stepped, sped up and taken over', async ({ page }) => {
  await page.clock.install();
  await watchToTheEnd(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel('Timeline').fill('1');
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await page.clock.runFor(2000);
  await page.clock.resume();
  await expectSecond(page, 5);
  await button(page, 'Step forward').click();
  await expectSecond(page, 6);
  await page.getByLabel('Speed').selectOption('4');
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: 'Escaped in 16 s' })).toBeVisible();
  await button(page, 'Step back').click();
  await button(page, 'Take over from here').click();
  await expect(page).not.toHaveURL(/moves=/);
  await page.reload();
  await expectSecond(page, 15);
  await pressMoves(page, 'rll');
  await expect(page.getByRole('heading', { name: 'Escaped in 18 s' })).toBeVisible();
});

test('L describes the whole room to a screen reader', async ({ page }) => {
  await open(page, TWO_OF_A_KIND);
  await page.keyboard.press('l');
  await expect(page.getByTestId('announcer')).toHaveText(
    /The room is 7 by 5\..*Jupiter: 2, 3; 4, 3\. Door: 1, 3\./,
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a very large room opens whole, and then follows Homer at a readable size', async ({ page }) => {
    await open(page, HALL);
    await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(...Object.values(await cellPoint(page, 12, 2)));
    await expect(page.locator('.board')).toHaveAttribute('data-cell', '30');
    await pressMoves(page, '15r');
    await expectSecond(page, 25);
    await expect(page.locator('.homer')).toBeInViewport({ ratio: 1 });
  });
});

test('a replay’s arrows only step, and taking it over keeps the player’s own game behind a restart', async ({
  page,
}) => {
  await open(page, TWO_OF_A_KIND);
  await pressMoves(page, 'urd');
  await watchToTheEnd(page);
  await page.getByLabel('Timeline').fill('0');
  await page.getByLabel('Timeline').blur();
  await pressMoves(page, 'rrul');
  await expectSecond(page, 5);
  await button(page, 'Take over from here').click();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectSecond(page, 3);
});

test('the same escape is scored once, and a hint marks only the run that had it', async ({ page }) => {
  await open(page, TWO_OF_A_KIND);
  await button(page, 'Hint').click();
  await expect(page.locator('.nudge')).toBeVisible();
  for (const rows of [1, 2, 2]) {
    await pressMoves(page, ITS_SOLUTION);
    await expect(page.locator('.runs tbody tr')).toHaveCount(rows);
    await expect(page.locator('.runs [aria-current=true]')).toHaveCount(1);
    await expect(page.getByRole('img', { name: 'With hints' })).toHaveCount(1);
    await page.keyboard.press('r');
  }
});

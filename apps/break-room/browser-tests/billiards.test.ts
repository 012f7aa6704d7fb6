import { ahead, bearing, DEGREE, firstContact, shotAt } from '../src/programs/billiards/aim.ts';
import { Game } from '../src/programs/billiards/game.ts';
import { LEVEL, UPRIGHT } from '../src/programs/billiards/orientation.ts';
import { POCKETS } from '../src/programs/billiards/table.ts';
import { clearingShots, play } from '../src/programs/billiards/testing/player.ts';
import {
  button,
  expect,
  expectAccessibleNow,
  openProgram,
  PHONE,
  readout,
  status,
  swipe,
  test,
} from './testing/program.ts';

const field = (page, axis) => page.getByLabel(`Velocity ${axis}`);

/** Where a point of the table is on the page. */
async function onPage(page, orientation, point) {
  const box = await page.getByRole('application').boundingBox();
  const { x, y } = orientation.toScreen(point);
  const scale = box.width / orientation.width;
  return { x: box.x + box.width / 2 + x * scale, y: box.y + box.height / 2 - y * scale };
}

test('typed shots clear a table, and the score enters the hall of fame', async ({ page }) => {
  await openProgram(page, 'billiards', 1);
  await expectAccessibleNow(page, 'a new table');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.getByRole('radio', { name: '3', exact: true }).check();
  const game = new Game(2, 3);
  for (const shot of clearingShots(2, 3)) {
    await field(page, 'x').fill(String(shot.x));
    await field(page, 'y').fill(String(shot.y));
    await page.keyboard.press('Enter');
    await expect(readout(page, 'Shots')).toHaveText(String(play(game, shot).shots));
    await expect(status(page)).not.toHaveText('Rolling…');
    await expect(readout(page, 'Balls left')).toHaveText(String(game.targets.length));
  }
  const ending = page.getByRole('region', { name: 'Table cleared!' });
  await expect(ending.getByRole('cell', { name: String(game.score), exact: true })).toBeVisible();
  await expectAccessibleNow(page, 'a cleared table');
  await button(page, 'Play again').click();
  await expect(readout(page, 'Balls left')).toHaveText('3');
  await expect(page.getByRole('application')).toBeFocused();
});

test.describe('with reduced motion', () => {
  test.beforeEach(async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openProgram(page, 'billiards', 1);
  });

  test('keys aim and shoot, and impossible velocities are refused', async ({ page }) => {
    await field(page, 'x').fill('400');
    await field(page, 'y').fill('400');
    await page.keyboard.press('Enter');
    await expect(page.locator('form')).toContainText('Together x and y make 566 cm/s');
    await field(page, 'x').fill('0');
    await field(page, 'y').fill('fast');
    await page.keyboard.press('Enter');
    await expect(readout(page, 'Shots')).toHaveText('0');

    await field(page, 'y').fill('100');
    await page.getByRole('application').press('ArrowUp');
    await page.keyboard.press('ArrowLeft');
    await expect(field(page, 'x')).toHaveValue('-2.2');
    await page.keyboard.press('n');
    await expect(page.getByText(/^In line: ball \d.*Power 25%/)).toBeAttached();
    await page.keyboard.press('Space');
    await expect(readout(page, 'Shots')).toHaveText('1');
  });

  test('the mouse aims and pulls the cue, and a potted white costs two shots', async ({ page }) => {
    const { cueBall, balls } = new Game(1, 6);
    const open = POCKETS.find((each) => firstContact(balls, cueBall, bearing(cueBall, each)).pocket);
    const [white, pocket] = [await onPage(page, LEVEL, cueBall), await onPage(page, LEVEL, open)];
    await page.mouse.click(pocket.x, pocket.y);
    for (const isCalledOff of [true, false]) {
      await expect(readout(page, 'Shots')).toHaveText('0');
      await page.mouse.move(white.x, white.y);
      await page.mouse.down();
      await page.mouse.move(white.x + 250, white.y);
      await expect(readout(page, 'Power')).toHaveText('100%');
      if (isCalledOff) await page.mouse.move(white.x, white.y);
      await page.mouse.up();
    }
    await expect(status(page)).toHaveText('The white went down: 2 shots added.');
    await expect(readout(page, 'Shots')).toHaveText('3');
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('the table stands upright, and a finger pots a ball', async ({ page }) => {
      await expect(button(page, 'Shoot')).toBeInViewport({ ratio: 1 });
      const { cueBall, balls } = new Game(1, 6);
      // Aimed through the middle of a run of angles that all pot, so that a pixel either way does not matter.
      const pots = (angle) => String(play(new Game(1, 6), shotAt(angle, 250)).potted);
      const angle = Array.from({ length: 720 }, (_, half) => (half * DEGREE) / 2)
        .filter((each) => firstContact(balls, cueBall, each).ball)
        .find((each) => [-0.004, 0, 0.004].every((off) => /^[1-6]$/.test(pots(each + off))));
      const [from, to] = [ahead(cueBall, angle, 12), ahead(cueBall, angle, 80)];
      await swipe(page, [await onPage(page, UPRIGHT, from), await onPage(page, UPRIGHT, to)]);
      await button(page, 'Shoot').tap();
      await expect(status(page)).toHaveText(`Potted ball ${pots(angle)}.`);
    });
  });
});

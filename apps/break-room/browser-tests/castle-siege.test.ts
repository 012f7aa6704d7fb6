import { buildCastle } from '../src/programs/castle-siege/castle.ts';
import { planSiege } from '../src/programs/castle-siege/gunner.ts';
import {
  button,
  centreOf,
  expect,
  expectAccessibleNow,
  openProgram,
  PHONE,
  readout,
  status,
  swipe,
  test,
} from './testing/program.ts';

const angle = (page) => page.getByRole('textbox', { name: 'Angle (°)' });
const speed = (page) => page.getByRole('textbox', { name: 'Speed (m/s)' });
const plan = planSiege(buildCastle(1));

test('typed shots take the castle, and the score reaches the hall of fame', async ({ page }) => {
  await openProgram(page, 'castle-siege');
  await expectAccessibleNow(page);
  await speed(page).fill('900');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Type a number from 20 to 60.')).toBeVisible();
  await expect(readout(page, 'Balls')).toHaveText(`${plan.length + 3}`);
  for (const aim of plan) {
    await angle(page).fill(`${aim.angle}`);
    await speed(page).fill(`${aim.speed}`);
    await page.keyboard.press('Enter');
  }
  const ending = page.getByRole('region', { name: 'The castle has fallen' });
  await expect(ending).toContainText('3 balls left');
  const razed = parseInt(await readout(page, 'Razed').textContent());
  await expect(ending.getByRole('table')).toContainText((600 + 5 * razed).toLocaleString('en'));
  await expectAccessibleNow(page);
});

test('keys and the mouse aim, and the ball flies', async ({ page }) => {
  await openProgram(page, 'castle-siege');
  for (const key of ['ArrowDown', 'Shift+ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(angle(page)).toHaveValue('43.9');
  await expect(speed(page)).toHaveValue('31');
  await expect(status(page)).toContainText('The ball hit the ground 104 m away.');
  const { width } = await page.locator('canvas').boundingBox();
  await page.locator('canvas').click({ position: { x: (56 * width) / 256, y: (112 * width) / 256 } });
  expect(Number(await angle(page).inputValue())).toBeCloseTo(36.9, 0);
  expect(Number(await speed(page).inputValue())).toBeCloseTo(40, 0);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('a drag aims, and shots that all miss lose', async ({ page }) => {
    await openProgram(page, 'castle-siege');
    const middle = await centreOf(page.locator('canvas'));
    await swipe(page, [middle, { x: middle.x, y: middle.y - 90 }]);
    await expect(speed(page)).toHaveValue('60');
    await expect(button(page, 'Fire')).toBeInViewport({ ratio: 1 });
    for (let ball = 0; ball < plan.length + 3; ball++) await button(page, 'Fire').tap();
    await expect(status(page)).toHaveText('The ball flew over the castle.');
    await expect(page.getByRole('region', { name: 'The castle holds' })).toContainText('3 kegs');
    await button(page, 'Play again').tap();
    await expect(status(page)).toContainText('Set off the three');
  });
});

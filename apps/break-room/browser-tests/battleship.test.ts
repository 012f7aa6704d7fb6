import { exchangeFire, newBattle, outcomeOf, scoreOf } from '../src/programs/battleship/battle.ts';
import { CELLS, cellsOf, shipAt } from '../src/programs/battleship/fleet.ts';
import {
  button,
  expect,
  expectAccessibleNow,
  openProgram,
  PHONE,
  readout,
  status,
  test,
} from './testing/program.ts';

const FLEET = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'].map((kind, index) => ({
  kind,
  x: 0,
  y: index * 2,
  isDown: false,
}));
const START = newBattle(1, FLEET);
const TARGETS = START.enemy.fleet.flatMap((ship) => cellsOf(ship));

const board = (page, name) => page.getByRole('grid', { name });
const own = (page, cell) => board(page, 'Your fleet').locator(`[data-cell="${cell}"]`);
const enemy = (page, cell) => page.locator(`.fleet-enemy [data-cell="${cell}"]`);

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('is placed and won by mouse, and the score is kept', async ({ page }) => {
  await openProgram(page, 'battleship');
  await expect(button(page, 'Start the battle')).toBeDisabled();
  await own(page, 0).click();
  await own(page, 15).click();
  await expect(status(page)).toContainText('it would touch the carrier');
  await expect(page.locator('.fleet-refused')).toBeVisible();
  await expectAccessibleNow(page);
  for (const cell of [20, 40, 60, 80]) await own(page, cell).click();
  await button(page, 'Start the battle').click();
  await expect(page.locator('.fleet-enemy .fleet-water g')).toHaveCount(0);
  expect((await board(page, 'Your fleet').boundingBox()).width).toBeGreaterThan(400);

  for (const cell of TARGETS) await enemy(page, cell).click();
  await expect(page.locator('.ending')).toContainText(
    `Score: ${scoreOf(TARGETS.reduce(exchangeFire, START))}.`,
  );
  await page.getByRole('textbox').fill('Ada');
  await expect(page.getByRole('cell', { name: 'Ada' }).last()).toBeVisible();
  await expectAccessibleNow(page);
});

test('is placed and lost by keyboard, which reveals the enemy', async ({ page }) => {
  await openProgram(page, 'battleship');
  await expect(own(page, 55)).toBeFocused();
  await pressKeys(page, 'Home', 'PageUp', 'r', 'Enter');
  await expect(status(page)).toContainText('Carrier: A1–A5.');
  await pressKeys(page, 'Enter', 'r');
  for (let ship = 0; ship < 5; ship++) await pressKeys(page, 'Enter', 'ArrowDown', 'ArrowDown');
  await button(page, 'Start the battle').press('Enter');
  await expect(enemy(page, 55)).toBeFocused();

  await pressKeys(page, 'Home', 'PageUp');
  let battle = START;
  for (const cell of CELLS) {
    if (!shipAt(START.enemy.fleet, cell)) {
      await page.keyboard.press('Space');
      battle = exchangeFire(battle, cell);
    }
    if (outcomeOf(battle)) break;
    await pressKeys(page, ...(cell % 10 === 9 ? ['Home', 'ArrowDown'] : ['ArrowRight']));
  }
  await expect(page.getByRole('heading', { name: 'Your fleet is sunk' })).toBeVisible();
  await expect(page.locator('.fleet-revealed')).toHaveCount(5);
  await expect(enemy(page, TARGETS[0])).toHaveAccessibleName(/carrier/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('is played by touch with both boards in view, and asks before it is left', async ({ page }) => {
    await openProgram(page, 'battleship');
    await button(page, 'Rotate').tap();
    await own(page, 99).tap();
    await expect(status(page)).toContainText('Carrier: J6–J10.');
    await button(page, 'Place at random').tap();
    await expect(button(page, 'Start the battle')).toBeInViewport({ ratio: 1 });
    await button(page, 'Start the battle').tap();
    for (const cell of TARGETS.slice(0, 5)) await enemy(page, cell).tap();
    await expect(status(page)).toContainText('carrier sunk!');
    for (const name of ['Your fleet', 'Enemy fleet'])
      await expect(board(page, name)).toBeInViewport({ ratio: 0.99 });
    await board(page, 'Enemy fleet').getByRole('gridcell', { name: 'ruled out' }).first().tap();
    await expect(status(page)).toContainText('is beside a sunk ship');

    await page.getByRole('link', { name: 'All programs' }).tap();
    await button(page, 'Keep playing').tap();
    await expect(readout(page, 'Shots')).toHaveText('5');
  });
});

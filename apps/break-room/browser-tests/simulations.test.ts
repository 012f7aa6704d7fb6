import { box, csv, saved } from './testing/desk.ts';
import {
  button,
  expect,
  expectAccessibleNow,
  holdWorker,
  openProgram,
  readout,
  status,
  test,
} from './testing/program.ts';

const numberIn = async (locator) => Number(await locator.textContent());

test('evacuation: a drill steps, resets and runs until everybody is out', async ({ page }) => {
  await openProgram(page, 'evacuation');
  await box(page, 'Head count').fill('30');
  await button(page, 'Reset').click();
  for (let step = 0; step < 3; step++) await button(page, 'Step').click();
  await expect(readout(page, 'Time')).toHaveText('0.1 s');
  await page.getByLabel('8×').check();
  await button(page, 'Run').click();
  await expect(status(page)).toContainText('Everybody is out');
  await expect(readout(page, 'Out')).toHaveText('30');
  await expectAccessibleNow(page);
});

test('evacuation: the study shows progress, stops, and repeats from its seed', async ({ page }) => {
  await openProgram(page, 'evacuation');
  const release = await holdWorker(page, /study\.worker/);
  await page.getByLabel('The study').check();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  release();
  await button(page, 'Start again').click();
  const first = (await saved(page, 'Save CSV')).text;
  expect(first.trim().split('\r\n')).toHaveLength(21);
  await page.getByLabel('Body size (m)').check();
  await expectAccessibleNow(page);
  await page.reload();
  await page.getByLabel('The study').check();
  expect((await saved(page, 'Save CSV')).text).toBe(first);
});

test('lottery: three clicks draw different balls', async ({ page }) => {
  await openProgram(page, 'lottery');
  await box(page, 'To draw').fill('3');
  for (const stage of ['loose', 'blower']) {
    await page.getByRole('img', { name: /The drum/ }).click();
    await expect(status(page)).toContainText(stage);
  }
  await button(page, '3. Draw').click();
  await expect(status(page)).toContainText('The draw:', { timeout: 60_000 });
  const balls = await page.getByRole('list', { name: 'Balls drawn' }).getByRole('listitem').allTextContents();
  expect(new Set(balls).size).toBe(3);
  await expect(status(page)).toHaveText(`The draw: ${balls.sort((a, b) => a - b).join(', ')}.`);
  await expectAccessibleNow(page);
  await button(page, 'New draw').click();
  await expect(status(page)).toContainText('rack');
});

test('random walk: it ends near the theory, and sure steps are saved as one bar', async ({ page }) => {
  await openProgram(page, 'random-walk');
  await box(page, 'Chance of a step right').fill('0,7');
  await expect(page.getByText('Theory: mean 40.00, variance 84.00.')).toBeVisible();
  await expect(status(page)).toContainText('The walk is over');
  expect(Math.abs((await numberIn(readout(page, 'Mean'))) - 40)).toBeLessThan(0.4);
  await expectAccessibleNow(page);
  await button(page, 'Reset').click();
  await box(page, 'Chance of a step right').fill('1');
  await button(page, 'Step').click();
  expect((await saved(page, 'Save CSV')).text).toBe(csv('Position,Walkers,Binomial curve', '1,10000,10000'));
});

test('Monte Carlo: it finds an integral, and refuses a negative function by name', async ({ page }) => {
  await openProgram(page, 'monte-carlo');
  await box(page, 'Function').fill('\\sin x');
  await expect(page.getByRole('alert')).toContainText('The function is negative: it is -1 at 4.7124.');
  await expectAccessibleNow(page);
  await box(page, 'To').fill('pi');
  await expect(status(page)).toContainText('The integral is about', { timeout: 60_000 });
  const error = await numberIn(readout(page, 'Standard error'));
  expect(error).toBeCloseTo(0.011, 3);
  expect(Math.abs((await numberIn(readout(page, 'Estimate'))) - 2)).toBeLessThan(3 * error);
  await expectAccessibleNow(page);
  await page.reload();
  await expect(box(page, 'To')).toHaveValue('pi');
  await box(page, 'Function').fill('sin(x');
  await expect(page.getByText('“(” at character 4 is never closed.')).toBeVisible();
});

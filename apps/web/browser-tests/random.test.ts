import { holdWorker } from '@critical-mass/harness/workers.ts';
import { button, expect, expectAccessible, pressMoves, test } from './testing/app.ts';
import { chooseFromMenu, openEditor, storedLevel } from './testing/editor.ts';
import { expectPlay, generated } from './testing/generated.ts';
import { fillStorage } from './testing/storage.ts';

const PUZZLE = './#/random?seed=5&difficulty=easy&style=puzzle';
const GENERATOR = /generator\.worker/;
const choice = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const bar = (page) => page.getByRole('progressbar', { name: 'Building the room…' });

test('a random room is a puzzle, unless the classic style is chosen', async ({ page }) => {
  await page.goto('./');
  await choice(page, 'Random room').click();
  await expectAccessible(page, 'choice');
  await choice(page, 'Easy').click();
  await expect(page).toHaveURL(/random\?seed=\d+&difficulty=easy&style=puzzle$/);
  await page.goBack();
  await choice(page, 'Random room').click();
  await page.getByRole('radio', { name: /^Classic/ }).check();
  await choice(page, 'Medium').click();
  await expect(page).toHaveURL(/random\?seed=\d+&difficulty=medium$/);
  await expect(page.locator('.aside').getByText(/Verified escapable/)).toBeVisible();
});

test('a puzzle is generated once, and its idea stays with the generator', async ({ page }) => {
  let workers = 0;
  page.on('worker', (worker) => (workers += Number(worker.url().includes('generator'))));
  await page.goto(PUZZLE);
  const { rows, solution } = await generated(page, 'puzzle.easy.5');
  expect(rows.length).toBeLessThan(20);
  await page.reload();
  await expectPlay(page);
  await button(page, 'Edit a copy').click();
  await expect(page.getByRole('application')).toBeVisible();
  const copy = await storedLevel(page);
  expect([copy.rows, copy.idea]).toEqual([rows, undefined]);
  await page.goto(PUZZLE);
  await expectPlay(page);
  await pressMoves(page, solution);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  expect(workers).toBe(1);
});

test('Back ends the generator, and hints still come', async ({ page, context }) => {
  // One that finishes would end with or without Back.
  await context.route(GENERATOR, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => {};' }),
  );
  await page.goto('./#/play');
  await expectPlay(page);
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('generator'));
  await page.goto('./#/random?seed=5&difficulty=hard&style=puzzle');
  await started;
  await page.goBack();
  await expect.poll(() => page.workers().some((worker) => worker.url().includes('generator'))).toBe(false);
  await button(page, 'Hint').click();
  await expect(page.locator('.nudge')).toBeVisible();
});

test('a generator that fails can be tried again, and full storage does not stop it', async ({
  page,
  context,
}) => {
  await context.route(GENERATOR, (route) => route.abort(), { times: 1 });
  await page.goto(PUZZLE);
  await expect(page.getByText('The room could not be built.')).toBeVisible();
  await fillStorage(page);
  const release = await holdWorker(page, GENERATOR);
  await button(page, 'Try again').click();
  await expect(bar(page)).toBeVisible();
  await expectAccessible(page, 'making');
  release();
  await expectPlay(page);
  await context.route(GENERATOR, (route) => route.abort());
  await page.getByRole('link', { name: 'Home' }).click();
  await page.goBack();
  await expectPlay(page);
});

test('in the editor only the last choice makes a room, and closing the dialog makes none', async ({
  page,
}) => {
  await openEditor(page, '#######|#.....#|DJ.J@.#|#.....#|#######');
  const release = await holdWorker(page, GENERATOR);
  await chooseFromMenu(page, 'Random room');
  await choice(page, 'Hard').click();
  await expect(bar(page)).toBeVisible();
  await expectAccessible(page, 'making');
  await page.keyboard.press('Escape');
  const before = page.url();
  await chooseFromMenu(page, 'Random room');
  await choice(page, 'Medium').click();
  await choice(page, 'Easy').dblclick();
  release();
  await expect(page).not.toHaveURL(before, { timeout: 60_000 });
  expect((await storedLevel(page)).rows.length).toBeLessThan(20);
  await page.goto('./#/rooms');
  await expect(page.locator('.room-card')).toHaveCount(2);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });
  test('the calendar opens, and a puzzle is generated', async ({ page, context }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await page.getByRole('link', { name: 'Calendar' }).click();
    await expect(page.getByRole('grid')).toBeVisible();
    await page.goto(PUZZLE);
    await expectPlay(page);
  });
});

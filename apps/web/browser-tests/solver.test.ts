import { readFileSync } from 'node:fs';
import { button, expect, linkTo, paletteButton, pressMoves, test, TWO_OF_A_KIND } from './testing/app.ts';
import { draw, openEditor, storedLevel } from './testing/editor.ts';

const badge = (page) => page.locator('.solver-badge');
const message = (page) => page.locator('.message');
const PAIR = '#########|#......M#|DJ..J.@.#|#.......#|#########';
const pair = { rows: PAIR.split('|') };

test('the badge follows the drawing, and its solution is shown, stored and watched', async ({ page }) => {
  await openEditor(page, PAIR.replace('DJ', 'D.'));
  await expect(badge(page)).toHaveText('Add 1 more Jupiter to blow the door');
  await paletteButton(page, 'Jupiter').click();
  await draw(page, [[2, 3]]);
  await expect(badge(page)).toHaveText('Escapable in 22 s (best possible)');

  await badge(page).click();
  await button(page, 'Show over the room').click();
  for (const layer of ['route', 'changes nothing', 'no fissile piece']) await page.getByLabel(layer).check();
  await expect(page.locator('.route .pushes')).toHaveAttribute('d', /^M4.5 2.5L3.5 2.5L2.5 2.5/);
  await expect(page.locator('.at.idle')).toHaveCSS('translate', '700% 100%');
  await expect(page.locator('.region.dead .area')).toHaveAttribute('d', /M7 3h1/);
  await button(page, 'Solutions').click();
  await button(page, 'Store as par').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Intended' })).toContainText('22 s');
  await button(page, 'Watch').first().click();
  await expect(page.getByRole('heading', { name: 'Escaped in 22 s' })).toBeVisible();
});

test('a long search shows progress, leaves drawing free, and can be stopped and lengthened', async ({
  page,
}) => {
  const cases = JSON.parse(readFileSync('../../packages/solver/cases/solver.json', 'utf8'));
  await openEditor(page, cases.find(({ set }) => set === 'full').level.rows.join('|'));
  await badge(page).click();
  await button(page, 'Search longer').click();
  const searchOf = (seconds) => page.locator(`progress[max="${seconds}"]`);
  await expect(searchOf(30)).toBeVisible();
  await expect(page.getByText(/[1-9][\d,]* positions so far/)).toBeVisible();
  await button(page, 'Stop').click();
  await button(page, 'Search longer').click();
  await expect(searchOf(180)).toBeVisible();
  await paletteButton(page, 'Mars').click();
  await draw(page, [[19, 2]]);
  await expect.poll(async () => (await storedLevel(page)).rows[1]).toMatch(/M#$/);
  // An edit ends it. The usual search that follows may be over before this looks.
  await expect(searchOf(180)).toHaveCount(0);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const [cores, workers] of [
    [1, 2],
    [8, 3],
  ]) {
    test(`the solver and the analysis answer; cores: ${cores}, workers: ${workers}`, async ({ page }) => {
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
        cores,
      );
      await page.goto('./');
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.context().setOffline(true);
      await openEditor(page, PAIR);
      await expect(badge(page)).toHaveText('Escapable in 22 s (best possible)');
      await badge(page).click();
      await expect(page.getByText('Difficulty 1 of 10')).toBeVisible();
      await expect.poll(() => page.workers().length).toBe(workers);
    });
  }
});

test('a link carries the best solution, and its reader verifies it', async ({ page }) => {
  await openEditor(page, PAIR);
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.locator('.aside').getByText('Verified escapable, par 22 s')).toBeVisible();
  await expect(page.getByTestId('clock')).toHaveText('16:00:00');
  await page.goto(linkTo({ ...TWO_OF_A_KIND, solution: 'lll' }));
  await expect(page.locator('.aside').getByText('Not verified as escapable')).toBeVisible();
});

test('sharing an unverified room warns first', async ({ page }) => {
  await openEditor(page);
  await button(page, 'Share').click();
  await expect(page.getByText('No way out of this room is known')).toBeVisible();
  await expect(button(page, 'Copy link')).toHaveCount(0);
  await button(page, 'Share anyway').click();
  await expect(button(page, 'Copy link')).toBeVisible();
});

test('a hint nudges first, then gives the moves from where the player stands', async ({ page }) => {
  await page.goto(linkTo(pair));
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, 'r');
  await button(page, 'Hint').click();
  await expect(message(page)).toContainText(
    'Jupiter on the marked cell should move next. The mark is at 5, 3.',
  );
  await button(page, 'Hint').click();
  await expect(message(page)).toHaveText('Next: left ×4.');
  await pressMoves(page, 'l');
  await expect(message(page)).toHaveText('Next: left ×3.');
});

test('a lost room says so, and rewinds to the last winnable position', async ({ page }) => {
  await page.goto(linkTo({ ...pair, rules: { donuts: 0 } }));
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, 'ullldrrrul');
  await expect(message(page)).toContainText('No escape from here');
  await expect(button(page, 'Rewind 3 moves')).toBeVisible();
  await pressMoves(page, 'l');
  await button(page, 'Rewind 4 moves').click();
  await expect(page.getByTestId('clock')).toHaveText('16:00:15');
});

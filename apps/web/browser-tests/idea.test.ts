import { PHONE } from '@critical-mass/harness/touch.ts';
import { readFileSync } from 'node:fs';
import { button, cellPoint, expect, expectAccessible, paletteButton, test } from './testing/app.ts';
import { chooseFromMenu, draw, expectRoom, openEditor, stage, storedLevel } from './testing/editor.ts';
import { BY_CRATE, GUARDED, NO_DONUTS } from './testing/guarded-room.ts';

const tick = (page, step) => page.getByRole('checkbox', { name: `Part of the idea: ${step}` });
const ideaBadge = (page) => page.locator('.idea-badge');
const SHORT_CUT = 'Can be skipped in 34 s: watch';

for (const [device, options, press, pressCell] of [
  ['mouse', {}, (control) => control.click(), (page, { x, y }) => page.mouse.click(x, y)],
  ['touch', PHONE, (control) => control.tap(), (page, { x, y }) => page.touchscreen.tap(x, y)],
]) {
  test.describe(device, () => {
    test.use(options);

    test('a short cut round the idea is found, watched and cured', async ({ page }) => {
      await openEditor(page, GUARDED.replace('DJ.J$', 'D....'), NO_DONUTS);
      for (const [piece, x] of [
        ['Jupiter', 2],
        ['Jupiter', 4],
        ['Crate', 5],
      ]) {
        await press(paletteButton(page, piece));
        await pressCell(page, await cellPoint(page, x, 4));
      }
      await expect(page.locator('.solver-badge')).toHaveText('Escapable in 24 s (best possible)');
      await press(button(page, 'Mark the idea'));

      await press(button(page, 'Homer pushes this crate'));
      await expect(page.getByText('At 3 s: Homer pushes this crate')).toBeVisible();
      await expect(page.locator('.region.highlight .area')).toHaveAttribute('d', /^M4 3h1/);
      // With the crate in hand, a press that ends the preview must not paint.
      await pressCell(page, await cellPoint(page, 7, 6));
      await expect(page.locator('.region.highlight')).toHaveCount(0);

      await press(tick(page, 'Homer pushes this crate'));
      await press(button(page, SHORT_CUT));
      await expect(page.getByText('This never happens in it: The crate at (5,4) is pushed.')).toBeVisible();
      await page.getByLabel('Speed').selectOption('4');
      await expect(page.getByRole('heading', { name: 'Escaped in 34 s' })).toBeVisible();
      await press(button(page, 'Back to the editor').first());

      await press(button(page, 'Close this short cut'));
      const cure = page.getByRole('listitem').filter({ hasText: 'Closes it (proved)' }).first();
      await press(cure.getByRole('button', { name: /^(Add|Change|Remove)/ }));
      await expect(page.getByText(/^Preview: /)).toBeVisible();
      await expectRoom(page, GUARDED);
      await press(cure.getByRole('button', { name: /^Apply/ }));
      await expect(page.getByText('Needed (proved)')).toBeVisible();
      expect((await storedLevel(page)).idea).toEqual(['pushed@5,4']);

      await press(button(page, 'Undo'));
      await expectRoom(page, GUARDED);
      await expect(button(page, SHORT_CUT)).toBeVisible();
    });
  });
}

test('the idea follows its piece, and the badge tells of a short cut with the panel shut', async ({
  page,
}) => {
  await openEditor(page, GUARDED.replace('#.......#|DJ', '#..#....#|DJ'), {
    ...NO_DONUTS,
    idea: ['pushed@5,4'],
  });
  await expect(ideaBadge(page)).toHaveText('Idea holds');
  await chooseFromMenu(page, 'Rotate the room');
  await expect.poll(async () => (await storedLevel(page)).idea).toEqual(['pushed@4,5']);
  await expect(ideaBadge(page)).toHaveText('Idea holds');
  await draw(page, [[5, 4]], { button: 'right' });
  await expect(ideaBadge(page)).toHaveText('Idea can be skipped');
  await draw(page, [[4, 5]], { button: 'right' });
  await expect(page.locator('.note')).toContainText('A step of the idea went with its piece');
  await expect(ideaBadge(page)).toHaveText('Mark the idea');
});

test('a spare donut is named as the cause of a short cut', async ({ page }) => {
  await openEditor(page, GUARDED.replace('#.......#|DJ', '#..#....#|DJ'), {
    idea: ['pushed@5,4'],
    solution: BY_CRATE,
  });
  await button(page, 'Idea can be skipped').click();
  await button(page, 'Close this short cut').click();
  await button(page, 'Apply: Give Homer no donuts').click();
  await expect(page.getByText('Needed (proved)')).toBeVisible();
});

test('the whole panel works by keyboard, and axe finds no violation in it', async ({ page }) => {
  await openEditor(page, GUARDED, { ...NO_DONUTS, solution: BY_CRATE });
  await button(page, 'Mark the idea').press('Enter');
  await tick(page, 'Homer pushes this crate').press('Space');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^At \d+ s: Homer pushes this crate/)).toBeVisible();
  for (const fold of ['Suggestions', 'Other ways out', 'Solutions', 'Show over the room'])
    await button(page, fold).press('Enter');
  const ways = page.getByRole('region', { name: 'Other ways out' });
  await expect(ways).toContainText('Skips: Homer pushes this crate (5,4)', { timeout: 30_000 });
  await button(ways, 'Keep it').first().press('Enter');
  await expect(page.getByLabel('Name of this solution')).toHaveValue('Another way');
  await expectAccessible(page, 'analysis');
  await page.getByLabel('Name of this solution').fill('Round the crate');
  await expect
    .poll(async () => (await storedLevel(page)).otherSolutions)
    .toMatchObject([{ name: 'Round the crate' }]);
});

test('a harder room warns of the solution that it breaks, and keeps it', async ({ page }) => {
  // Which changes are found depends on the machine's speed, so the solution crosses all the floor with no time to spare.
  const solution = `ruu6ld6r3d6lu6rul${BY_CRATE}`;
  await openEditor(page, GUARDED, { rules: { donuts: 0, timeLimit: 58 }, solution });
  await page.locator('.solver-badge').click();
  await button(page, 'Suggestions').click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Your solution will give way to the solver’s.' })
    .getByRole('button', { name: /^Apply/ })
    .first()
    .click({ timeout: 30_000 });
  await expect.poll(async () => (await storedLevel(page)).rows.join('|')).not.toBe(GUARDED);
  expect((await storedLevel(page)).solution).not.toBe(solution);
  expect(JSON.stringify(await storedLevel(page))).toContain(`"${solution}"`);
  await expect(button(page, 'No problems')).toBeVisible();
});

test('Stop ends all that the panel is looking for', async ({ page }) => {
  const { rows, solution } = JSON.parse(readFileSync('../../packages/campaign/rooms/bulkhead.json', 'utf8'));
  await openEditor(page, rows.join('|'), { solution, idea: ['turned:saturn'] });
  await page.locator('.solver-badge').click();
  for (const fold of ['Suggestions', 'Other ways out']) await button(page, fold).click();
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped before the end.')).toHaveCount(2);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByText('Needed (proved)')).toHaveCount(0);
});

test('an impossible room is offered a way out', async ({ page }) => {
  await openEditor(page, '#########|#####...#|DJ.#.J@.#|#####...#|#########', NO_DONUTS);
  await expect(page.locator('.solver-badge')).toHaveText(/^Impossible/);
  await page.locator('.solver-badge').click();
  await button(page, 'Suggestions').click();
  await button(page, 'Apply: Remove the outer wall at (4,3)').click();
  await expect(page.locator('.solver-badge')).toHaveText(/^Escapable/);
});

test('a new room says what to add, and offers layouts, which never cover a drawing', async ({ page }) => {
  await page.goto('./#/edit');
  await expect(page.locator('.solver-badge')).toHaveText('Add 2 Jupiters to blow the door');
  await expectAccessible(page, 'new room');
  await page
    .getByRole('region', { name: 'Start from a layout' })
    .getByRole('button', { name: 'Small room' })
    .click();
  await expect(page.locator('.solver-badge')).toHaveText(/^Escapable/);
  await expect(stage(page)).toBeFocused();
  const first = page.url();
  await chooseFromMenu(page, 'Start from a layout');
  await button(page, 'Storeroom').click();
  await expect(page).not.toHaveURL(first);
  await page.goBack();
  await expect.poll(async () => (await storedLevel(page)).rows.length).toBe(7);
});

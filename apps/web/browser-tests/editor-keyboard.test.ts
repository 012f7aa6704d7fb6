import { expect, ITS_SOLUTION, pressMoves, test } from './testing/app.ts';
import { expectRoom, openEditor, stage, storedLevel } from './testing/editor.ts';

const ARROWS = { '<': 'ArrowLeft', '>': 'ArrowRight', '^': 'ArrowUp', _: 'ArrowDown' };

async function press(page, keys) {
  for (const key of keys.split(' '))
    await page.keyboard.press(key.replace(/[<>^_]/, (arrow) => ARROWS[arrow]));
}

test('a whole room is built, tested and shared by keyboard alone', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const said = page.getByTestId('announcer');
  await page.goto('./#/edit');
  await expect(stage(page)).toBeFocused();
  await press(page, 'Shift+R');
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(page, 'Tab 9 Tab 7 Enter');
  await expectRoom(page, '#########|#.......#|#.......#|D...@...#|#.......#|#.......#|#########');

  await press(page, 'Control+< Control+< Control+^ Control+^ > _');
  await expect(said).toHaveText('Floor at 2, 2.');
  await press(page, '7 l');
  await expect(said).toHaveText('Line, Inner wall.');
  await press(page, 'Enter > > > Enter');
  await press(page, '4 p > Shift+> Shift+> _ _ _ _ 5 Enter');
  await press(page, '1 Control+< ^ ^ < Enter > > Enter');
  await expectRoom(page, '#########|#====$$$#|#.......#|DJ.J@...#|#.......#|#......B#|#########');

  await press(page, '_ _ Control+> < v Enter');
  await expect(said).toHaveText('Beer at 8, 6. Carrying Beer.');
  await press(page, '< Enter s Enter > Enter Control+c < < < < Control+v');
  await expectRoom(page, '#########|#====$$$#|#.......#|DJ.J@...#|#.......#|#..B..B.#|#########');
  await press(page, 'h Escape > > > Delete');
  await expectRoom(page, '#########|#====$$$#|#.......#|DJ.J@...#|#.......#|#...B...#|#########');

  await press(page, 't');
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, ITS_SOLUTION);
  await expect(page.getByText('This run is now the room’s solution: 16 s.')).toBeVisible();
  await press(page, 't');
  await expect(stage(page)).toBeFocused();
  await press(page, 'Shift+S');
  await expect(page.getByRole('button', { name: 'Download a playable file' })).toBeFocused();
  await press(page, 'Tab Tab');
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByText('Link copied')).toBeVisible();
  await press(page, 'Escape');
  await expect(stage(page)).toBeFocused();
  await press(page, 'Control+z Control+z');
  await expectRoom(page, '#########|#====$$$#|#.......#|DJ.J@...#|#.......#|#...B.B.#|#########');
});

test('? lists the shortcuts', async ({ page }) => {
  await openEditor(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Test from the cursorShift+T');
});

test('only a better escape from the real start replaces the solution', async ({ page }) => {
  await openEditor(page, '#######|#.....#|DJ.J@.#|#.....#|#######', { solution: `ud${ITS_SOLUTION}` });
  async function testRun(key, moves, time) {
    await page.keyboard.press(key);
    await expect(page.getByTestId('clock')).toBeVisible();
    await pressMoves(page, moves);
    await expect(page.getByRole('heading', { name: `Escaped in ${time} s` })).toBeVisible();
    await page.goBack();
    await expect(stage(page)).toBeFocused();
  }
  await testRun('t', `udud${ITS_SOLUTION}`, 20);
  await press(page, '>');
  await testRun('Shift+T', `l${ITS_SOLUTION}`, 17);
  expect((await storedLevel(page)).solution).toBe(`ud${ITS_SOLUTION}`);
  await testRun('t', ITS_SOLUTION, 16);
  await expect.poll(async () => (await storedLevel(page)).solution).toBe('lrurlrd5l');
});

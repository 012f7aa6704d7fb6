import { button, expect, linkTo, paletteButton, pressMoves, test } from './testing/app.ts';
import { draw, expectRoom, openEditor, stage, storedLevel } from './testing/editor.ts';
import { BY_CRATE, GUARDED, NO_DONUTS, ROUND_THE_CRATE } from './testing/guarded-room.ts';

const clock = (page) => page.getByTestId('clock');
const room = (fields) => ({ rows: GUARDED.split('|'), ...NO_DONUTS, ...fields });

async function testRun(page, moves) {
  await button(page, 'Test').click();
  await expect(clock(page)).toBeVisible();
  await pressMoves(page, moves);
}

test('a quicker cheat is kept beside the intended solution, and sets the par of the link', async ({
  page,
}) => {
  await openEditor(page, GUARDED, { ...NO_DONUTS, solution: ROUND_THE_CRATE });
  await testRun(page, `udud${BY_CRATE}`);
  await expect(page.getByText('It is kept beside the intended solution.')).toBeVisible();
  await expect
    .poll(() => storedLevel(page))
    .toMatchObject({ solution: ROUND_THE_CRATE, otherSolutions: [{ name: 'Test run' }] });
  await page.keyboard.press('t');
  await expect(page.locator('.solver-badge')).toHaveText('Escapable in 24 s (best possible)');
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.locator('.aside').getByText('Verified escapable, par 24 s')).toBeVisible();
  await button(page, 'Edit a copy').click();
  await expect(stage(page)).toBeVisible();
  await expect.poll(async () => (await storedLevel(page))?.solution).toBe(ROUND_THE_CRATE);
});

test('the toast of a run can make it the intended one', async ({ page }) => {
  await openEditor(page, GUARDED, { ...NO_DONUTS, solution: ROUND_THE_CRATE });
  await testRun(page, BY_CRATE);
  await button(page, 'Make it the intended one').click();
  await expect
    .poll(() => storedLevel(page))
    .toMatchObject({ solution: BY_CRATE, otherSolutions: [{ moves: ROUND_THE_CRATE }] });
});

test('pack rows and room cards give verdict, par and difficulty, and the pack plays with the best par', async ({
  page,
}) => {
  const levels = [
    room({ title: 'Slow', solution: ROUND_THE_CRATE }),
    room({ title: 'Unsolved', rules: { donuts: 0, timeLimit: 99 } }),
    room({ title: 'Shut', rows: GUARDED.replace('DJ', 'D.').split('|') }),
  ];
  await page.goto(linkTo({ title: 'Pack', levels }, 'edit'));
  const escapable = 'Escapable · par 24 s · difficulty about 1/10';
  await expect(page.locator('.pack-row .room-facts')).toHaveText([escapable, escapable, 'Impossible']);
  await button(page, 'Play').click();
  for (const title of ['Slow', 'Unsolved']) {
    await page.getByRole('link', { name: title }).click();
    await expect(page.locator('.aside').getByText('Verified escapable, par 24 s')).toBeVisible();
    await page.goBack();
  }
  await page.goto('./#/rooms');
  await expect(page.locator('.room-card').filter({ hasText: 'Slow' })).toContainText(escapable);
});

test('a test is carried on after an edit and a reload, or finished by the solver', async ({ page }) => {
  await openEditor(page, GUARDED, NO_DONUTS);
  await testRun(page, 'luld');
  await page.goBack();
  await expect(page.getByText('Test left at 8 s.')).toBeVisible();
  await paletteButton(page, 'Mars').click();
  await draw(page, [[8, 6]]);
  await page.reload();
  await button(page, 'Solve from there').click();
  await button(page, 'Out in 24 s: watch').click();
  await expect(page.getByRole('heading', { name: 'Escaped in 24 s' })).toBeVisible();
  await page.goBack();

  await button(page, 'Carry on testing').click();
  await expect(clock(page)).toHaveText('16:00:08');
  await pressMoves(page, BY_CRATE.slice(4));
  await expect(page.getByText('This run is now the room’s solution: 24 s.')).toBeVisible();
  await page.goBack();
  await expect(stage(page)).toBeVisible();
  await expect(button(page, 'Carry on testing')).toHaveCount(0);
});

test('a reload in the middle of a test keeps its moves, and a new test starts afresh', async ({ page }) => {
  await openEditor(page, GUARDED, NO_DONUTS);
  await testRun(page, 'luld');
  await expect(clock(page)).toHaveText('16:00:08');
  await page.reload();
  await expect(clock(page)).toHaveText('16:00:08');
  await page.goBack();
  await button(page, 'Test').click();
  await expect(clock(page)).toHaveText('16:00:00');
  await page.reload();
  await expect(clock(page)).toHaveText('16:00:00');
});

test('a test says when an edit has lengthened its walk', async ({ page }) => {
  await openEditor(page, '#######|#.....#|D.J..@#|#J....#|#######', NO_DONUTS);
  await testRun(page, 'll');
  await page.goBack();
  await expect(page.getByText('Test left at 2 s.')).toBeVisible();
  await paletteButton(page, 'Mars').click();
  await draw(page, [[5, 3]]);
  await expect(page.getByText('After your edits, it goes on from 4 s.')).toBeVisible();
});

test('in the middle of a game, Edit a copy offers the position', async ({ page }) => {
  await page.goto(linkTo(room({ solution: BY_CRATE })));
  await expect(clock(page)).toBeVisible();
  await pressMoves(page, 'luld');
  await button(page, 'Edit a copy').click();
  await page.getByRole('button', { name: /^The position as it stands/ }).click();
  await expect(stage(page)).toBeVisible();
  await expectRoom(page, '#########|#.......#|#.......#|DJ.J@...#|#...$...#|#.......#|#########');
  await page.goBack();
  await expect(clock(page)).toHaveText('16:00:08');
  await button(page, 'Edit a copy').click();
  await button(page, 'The room from its start').click();
  await expectRoom(page, GUARDED);
});

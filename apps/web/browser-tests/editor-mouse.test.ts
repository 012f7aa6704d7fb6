import { button, cellPoint, dragFromPalette, dragPiece, expect, paletteButton, test } from './testing/app.ts';
import {
  chooseFromMenu,
  draw,
  EMPTY,
  expectRoom,
  openEditor,
  pasteText,
  storedLevel,
} from './testing/editor.ts';

const room = (inside) => `#########|${inside}|#########`;

for (const [tool, cells, expected] of [
  [
    'Pencil',
    [
      [2, 2],
      [8, 2],
      [8, 6],
    ],
    '#=======#|#......=#|D...@..=#|#......=#|#......=#',
  ],
  [
    'Line',
    [
      [2, 2],
      [8, 6],
      [4, 4],
    ],
    '#=......#|#.=.....#|D..=@...#|#.......#|#.......#',
  ],
  [
    'Rectangle',
    [
      [3, 2],
      [7, 6],
    ],
    '#.=====.#|#.=...=.#|D.=.@.=.#|#.=...=.#|#.=====.#',
  ],
  [
    'Filled rectangle',
    [
      [6, 5],
      [4, 3],
    ],
    '#.......#|#..===..#|D..=@=..#|#..===..#|#.......#',
  ],
]) {
  test(`${tool} draws with no gaps, as one step`, async ({ page }) => {
    await openEditor(page);
    await paletteButton(page, 'Inner wall').click();
    await button(page, tool).click();
    await draw(page, cells);
    await expectRoom(page, room(expected));
    await button(page, 'Undo').click();
    await expectRoom(page, EMPTY);
  });
}

test('Fill stops at walls; the Eraser and the right button erase; Alt-click picks', async ({ page }) => {
  await openEditor(page, room('#..=....#|#..=....#|D===@...#|#.......#|#.....S.#'));
  await paletteButton(page, 'Crate').click();
  await button(page, 'Fill').click();
  await draw(page, [[2, 2]]);
  await expectRoom(page, room('#$$=....#|#$$=....#|D===@...#|#.......#|#.....S.#'));
  await draw(
    page,
    [
      [2, 2],
      [4, 2],
    ],
    { button: 'right' },
  );
  await button(page, 'Eraser').click();
  await draw(page, [
    [1, 4],
    [6, 4],
  ]);
  await expect(page.locator('.note')).toHaveText(/The last door stays/);
  await page.keyboard.down('Alt');
  await draw(page, [[7, 6]]);
  await page.keyboard.up('Alt');
  await draw(page, [[2, 6]]);
  await expectRoom(page, room('#.......#|#$$=....#|D...@...#|#.......#|#S....S.#'));
});

test('Move drags pieces in, around and off, and moves Homer and the door', async ({ page }) => {
  await openEditor(page);
  const drag = async (from, to) =>
    dragPiece(page, await cellPoint(page, ...from), await cellPoint(page, ...to));
  for (const [index, name] of [
    'Mars',
    'Jupiter',
    'Saturn',
    'Crate',
    'Inner wall',
    'Beer',
    'Donut',
  ].entries()) {
    await dragFromPalette(page, name, index + 2, 2);
  }
  await expectRoom(page, room('#MJS$=BO#|#.......#|D...@...#|#.......#|#.......#'));
  await drag([2, 2], [2, 6]);
  await drag([3, 2], [11, 3]);
  await drag([5, 4], [7, 5]);
  await drag([1, 4], [9, 3]);
  await draw(page, [[4, 2]]);
  await draw(page, [[4, 4]]);
  await expectRoom(page, room('#...$=BO#|#.......D|#..S....#|#.....@.#|#M......#'));
});

test('Escape cancels a stroke and a drag', async ({ page }) => {
  await openEditor(page);
  await dragFromPalette(page, 'Mars', 3, 3, { release: false });
  await expect(page.locator('.target')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.keyboard.press('p');
  await draw(
    page,
    [
      [2, 2],
      [6, 2],
    ],
    { release: false },
  );
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await draw(page, [[2, 6]]);
  await expectRoom(page, room('#.......#|#.......#|D...@...#|#.......#|#J......#'));
});

test('a selection is moved, rotated, flipped, cut, pasted and deleted', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openEditor(page, room('#MB.....#|#$......#|D...@...#|#.......#|#.......#'));
  await button(page, 'Select').click();
  await draw(page, [
    [2, 2],
    [3, 3],
  ]);
  await draw(page, [
    [2, 2],
    [7, 2],
  ]);
  await expectRoom(page, room('#.....MB#|#.....$.#|D...@...#|#.......#|#.......#'));
  await button(page, 'Rotate the selection').click();
  await expectRoom(page, room('#.....$M#|#......B#|D...@...#|#.......#|#.......#'));
  await button(page, 'Flip the selection left to right').click();
  await button(page, 'Flip the selection top to bottom').click();
  await button(page, 'Cut').click();
  await expectRoom(page, EMPTY);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('B.\nM$\n');
  await draw(page, [[2, 5]]);
  await button(page, 'Paste').click();
  await expectRoom(page, room('#.......#|#.......#|D...@...#|#B......#|#M$.....#'));
  await button(page, 'Delete').click();
  await expectRoom(page, EMPTY);
  await draw(page, [[6, 2]]);
  await pasteText(page, 'j s\r\n');
  await expectRoom(page, room('#....J.S#|#.......#|D...@...#|#.......#|#.......#'));
});

test('mirrors repeat a stroke', async ({ page }) => {
  await openEditor(page);
  for (const name of ['Mirror left and right', 'Mirror top and bottom', 'Crate'])
    await button(page, name).click();
  await draw(page, [
    [2, 2],
    [3, 2],
  ]);
  await expectRoom(page, room('#$$...$$#|#.......#|D...@...#|#.......#|#$$...$$#'));
});

test('the whole room is resized, turned and cleared, and undo crosses all of it', async ({ page }) => {
  const first = '#####|#J..#|D.@.#|#...#|#####';
  await openEditor(page, first);
  await chooseFromMenu(page, 'Resize the room');
  await page.getByLabel('Width').fill('7');
  await page.getByLabel('Top right').check();
  await button(page, 'Resize to 7 × 5').click();
  await expectRoom(page, '#######|#..J..#|D...@.#|#.....#|#######');
  await chooseFromMenu(page, 'Flip the room top to bottom');
  await chooseFromMenu(page, 'Flip the room left to right');
  await expectRoom(page, '#######|#.....#|#.@...D|#..J..#|#######');
  await chooseFromMenu(page, 'Rotate the room');
  await chooseFromMenu(page, 'Clear the room');
  await expectRoom(page, '#####|#...#|#.@.#|#...#|#...#|#...#|##D##');
  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await expectRoom(page, first);
});

test('panning with the middle button pastes nothing, though text has been selected', async ({ page }) => {
  await openEditor(page, EMPTY, { title: 'Some words' });
  await page.evaluate(() => window.addEventListener('paste', () => (window.hasPasted = true), true));
  await page.getByLabel('Title').first().click();
  await page.keyboard.press('Control+a');
  await draw(
    page,
    [
      [3, 3],
      [5, 5],
    ],
    { button: 'middle' },
  );
  await paletteButton(page, 'Saturn').click();
  expect(await page.evaluate(() => window.hasPasted)).toBeUndefined();
});

test('zoom, pan and fit keep the pointer on the right cell', async ({ page }) => {
  await page.goto('./#/edit');
  const board = page.locator('.board');
  const fitted = await board.boundingBox();
  await button(page, 'Zoom in').click();
  await draw(
    page,
    [
      [8, 8],
      [11, 12],
    ],
    { button: 'middle' },
  );
  const moved = await board.boundingBox();
  expect(moved.width).toBeGreaterThan(fitted.width);
  expect(moved.x + moved.width / 2).toBeGreaterThan(fitted.x + fitted.width / 2 + 50);
  await paletteButton(page, 'Saturn').click();
  await draw(page, [[6, 7]]);
  await expect(page.getByTestId('cursor')).toHaveText('(6,7)');
  await expect(page.locator('.ruler .marked')).toHaveText(['6', '7']);
  await expect(page.getByRole('tooltip')).toContainText('A touching group of 3');
  await expect(page.locator('.region.blast')).toBeVisible();
  await expect.poll(async () => (await storedLevel(page))?.rows[6][5]).toBe('S');
  await button(page, 'Zoom to fit').click();
  expect(await board.boundingBox()).toEqual(fitted);
});

import { PHONE } from '@critical-mass/harness/touch.ts';
import {
  button,
  cellPoint,
  centreOf,
  expect,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { expectRoom, openEditor } from './testing/editor.ts';
import { cardButton, openLibrary, titles } from './testing/storage.ts';
import { doubleTap, tapAt } from './testing/taps.ts';

const ROOM = '#########|#.J.....#|#.......#|D...@...#|#.......#|#.......#|#########';
const clock = (page) => page.getByTestId('clock');

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap that closes a piece’s card, or is on another piece or beside the room, changes nothing', async ({
    page,
  }) => {
    await openEditor(page, ROOM);
    const card = page.getByRole('tooltip');
    await tapAt(page, await cellPoint(page, 3, 2));
    await tapAt(page, await centreOf(card));
    await expect(card).toHaveCount(0);
    await tapAt(page, await cellPoint(page, 3, 2));
    await tapAt(page, await cellPoint(page, 5, 4));
    await tapAt(page, await cellPoint(page, 5, -1));
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');

    await button(page, 'Pencil').tap();
    await tapAt(page, await cellPoint(page, 3, 2));
    const { y, height } = await card.boundingBox();
    await tapAt(page, { x: 195, y: y + Math.min(4, height) });
    await expect(card).toHaveCount(0);
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
  });

  test('a tap beside the menu or a dialog closes it, and does nothing else', async ({ page }) => {
    await openEditor(page, ROOM);
    await button(page, 'Crate').tap();
    await button(page, 'Fill').tap();
    await button(page, 'Room').tap();
    await tapAt(page, await cellPoint(page, 8, 5));
    await expect(page.getByRole('menu')).toHaveCount(0);
    await button(page, 'Share').tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await tapAt(page, { x: 4, y: 420 });
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
    await expectRoom(page, ROOM);
  });

  test('a dialog that has been typed in stays open', async ({ page }) => {
    await openLibrary(page, ['One']);
    await cardButton(page, 'One', 'Rename').tap();
    await page.getByRole('dialog').getByLabel('Title').fill('A long new name');
    await tapAt(page, { x: 4, y: 100 });
    await expect(page.getByRole('dialog').getByLabel('Title')).toHaveValue('A long new name');
  });

  test('a double tap deletes one room, and copies one', async ({ page }) => {
    await openLibrary(page, ['One', 'Two', 'Three']);
    const first = () => page.locator('.room-card').first();
    await doubleTap(page, await centreOf(button(first(), 'Delete')));
    await expect(titles(page)).toHaveCount(2);
    await doubleTap(page, await centreOf(button(first(), 'Duplicate')));
    await page.reload();
    await expect(titles(page)).toHaveCount(3);
  });

  test('the ending keeps clear of the pad, and the timeline of Undo', async ({ page }) => {
    await page.goto(linkTo(TWO_OF_A_KIND));
    await expect(clock(page)).toBeVisible();
    await pressMoves(page, 'lr');
    const undo = await button(page, 'Undo').boundingBox();
    await tapAt(page, { x: undo.x + 10, y: undo.y - 30 });
    await expect(clock(page)).toHaveText('16:00:06');
    await pressMoves(page, ITS_SOLUTION.slice(2));
    await expect(button(page, 'Play again')).toBeVisible();
    for (const name of ['Up', 'Left', 'Down', 'Right']) await tapAt(page, await centreOf(button(page, name)));
    await expect(page.getByRole('heading', { name: /^Escaped in/ })).toBeVisible();
  });

  test('one tap of the pad is one step, however long the move takes', async ({ page }) => {
    await page.goto(linkTo({ rows: ROOM.split('|') }));
    const point = await centreOf(button(page, 'Left'));
    await page.evaluate(() =>
      window.addEventListener('pointerdown', () => {
        for (const end = performance.now() + 600; performance.now() < end;);
      }),
    );
    const session = await page.context().newCDPSession(page);
    const pressing = session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await page.waitForTimeout(80);
    await Promise.all([
      pressing,
      session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
    await page.waitForTimeout(600);
    await expect(clock(page)).toHaveText('16:00:01');
  });

  test('a double tap in a room that scrolls walks to the first cell alone', async ({ page }) => {
    await page.goto('./#/play');
    await button(page, 'Follow Homer').tap();
    await page.waitForTimeout(400);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await pressMoves(page, 'dlllll');
    await expect(clock(page)).toHaveText('16:00:06');
    await doubleTap(page, await cellPoint(page, 9, 11));
    await expect(clock(page)).toHaveText('16:00:08');
  });
});

test('a double click on Mend makes one room', async ({ page }) => {
  await page.goto(linkTo({ rows: ['#####', '#.@.#', '#...#', '#...#', '#####'] }));
  await button(page, 'Mend it in the editor').dblclick({ delay: 60 });
  await expect(page).toHaveURL(/#\/edit\?room=/);
  await page.goto('./#/rooms');
  await expect(titles(page)).toHaveCount(1);
});

test('a line of play that was rewound and played over can be had back', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(clock(page)).toBeVisible();
  await pressMoves(page, 'udududl');
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await page.getByRole('application').focus();
  await pressMoves(page, 'r');
  await button(page, 'Back to the moves you left, at 11 s').click();
  await expect(clock(page)).toHaveText('16:00:11');
  await button(page, 'Back to the moves you left, at 1 s').click();
  await expect(clock(page)).toHaveText('16:00:01');
});

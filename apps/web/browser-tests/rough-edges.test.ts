import { generate } from '@critical-mass/generator';
import { PHONE } from '@critical-mass/harness/touch.ts';
import { readFileSync } from 'node:fs';
import {
  button,
  cellPoint,
  centreOf,
  expect,
  ITS_SOLUTION,
  linkTo,
  paletteButton,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import {
  chooseFromMenu,
  draw,
  EMPTY,
  expectRoom,
  openEditor,
  showPanel,
  storedLevel,
} from './testing/editor.ts';
import { openLibrary } from './testing/storage.ts';

const CORNER = '#########|#.......#|#.......#|D.@.....#|#...J..$#|#...S...#|#########';

async function selectCorner(page) {
  await openEditor(page, CORNER);
  await page.keyboard.press('s');
  await draw(page, [
    [5, 5],
    [8, 6],
  ]);
}

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a drag from the palette may start sideways', async ({ page }) => {
    await openEditor(page);
    const [from, to] = [await centreOf(paletteButton(page, 'Jupiter')), await cellPoint(page, 7, 6)];
    const session = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', from);
    for (const x of [20, 40, 80]) await send('touchMove', { x: from.x + x, y: from.y });
    for (const y of [to.y + 30, to.y]) await send('touchMove', { x: to.x, y });
    await send('touchEnd');
    await expect.poll(async () => (await storedLevel(page)).rows[5]).toBe('#.....J.#');
  });
});

test('the menu’s cursor is the cell that was chosen, not the last one crossed', async ({ page }) => {
  await openEditor(page);
  await draw(page, [[7, 6]]);
  const menu = await centreOf(button(page, 'Room'));
  await page.mouse.move(menu.x, menu.y, { steps: 20 });
  await chooseFromMenu(page, 'Test from the cursor');
  await expect(page).toHaveURL(/test=7-6/);
});

test('four turns of a selection by a wall bring it back, and Z undoes', async ({ page }) => {
  await selectCorner(page);
  for (let turns = 0; turns < 4; turns++) await page.keyboard.press('q');
  await expectRoom(page, CORNER);
  await page.keyboard.press('z');
  await expect.poll(async () => (await storedLevel(page)).rows.join('|')).not.toBe(CORNER);
});

test('a selection that is turned while it is dragged stays in the hand', async ({ page }) => {
  await selectCorner(page);
  await draw(
    page,
    [
      [8, 5],
      [8, 4],
    ],
    { release: false },
  );
  await page.keyboard.press('q');
  const { x, y } = await cellPoint(page, 7, 3);
  await page.mouse.move(x, y);
  await page.mouse.up();
  await expectRoom(page, '#########|#...SJ..#|#.......#|D.@.....#|#....$..#|#.......#|#########');
});

test('cut works in a browser that sends no event for it', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    for (const type of ['copy', 'cut'])
      window.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await selectCorner(page);
  await page.keyboard.press('Control+x');
  await expect.poll(async () => (await storedLevel(page)).rows[4]).toBe('#.......#');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('J..$\nS...\n');
});

test('a new kind is called new, and its faults go by the form’s labels', async ({ page }) => {
  await openEditor(page, EMPTY, { kinds: { rock: { glyph: 'R', name: 'Big rock', touch: 'push' } } });
  await showPanel(page, 'Kinds');
  await button(page, 'Big rock New').click();
  const form = page.getByRole('group', { name: 'Big rock' });
  await form.getByLabel('Critical mass').fill('2');
  await expect(form.getByRole('alert').last()).toHaveText(
    'With "Critical mass", Big rock also needs "Fuse (s)".',
  );
  await expect(form).not.toContainText('0 s');
  await showPanel(page, 'Problems');
  await expect(page.getByRole('tabpanel')).not.toContainText(/criticalMass|kinds\./);
});

test('a number out of range gives way to the one that holds', async ({ page }) => {
  await openEditor(page);
  await showPanel(page, 'Details');
  await page.getByLabel('Time limit (s)').fill('99999');
  await page.getByLabel('Author').focus();
  await expect(page.getByText('99999 was not used.')).toBeVisible();
  await expect(page.getByLabel('Time limit (s)')).toHaveValue('600');
});

test('Share warns of text that the room does not have', async ({ page }) => {
  await openEditor(page, TWO_OF_A_KIND.rows.join('|'), { solution: ITS_SOLUTION });
  await showPanel(page, 'Text');
  await page.getByLabel('The room as text').fill('{"rows": [');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('will not be shared');
});

test('rooms to add to a pack have pictures', async ({ page }) => {
  await openLibrary(page, ['Same', 'Same']);
  await button(page, 'New pack').click();
  await expect(page.locator('.add-room .thumbnail')).toHaveCount(2);
});

test('home does not offer to continue a room that was finished', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, ITS_SOLUTION);
  await button(page, 'Play again').click();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Campaign' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Games in progress' })).toHaveCount(0);
});

test('the standard room is in the present language in the hall of fame', async ({ page }) => {
  const { solution } = JSON.parse(readFileSync('../../packages/campaign/rooms/standard.json', 'utf8'));
  await page.goto('./#/settings');
  await page.getByLabel('Language').selectOption('pl');
  await expect(page.getByLabel('Język')).toBeVisible();
  await page.goto('./#/play');
  await expect(page.getByRole('heading', { name: 'Szesnasta' })).toBeVisible();
  await pressMoves(page, solution);
  await expect(page.locator('.runs')).toBeVisible();
  await page.goto('./#/settings');
  await page.getByLabel('Język').selectOption('en');
  await page.goto('./#/fame');
  await expect(page.getByRole('heading', { name: "Four o'clock" })).toBeVisible();
});

test('a generated room is in the present language on the home screen and in the hall of fame', async ({
  page,
}) => {
  const { title, solution } = generate(7, 'easy');
  const speak = async (label, language) => {
    await page.goto('./#/settings');
    await page.getByLabel(label).selectOption(language);
    await expect(page.getByLabel(label)).toHaveCount(0);
  };
  await speak('Language', 'pl');
  await page.goto('./#/random?seed=7&difficulty=easy');
  await expect(page.getByRole('heading', { name: 'Pokój nr 7' })).toBeVisible();
  await pressMoves(page, solution);
  await expect(page.locator('.runs')).toBeVisible();
  await page.keyboard.press('r');
  await pressMoves(page, 'x');
  await speak('Język', 'en');
  for (const screen of ['./#/', './#/fame']) {
    await page.goto(screen);
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
  }
  await speak('Language', 'pl');
  await page.goto('./#/fame');
  await expect(page.getByRole('heading', { name: 'Pokój nr 7' })).toBeVisible();
});

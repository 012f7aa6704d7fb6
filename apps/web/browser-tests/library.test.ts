import { randomBytes } from 'node:crypto';
import {
  button,
  centreOf,
  chooseFile,
  downloaded,
  expect,
  ITS_SOLUTION,
  linkTo,
  paletteButton,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { chooseFromMenu, draw, EMPTY, expectRoom, openEditor, storedRecords } from './testing/editor.ts';
import { cardButton, openLibrary, packRows, titles } from './testing/storage.ts';

test('rooms are searched, renamed, duplicated, deleted and brought back', async ({ page }) => {
  await openLibrary(page, ['Pączek', 'Vault']);
  await expect(page.getByText('kept in this browser only')).toBeVisible();
  await page.getByLabel('Search').fill('paczek');
  await expect(titles(page)).toHaveText(['Pączek']);
  await page.getByLabel('Search').fill('');
  await cardButton(page, 'Vault', 'Rename').click();
  await page.getByLabel('Title').fill('Cellar');
  await page.keyboard.press('Enter');
  await cardButton(page, 'Cellar', 'Duplicate').click();
  await expect(titles(page)).toHaveText(['Cellar (copy)', 'Cellar', 'Pączek']);
  await cardButton(page, 'Cellar', 'Delete').click();
  await expect(titles(page)).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(titles(page)).toHaveCount(3);
  await cardButton(page, 'Pączek', 'Delete').click();
  await page.reload();
  await page.getByText('Deleted (1)').click();
  await button(page, 'Bring back').click();
  await expect(titles(page)).toHaveCount(3);
});

test('a pack is built, ordered by dragging, and shared whole', async ({ page }) => {
  await openLibrary(page, ['One', 'Two', 'Three']);
  await button(page, 'New pack').click();
  await page.getByLabel('Title').fill('Tour');
  for (const name of ['One', 'Two', 'Three']) await button(page, name).click();
  const [top, bottom] = [
    await centreOf(page.locator('.grip').first()),
    await centreOf(page.locator('.grip').last()),
  ];
  await page.mouse.move(bottom.x, bottom.y);
  await page.mouse.down();
  await page.mouse.move(top.x, top.y, { steps: 8 });
  await expect(page.getByText('Position 1.')).toBeAttached();
  await page.mouse.up();
  await page.reload();
  await button(page, 'Move earlier').last().click();
  await expect(page.locator('.pack-row a')).toHaveText(['Three', 'Two', 'One']);
  await button(page, 'Share').click();
  await page.goto(`${await page.getByLabel('Link', { exact: true }).inputValue()}&room=1`);
  await expect(page.getByRole('heading', { name: 'Three', level: 1 })).toBeVisible();
  await pressMoves(page, ITS_SOLUTION);
  await button(page, 'Next room').click();
  await expect(page.getByRole('heading', { name: 'Two', level: 1 })).toBeVisible();
});

test('one file backs up everything, and restores it in an empty browser', async ({ page, browser }) => {
  await openLibrary(page, ['One', 'Two']);
  const backup = await downloaded(page, () => button(page, 'Download a backup').click());
  const other = await (await browser.newContext()).newPage();
  await other.goto(page.url());
  await chooseFile(other, () => button(other, 'Restore').click(), backup.bytes);
  await expect(titles(other)).toHaveCount(2);
  await expect(other.getByRole('link', { name: 'Imported · 2 rooms' })).toBeVisible();
});

test('a pack with an invalid level cannot be entered at all', async ({ page }) => {
  const holed = { title: 'Holed', rows: TWO_OF_A_KIND.rows.with(0, '###.###') };
  await page.goto(linkTo({ levels: [TWO_OF_A_KIND, holed] }));
  await expect(page.getByRole('alert')).toContainText('level 2 "Holed", row 1, column 4');
  await expect(page.getByTestId('clock')).toHaveCount(0);
});

test('Undo puts back the room that was taken out, and nothing else', async ({ page }) => {
  await openLibrary(page, ['One', 'Two', 'Three']);
  await cardButton(page, 'One', 'Duplicate').click();
  await page.getByRole('link', { name: 'Imported' }).click();
  await button(page, 'Take out of the pack').nth(1).dblclick();
  await button(page, 'One (copy)').click();
  await page.getByRole('link', { name: 'My rooms' }).click();
  await page.getByRole('link', { name: 'Imported · 3 rooms' }).click();
  await page.getByLabel('Title').fill('Tour');
  await button(page, 'Undo').click();
  await expect(packRows(page)).toHaveText(['One', 'Two', 'Three', 'One (copy)']);
  await page.getByLabel('Author').fill('Ann');
  await page.getByRole('link', { name: 'My rooms' }).click();
  await expect(page.getByRole('link', { name: /rooms$/ })).toHaveText(['Tour · 4 rooms']);
});

test('a deleted room comes back to its place in a pack that was changed meanwhile', async ({ page }) => {
  await openLibrary(page, ['One', 'Two', 'Three']);
  await cardButton(page, 'One', 'Delete').click();
  await page.getByRole('link', { name: 'Imported' }).click();
  await button(page, 'Move earlier').last().click();
  await button(page, 'Undo').click();
  await expect(packRows(page)).toHaveText(['One', 'Three', 'Two']);
});

test('a room that is renamed in My rooms keeps its undo history, through a reload too', async ({ page }) => {
  await openEditor(page, EMPTY, { title: 'Old' });
  await paletteButton(page, 'Mars').click();
  await draw(page, [[2, 2]]);
  await draw(page, [[3, 2]]);
  for (const [from, to, row] of [
    ['Old', 'New', '#M......#'],
    ['New', 'Newer', '#.......#'],
  ]) {
    await chooseFromMenu(page, 'My rooms');
    if (from === 'New') await page.reload();
    await cardButton(page, from, 'Rename').click();
    await page.getByLabel('Title').fill(to);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: to, exact: true }).click();
    await button(page, 'Undo').click();
    await expectRoom(page, EMPTY.replace('#.......#', row));
    await expect(page.getByLabel('Room title')).toHaveValue(to);
  }
});

test('a long pack lists every room, and gives a row its controls as it comes near', async ({ page }) => {
  const levels = Array.from({ length: 120 }, (_, index) => ({ ...TWO_OF_A_KIND, title: `R${index + 1}` }));
  await page.goto(linkTo({ levels }, 'edit'));
  await expect(packRows(page)).toHaveCount(120);
  expect(await button(page, 'Move later').count()).toBeLessThan(30);
  await page.evaluate(() => document.querySelectorAll('.pack-row')[79].scrollIntoView());
  await button(page.locator('.pack-row', { hasText: 'R80' }), 'Move later').focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await expect(packRows(page).nth(82)).toHaveText('R80');
  await page.evaluate(() => document.querySelector('.scroller').scrollTo(0, 0));
  await expect.poll(() => button(page, 'Move later').count()).toBeLessThan(25);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(packRows(page).nth(83)).toBeInViewport();
  await expect(packRows(page).nth(83)).toBeFocused();
});

test('a large pack is played without passing through the address', async ({ page }) => {
  const levels = Array.from({ length: 20 }, () => ({
    ...TWO_OF_A_KIND,
    description: randomBytes(1500).toString('base64'),
  }));
  await page.goto('./#/rooms');
  await chooseFile(page, () => button(page, 'Restore').click(), JSON.stringify({ title: 'Huge', levels }));
  await expect(page.getByRole('heading', { name: '20 rooms' })).toBeVisible();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/play\?opened=\w+$/);
  await expect(page.getByRole('heading', { name: 'Huge', level: 1 })).toBeVisible();
});

test('an escape that is played twice is one score, in My rooms as in the hall of fame', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(page.getByTestId('clock')).toBeVisible();
  for (let round = 0; round < 2; round++) {
    await pressMoves(page, ITS_SOLUTION);
    await button(page, 'Play again').click();
  }
  await expect.poll(() => storedRecords(page, 'runs')).toHaveLength(2);
  await page.goto('./#/rooms');
  await expect(page.getByText('In no backup yet')).toHaveText('In no backup yet: 1 score.');
});

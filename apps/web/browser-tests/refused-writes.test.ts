import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { storedRecords } from './testing/editor.ts';
import { cardButton, fillStorage, openLibrary, packOf, packRows, titles } from './testing/storage.ts';

const bar = (page) => page.getByRole('complementary', { name: 'Saving' });

const answerPersist = (page, answer) =>
  page.addInitScript((isGranted) => {
    navigator.storage.persist = () => {
      window.wasAsked = true;
      return Promise.resolve(isGranted);
    };
    navigator.storage.persisted = () => Promise.resolve(isGranted);
  }, answer);

test('a refused import says so, can be backed up, and is saved once there is space', async ({ page }) => {
  await page.goto('./#/rooms');
  const makeSpace = await fillStorage(page);
  await chooseFile(page, () => button(page, 'Restore').click(), JSON.stringify(packOf(['One', 'Two'])));
  await expect(bar(page)).toContainText('could not save your work (rooms and packs)');
  await expect(packRows(page)).toHaveCount(2);
  await expectAccessible(page, 'the bar');
  const backup = await downloaded(page, () => button(page, 'Download a backup').click());
  expect(JSON.parse(backup.text).rooms).toHaveLength(2);
  await makeSpace();
  await expect(page.getByText('Everything is saved now.')).toBeVisible({ timeout: 30_000 });
  await expect(bar(page)).toHaveCount(0);
  await page.reload();
  await expect(packRows(page)).toHaveText(['One', 'Two']);
});

test('a refused deletion claims nothing, and a dismissed bar returns for the next room', async ({ page }) => {
  await openLibrary(page, ['One', 'Two']);
  await fillStorage(page);
  await cardButton(page, 'One', 'Delete').click();
  await expect(page.locator('.toast')).toContainText('This change is not saved yet.');
  await button(bar(page), 'Dismiss').click();
  await button(page, 'Undo').click();
  await expect(titles(page)).toHaveCount(2);
  await expect(bar(page)).toHaveCount(0);
  await cardButton(page, 'Two', 'Duplicate').click();
  await button(bar(page), 'Try again').click();
  await expect(page.getByText('Storage is still full or blocked.')).toBeVisible();
});

test('a refused game and a refused score are told, and retried', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(page.getByTestId('clock')).toBeVisible();
  const makeSpace = await fillStorage(page);
  await pressMoves(page, ITS_SOLUTION.slice(0, 2));
  await expect(bar(page)).toContainText('games in progress');
  await pressMoves(page, ITS_SOLUTION.slice(2));
  await expect(page.locator('.foot-bar')).toContainText('scores');
  await makeSpace();
  await expect.poll(() => storedRecords(page, 'runs'), { timeout: 30_000 }).toHaveLength(1);
});

test('the break room tells of a refused setting', async ({ page }) => {
  await page.goto('./break-room/');
  await fillStorage(page);
  await page.getByRole('switch', { name: 'Sound' }).click();
  await expect(bar(page)).toContainText('(settings)');
});

test('a backup is suggested for exactly the work that none holds', async ({ page }) => {
  await answerPersist(page, true);
  await openLibrary(page, ['One', 'Two']);
  const advice = page.getByText('In no backup yet');
  await expect(advice).toHaveText('In no backup yet: 2 rooms and 1 pack.');
  await expect(page.getByText('has not agreed')).toHaveCount(0);
  await downloaded(page, () => button(page, 'Download a backup').click());
  await expect(advice).toHaveCount(0);
  await page.reload();
  await cardButton(page, 'One', 'Duplicate').click();
  await expect(advice).toHaveText('In no backup yet: 1 room.');
});

test('a refusal to keep the data is said at the first score, and at home until it is dismissed', async ({
  page,
}) => {
  await answerPersist(page, false);
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(page.getByTestId('clock')).toBeVisible();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await pressMoves(page, ITS_SOLUTION);
  await expect(page.getByText('has not agreed')).toBeVisible();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.goto('./');
  await button(bar(page), 'Dismiss').click();
  await page.goto('./#/rooms');
  await expect(page.getByText('has not agreed')).toBeVisible();
  await page.goto('./#/fame');
  await expect(page.locator('.runs .first')).toBeVisible();
  await expect(bar(page)).toHaveCount(0);
});

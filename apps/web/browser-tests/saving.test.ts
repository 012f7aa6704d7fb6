import {
  button,
  chooseFile,
  downloaded,
  expect,
  linkTo,
  paletteButton,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import {
  chooseFromMenu,
  draw,
  EMPTY,
  expectRoom,
  openEditor,
  stage,
  storedRecords,
} from './testing/editor.ts';
import { openSleepingTab } from './testing/storage.ts';

const withFirstRow = (row) => EMPTY.replace('#.......#', row);

async function put(page, piece, x) {
  await paletteButton(page, piece).click();
  await draw(page, [[x, 2]]);
}

test('a new room survives a reload', async ({ page }) => {
  await page.goto('./#/edit');
  await put(page, 'Mars', 2);
  await page.reload();
  await put(page, 'Beer', 3);
  await expect(page.getByTestId('save-state')).toHaveText('Saved');
  expect(
    (await storedRecords(page)).map(({ version, level }) => [version, level.rows[1].slice(0, 4)]),
  ).toEqual([[1, '#MB.']]);
});

test('an edit that the database had no time to take survives closing the tab', async ({ page, context }) => {
  await openEditor(page);
  const address = page.url();
  // An endless transaction keeps the save waiting.
  await page.evaluate(() => {
    indexedDB.open('critical-mass').onsuccess = ({ target }) => {
      const store = target.result.transaction('rooms', 'readwrite').objectStore('rooms');
      const spin = () => (store.count().onsuccess = spin);
      spin();
    };
  });
  await put(page, 'Mars', 2);
  await expect(page.getByTestId('save-state')).toHaveText('Saving…');
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await expectRoom(next, withFirstRow('#M......#'));
});

test('a tab that slept through a change does not overwrite it: both are kept', async ({ page, context }) => {
  await openEditor(page);
  const stale = await openSleepingTab(context, page.url());
  await expect(stage(stale)).toBeVisible();
  await put(page, 'Mars', 2);
  await expectRoom(page, withFirstRow('#M......#'));
  await put(stale, 'Beer', 3);
  await expect(stale.getByText('Both versions are kept')).toBeVisible();
  await put(stale, 'Crate', 4);
  await expectRoom(stale, withFirstRow('#.B$....#'));
  await expectRoom(page, withFirstRow('#M......#'));
  expect(await storedRecords(page)).toHaveLength(2);
});

test('a shared link, a copy of it, a new room and an import all leave the reader’s work alone', async ({
  page,
}) => {
  await openEditor(page, EMPTY, { title: 'Mine' });
  await put(page, 'Mars', 2);
  await page.goto(linkTo(TWO_OF_A_KIND));
  await button(page, 'Edit a copy').click();
  await expect(page.getByLabel('Room title')).toHaveValue('Two of a kind');
  await chooseFromMenu(page, 'New room');
  await expect(page.getByLabel('Room title')).toHaveValue('');
  await chooseFromMenu(page, 'Open');
  await chooseFile(
    page,
    () => button(page, 'Choose a file').click(),
    JSON.stringify({ ...TWO_OF_A_KIND, title: 'Imported' }),
  );
  await expect(page.getByLabel('Room title')).toHaveValue('Imported');
  for (let step = 0; step < 4; step++) await page.goBack();
  await expect(page.getByLabel('Room title')).toHaveValue('Mine');
  await button(page, 'Undo').click();
  await expectRoom(page, EMPTY);
  await page.goForward();
  await expect(page.getByTestId('clock')).toBeVisible();
  expect((await storedRecords(page)).map(({ level }) => level.title).sort()).toEqual([
    'Imported',
    'Mine',
    'Two of a kind',
  ]);
});

const BREAKAGES = {
  full: () => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, the editor works, says so, and offers the room as a file`, async ({ page }) => {
    await page.addInitScript(breakage);
    await page.goto('./#/edit');
    await put(page, 'Mars', 2);
    await expect(page.getByText('could not save your work')).toBeVisible();
    const file = await downloaded(page, () => button(page, 'Not saved: download').click());
    expect(JSON.parse(file.text).rows[1]).toMatch(/^#M\./);
    await button(page, 'Dismiss').click();
    await chooseFromMenu(page, 'My rooms');
    await expect(page.getByText('This browser is not saving')).toBeVisible();
    const backup = await downloaded(page, () => button(page, 'Download a backup').click());
    expect(JSON.parse(backup.text).rooms).toHaveLength(1);
  });
}

test('clearing a room can be undone even after a reload', async ({ page }) => {
  await openEditor(page, withFirstRow('#MJS....#'));
  await chooseFromMenu(page, 'Clear the room');
  await expectRoom(page, EMPTY);
  await page.reload();
  await button(page, 'Undo').click();
  await expectRoom(page, withFirstRow('#MJS....#'));
});

test('a screen that fails offers the draft and a way back', async ({ page }) => {
  await openEditor(page);
  await put(page, 'Mars', 2);
  await page.route('**/LibraryScreen*.js', (route) => route.abort());
  await chooseFromMenu(page, 'My rooms');
  const file = await downloaded(page, () => button(page, 'Download my draft').click());
  expect(JSON.parse(file.text).rows[1]).toBe('#M......#');
  await page.goBack();
  await expect(stage(page)).toBeVisible();
});

import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import {
  EMPTY,
  expectRoom,
  openEditor,
  pasteText,
  showPanel,
  storedLevel,
  storedRecords,
} from './testing/editor.ts';
import { fillStorage, openSleepingTab } from './testing/storage.ts';

const ROOM = { ...TWO_OF_A_KIND, rules: { timeLimit: 90 }, kinds: { beer: { seconds: 10 } } };
const pretty = (file) => JSON.stringify(file, null, 2);
const packOf = (...levels) => ({ title: 'Pack', levels });
const SOKOBAN = '  ####\n###  #\n#@$ .#\n#    #\n######';
const SOKOBAN_ROOM = '######|###..#|#@$..#|#....#|######';

const yourText = (page) => page.getByLabel('Your text', { exact: true });
const changes = (page) => page.getByRole('list', { name: 'Changes' });

async function openFile(page, text) {
  await page.goto('./#/rooms');
  await button(page, 'Open').click();
  await chooseFile(page, () => button(page, 'Choose a file').click(), text);
}

async function mendFile(page, text) {
  await openFile(page, text);
  await button(page, 'Mend it in the editor').dblclick();
  await expect(yourText(page)).toHaveValue(text);
}

test('a missing comma is mended in the text itself, which survives a reload', async ({ page }) => {
  const text = pretty(ROOM);
  const broken = text.replace('],', ']');
  await mendFile(page, broken);
  await expect(page.locator('.gutter .faulty')).toHaveText('10');
  await expectAccessible(page, 'mending');
  expect(await storedRecords(page)).toEqual([]);

  await page.getByRole('button', { name: /a comma/ }).click();
  await page.keyboard.type(',');
  await expect(page.getByTestId('save-state')).toHaveText('Saved');
  await page.reload();
  await expect(yourText(page)).toHaveValue(broken.replace('"rules"', ',"rules"'));
  await button(page, 'Open in the editor').dblclick();
  await expect.poll(() => storedLevel(page)).toEqual({ version: 1, ...ROOM });
  expect(await storedRecords(page)).toHaveLength(1);
});

test('minified JSON wraps, and each fault is marked where it is', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const text = JSON.stringify(packOf(...Array(20).fill(ROOM), { ...ROOM, rules: { timeLimit: '90s' } }));
  await mendFile(page, text.replace('},{"title"', '} {"title"'));
  const mark = page.locator('.code mark');
  await expect(mark).toHaveText('{');
  await yourText(page).fill(text);
  await page.getByRole('button', { name: /timeLimit/ }).click();
  await expect(mark).toHaveText('"90s"');
  await expect(mark).toBeInViewport();
  expect(await page.locator('.code').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);

  // The mark lies under the field, so a click at its edge shows which character is drawn there.
  const { x, y, height } = await mark.evaluate((element) => element.getClientRects()[0].toJSON());
  await yourText(page).evaluate((area) => area.setSelectionRange(0, 0));
  await page.mouse.click(x + 1, y + height / 2);
  expect(await yourText(page).evaluate((area) => area.selectionStart)).toBe(text.indexOf('"90s"'));
});

test("a pack's guesses wait to be accepted, and its text is kept afterwards", async ({ page }) => {
  const text = pretty(packOf({ ...ROOM, rules: { timeLimit: '90s' } }, { row: ROOM.rows }, ROOM));
  await mendFile(page, text);
  await expect(changes(page).getByRole('listitem')).toHaveText([
    /left out.*rules\.timeLimit/,
    /left out.*level 2/,
  ]);
  await button(page, 'Accept this and open').click();
  await expect(page).toHaveURL(/#\/pack/);
  expect(await storedRecords(page)).toHaveLength(2);

  await page.goto('./#/rooms');
  await page.reload();
  await button(page, 'Open').click();
  await page.getByRole('region', { name: 'Texts you were mending' }).getByRole('link').click();
  await expect(yourText(page)).toHaveValue(text);
  await button(page, 'Discard my text').click();
  await expect(page.getByText('Deleted (1)')).toBeVisible();
  await button(page, 'Undo').click();
  await page.getByRole('region', { name: 'Texts you were mending' }).getByRole('link').click();
  await expect(page.getByTestId('save-state')).toHaveText('Saved');
  await page.reload();
  await expect(yourText(page)).toHaveValue(text);
});

test('a cut link says what is missing until that is accepted', async ({ page }) => {
  const json = JSON.stringify(packOf(ROOM, ROOM, ROOM));
  await page.goto(`./#/play?json=${encodeURIComponent(json.slice(0, json.lastIndexOf('"rules"')))}`);
  await expect(page.getByRole('alert')).toContainText('breaks off at room 3');
  await button(page, 'Mend it in the editor').click();
  await expect(changes(page)).toContainText(/incomplete.*level 3/);
  await yourText(page).fill(`${await yourText(page).inputValue()}}]}`);
  await expect(page.getByTestId('save-state')).toHaveText('Saved');
  await page.reload();
  await expect(changes(page)).toContainText('cut short');
  await expect(button(page, 'Accept this and open')).toBeVisible();
});

test('two tabs that clash on one text both keep what was typed in them', async ({ page, context }) => {
  await mendFile(page, '{ "title": "First" "rows": [] }');
  const other = await openSleepingTab(context, page.url());
  await expect(yourText(other)).toBeVisible();
  await yourText(page).fill('{ here');
  await expect(page.getByTestId('save-state')).toHaveText('Saved');
  await yourText(other).pressSequentially('there');
  await expect(other).not.toHaveURL(page.url());
  await expect(other.getByTestId('save-state')).toHaveText('Saved');
  await Promise.all([page.reload(), other.reload()]);
  await expect(yourText(page)).toHaveValue('{ here');
  await expect(yourText(other)).toHaveValue(/there/);
});

test('an idle tab follows a text, and a backup is suggested for it and holds it', async ({
  page,
  context,
}) => {
  await mendFile(page, '{ "title": "First" "rows": [] }');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(yourText(other)).toBeVisible();
  await yourText(page).fill('{ here');
  await expect(yourText(other)).toHaveValue('{ here');

  await page.goto('./#/rooms');
  await expect(page.getByText('In no backup yet')).toHaveText('In no backup yet: 1 text being mended.');
  await expect(page.getByText('does not hold games in progress or settings')).toBeVisible();
  const backup = await downloaded(page, () => button(page, 'Download a backup').click());
  expect(JSON.parse(backup.text).texts).toMatchObject([{ text: '{ here' }]);
  await expect(page.getByText('In no backup yet')).toBeHidden();
});

test('a text that storage refuses can be saved as a file, and is warned of until it is stored', async ({
  page,
}) => {
  await mendFile(page, pretty(ROOM).replace('",', '"'));
  const makeSpace = await fillStorage(page);
  await yourText(page).fill('{ typed');
  await expect(page.getByTestId('save-state')).toContainText('Not saved');
  expect((await downloaded(page, () => button(page, 'Save as a file').click())).text).toBe('{ typed');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('alert')).toContainText('texts being mended');
  await makeSpace();
  await expect(page.getByText('Everything is saved now.')).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(yourText(page)).toHaveValue('{ typed');
});

test('a Sokoban collection gets one message, and opens as a pack', async ({ page }) => {
  await openFile(page, `; One\n${SOKOBAN}\n\n; Two\n${SOKOBAN}\n`);
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([/2 Sokoban levels.*no goal cells/]);
  await expect(changes(page)).toContainText('Goal cells become floor');
  await button(page, 'Open its walls and crates').click();
  await expect(page).toHaveURL(/#\/pack/);
  const levels = (await storedRecords(page)).map(({ level }) => `${level.title}: ${level.rows.join('|')}`);
  expect(levels.sort()).toEqual([`One: ${SOKOBAN_ROOM}`, `Two: ${SOKOBAN_ROOM}`]);
});

test('Sokoban pasted into the editor, or into its text, leaves the room alone', async ({ page }) => {
  await openEditor(page);
  await pasteText(page, SOKOBAN);
  await expect(page.getByRole('alert')).toContainText('a Sokoban level');
  await page.keyboard.press('Escape');
  await showPanel(page, 'Text');
  await button(page, 'Text rows').click();
  await page.getByLabel('The room as text').fill(SOKOBAN);
  await expect(page.getByRole('tabpanel')).toContainText('a Sokoban level');
  await expectRoom(page, EMPTY);
  await button(page, 'Start from its walls and crates…').click();
  await button(page, 'Open its walls and crates').click();
  await expectRoom(page, SOKOBAN_ROOM);
});

test("the editor's text holds back a guess until it is accepted", async ({ page }) => {
  await openEditor(page);
  await showPanel(page, 'Text');
  const text = pretty({ ...TWO_OF_A_KIND, rulez: { donuts: 1 } });
  await page.getByLabel('The room as text').fill(text);
  await expect.poll(async () => (await storedRecords(page))[0].unapplied?.text).toBe(text);
  await page.reload();
  await expect(changes(page)).toContainText('rulez');
  await expectRoom(page, EMPTY);
  await button(page, 'Accept these changes').click();
  await expectRoom(page, TWO_OF_A_KIND.rows.join('|'));
});

test('a replay link with spoilt moves says so, and its room can still be played', async ({ page }) => {
  await page.goto(`./#/play?json=${encodeURIComponent(JSON.stringify(TWO_OF_A_KIND))}&moves=lr%3F5l&v=1`);
  await expect(page.getByRole('alert')).toContainText('replay is spoilt');
  await button(page, 'Play it without the replay').click();
  await expect(page.getByRole('heading', { name: 'Two of a kind' })).toBeVisible();
});

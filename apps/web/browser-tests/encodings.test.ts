import { button, chooseFile, expect, expectAccessible, test, TWO_OF_A_KIND } from './testing/app.ts';

const titled = (title) => ({ ...TWO_OF_A_KIND, title });
const raw = (value) => Buffer.from(JSON.stringify(value, null, 2), 'latin1');
const LATIN_2 = 'P\xb1czek \xb6wi\xeaty';
const TITLE = 'Pączek święty';

const backupOf = (title) => ({
  format: 'critical-mass-backup',
  version: 1,
  rooms: [
    {
      version: 1,
      id: 'r',
      writer: 'w',
      revision: 1,
      updatedAt: 1,
      deletedAt: null,
      level: titled(title),
      unapplied: null,
    },
  ],
});

const encoding = (page) => page.getByRole('combobox', { name: 'Encoding' });
const heading = (page, name) => page.getByRole('heading', { name });

async function openFile(page, contents, address = './') {
  await page.goto(address);
  await button(page, 'Open').click();
  await chooseFile(page, () => button(page, 'Choose a file').click(), contents);
}

async function choose(page, label) {
  await encoding(page).selectOption(label);
  await expect(page.getByLabel('Preview')).toContainText(TITLE);
  await button(page, 'Open in this encoding').click();
}

test('a level in a code page waits for its encoding, and keeps its letters after a reload', async ({
  page,
}) => {
  await openFile(page, raw(titled(LATIN_2)));
  await expect(page.getByText('“room.json” is not in UTF-8 (see line 2)')).toBeVisible();
  await expect(encoding(page)).toBeFocused();
  await expect(page.getByLabel('Preview')).toContainText('P±czek');
  await expectAccessible(page, 'the choice of encoding');
  await choose(page, 'iso-8859-2');
  await expect(heading(page, TITLE)).toBeVisible();
  await page.reload();
  await expect(heading(page, TITLE)).toBeVisible();
});

test('UTF-16 without a mark starts on its own encoding, and one that does not fit cannot be chosen', async ({
  page,
}) => {
  await openFile(page, Buffer.from(JSON.stringify(titled(TITLE)), 'utf16le'));
  await expect(encoding(page)).toHaveValue('utf-16le');
  await encoding(page).selectOption('windows-1250');
  await expect(page.getByText('not valid in this encoding')).toBeVisible();
  await expect(button(page, 'Open in this encoding')).toBeDisabled();
  await choose(page, 'utf-16le');
  await expect(heading(page, TITLE)).toBeVisible();
});

test('a backup in a code page restores nothing until its encoding is chosen', async ({ page }) => {
  await page.goto('./#/rooms');
  const restore = () => chooseFile(page, () => button(page, 'Restore').click(), raw(backupOf(LATIN_2)));
  await restore();
  await button(page, 'Cancel').click();
  await expect(page.locator('.room-card')).toHaveCount(0);
  await restore();
  await choose(page, 'iso-8859-2');
  await expect(page.locator('.room-card')).toContainText([TITLE]);
});

test('a marked backup with a bad byte is refused, with the place', async ({ page }) => {
  await openFile(page, Buffer.concat([Buffer.from('\ufeff'), raw(backupOf(LATIN_2))]), './#/rooms');
  await expect(page.getByText(/line 13, column 20/)).toBeVisible();
  await expect(page.locator('.room-card')).toHaveCount(0);
});

test('a pack in a code page is added to My rooms', async ({ page }) => {
  await openFile(page, raw({ title: 'Pack', levels: [titled(LATIN_2)] }), './#/rooms');
  await choose(page, 'iso-8859-2');
  await expect(page.getByText('Added to My rooms')).toBeVisible();
  await expect(page.getByText(TITLE)).toBeVisible();
});

test('a downloaded level asks too, and can be downloaded again after Escape', async ({ page, serve }) => {
  const host = await serve((_, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(raw(titled(LATIN_2))),
  );
  await page.goto(`./#/play?url=${encodeURIComponent(`${host}/room.json`)}`);
  await button(page, 'Download it').click();
  await encoding(page).press('Escape');
  await button(page, 'Download it').click();
  await choose(page, 'iso-8859-2');
  await expect(heading(page, TITLE)).toBeVisible();
});

test('a picture is refused without a question', async ({ page }) => {
  await openFile(page, Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\r', 'latin1'));
  await expect(heading(page, 'This room cannot be opened')).toBeVisible();
  await expect(encoding(page)).toHaveCount(0);
});

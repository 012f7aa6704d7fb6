import { createHash } from 'node:crypto';
import { button, downloaded, expect, test, TWO_OF_A_KIND } from './testing/app.ts';
import { EMPTY, expectRoom, openEditor, pasteText, stage } from './testing/editor.ts';

const drawing = TWO_OF_A_KIND.rows.join('|');
const linkField = (page) => page.getByLabel('Link', { exact: true });

test('one dialog shares a room in every form', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await openEditor(page, drawing, { title: '../My: room?' });
  await button(page, 'Share').click();
  await button(page, 'QR code').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await button(page, 'Send…').click();
  expect(await page.evaluate(() => window.shared.url)).toBe(await linkField(page).inputValue());
  const json = await downloaded(page, () => button(page, 'JSON file').click());
  expect([json.name, JSON.parse(json.text).rows]).toEqual(['my-room.json', TWO_OF_A_KIND.rows]);
  const picture = await downloaded(page, () => button(page, 'PNG picture').click());
  expect([picture.name, picture.bytes.toString('latin1', 1, 4), picture.bytes.readUInt32BE(16)]).toEqual([
    'my-room.png',
    'PNG',
    7 * 96,
  ]);
  await button(page, 'Text rows').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${TWO_OF_A_KIND.rows.join('\n')}\n`,
  );
});

test('a local link is explained, and a public address is remembered', async ({ page }) => {
  await openEditor(page, drawing);
  await button(page, 'Share').click();
  await expect(page.getByText('opens only on this computer')).toBeVisible();
  await page.getByLabel('Public address').fill('example.org/cm/');
  await expect(page.getByText('opens only on this computer')).toBeHidden();
  await page.reload();
  await button(page, 'Share').click();
  await expect(linkField(page)).toHaveValue(/^https:\/\/example\.org\/cm\/#\/play\?z=/);
});

test('a link too long for chat says so', async ({ page }) => {
  const description = createHash('shake256', { outputLength: 1500 }).update('noise').digest('base64');
  await openEditor(page, drawing, { description });
  await button(page, 'Share').click();
  await expect(page.getByText(/This link has 2,\d{3} characters.*Send the JSON file/)).toBeVisible();
});

test('a file dropped anywhere, and pasted JSON, rows or a link, all open', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'room.json'));
    return transfer;
  }, JSON.stringify(TWO_OF_A_KIND));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('heading', { name: 'Two of a kind' })).toBeVisible();
  const link = page.url();

  await openEditor(page);
  await pasteText(page, TWO_OF_A_KIND.rows.join('\n'));
  await expectRoom(page, drawing);
  await pasteText(page, JSON.stringify({ rows: EMPTY.split('|'), title: 'Pasted' }));
  await expect(page.getByLabel('Room title')).toHaveValue('Pasted');
  await pasteText(page, link);
  await expect(page.getByTestId('clock')).toBeVisible();
});

test('a link that chat has split says so, and opens from the paste box', async ({ page }) => {
  await openEditor(page, drawing, { title: 'Split' });
  await button(page, 'Share').click();
  const link = await linkField(page).inputValue();
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('The link is cut short');
  await page.getByLabel('Paste a link').fill(`${link.slice(0, -20)}\n  ${link.slice(-20)}`);
  await button(page, 'Open this').click();
  await expect(page.getByRole('heading', { name: 'Split' })).toBeVisible();
});

test('a room with errors opens in the editor to be mended, and is saved as it is', async ({ page }) => {
  await page.goto(
    `./#/play?json=${encodeURIComponent(JSON.stringify({ rows: TWO_OF_A_KIND.rows.with(2, 'DJ.J..#') }))}`,
  );
  await button(page, 'Mend it in the editor').click();
  await expect(stage(page)).toBeVisible();
  await button(page, 'Test').click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('no Homer');
  await expectRoom(page, drawing.replace('@', '.'));
});

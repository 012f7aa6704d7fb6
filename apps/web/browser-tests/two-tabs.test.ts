import { button, chooseFile, downloaded, expect, linkTo, test, TWO_OF_A_KIND } from './testing/app.ts';
import { EMPTY, openEditor, storedRecords } from './testing/editor.ts';
import { openSleepingTab, packOf, packRows } from './testing/storage.ts';

async function openTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

async function openPack(page) {
  await page.goto(linkTo(packOf(['One', 'Two']), 'edit'));
  await expect(packRows(page)).toHaveCount(2);
}

const storedPacks = async (page) =>
  (await storedRecords(page, 'packs')).map(({ title, author }) => `${title}/${author}`).sort();

test('an idle editor follows another tab, and edits on without a copy', async ({ page, context }) => {
  await openEditor(page, EMPTY, { title: 'A' });
  const other = await openTab(context, page.url());
  for (const [tab, before] of [
    [other, 'A'],
    [page, 'Ab'],
    [other, 'Abb'],
  ]) {
    await expect(tab.getByLabel('Room title')).toHaveValue(before);
    await tab.getByLabel('Room title').fill(`${before}b`);
  }
  await expect(page.getByLabel('Room title')).toHaveValue('Abbb');
  expect(await storedRecords(page)).toHaveLength(1);
  await other.goto('./#/rooms');
  await button(other, 'Delete').click();
  await expect(page.getByText('This room is deleted')).toBeVisible();
});

test('an open Share dialog follows a restore in another tab', async ({ page, context }) => {
  await openEditor(page, TWO_OF_A_KIND.rows.join('|'), { title: 'Stale', solution: 'lrurlrd5l' });
  await button(page, 'Share').click();
  const [record] = await storedRecords(page);
  const level = { ...record.level, title: 'Restored', author: 'Ann' };
  const rooms = [{ ...record, level, writer: 'elsewhere', updatedAt: record.updatedAt + 1 }];
  const other = await openTab(context, './#/rooms');
  const backup = JSON.stringify({ format: 'critical-mass-backup', version: 1, rooms });
  await chooseFile(other, () => button(other, 'Restore').click(), backup);
  await expect(page.getByLabel('Room title')).toHaveValue('Restored');
  const file = await downloaded(page, () => button(page, 'JSON file').click());
  expect(JSON.parse(file.text)).toEqual(level);
});

test('two tabs that type into different fields of a pack keep one pack and every key', async ({
  page,
  context,
}) => {
  await openPack(page);
  const other = await openTab(context, page.url());
  await button(other, 'Move later').first().click();
  await expect(packRows(page)).toHaveText(['Two', 'One']);
  await page.getByLabel('Title').clear();
  await Promise.all([
    page.getByLabel('Title').pressSequentially('The grand tour', { delay: 15 }),
    other.getByLabel('Author').pressSequentially('Ann and Bartek', { delay: 15 }),
  ]);
  await expect.poll(() => storedPacks(page)).toEqual(['The grand tour/Ann and Bartek']);
  await expect(other.getByLabel('Title')).toHaveValue('The grand tour');
});

test('a real clash forks a pack in mid-word without losing a key', async ({ page, context }) => {
  await openPack(page);
  const stale = await openSleepingTab(context, page.url());
  await stale.getByLabel('Title').press('End');
  await page.getByLabel('Title').fill('First');
  await expect.poll(() => storedPacks(page)).toEqual(['First/']);
  await stale.keyboard.type(' and then some', { delay: 30 });
  await expect(stale.getByText('Both versions are kept')).toBeVisible();
  await expect.poll(() => storedPacks(page)).toEqual(['First/', 'Imported and then some/']);
  await stale.reload();
  await expect(stale.getByLabel('Title')).toHaveValue('Imported and then some');
});

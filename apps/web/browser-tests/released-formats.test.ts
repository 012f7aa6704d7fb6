// The fixtures stand for what people have saved. Add to them for a new version; never change them.
import { readFileSync } from 'node:fs';
import { button, chooseFile, downloaded, expect, test } from './testing/app.ts';

const fixture = (name) => readFileSync(`fixtures/v1/${name}`, 'utf8');
const { levels } = JSON.parse(readFileSync('../../packages/level/fixtures/v1/pack.json', 'utf8'));

async function expectWholeLibrary(page) {
  await expect(page.getByText('Deleted (1)')).toBeVisible();
  await page.getByRole('link', { name: 'Pack · 2 rooms' }).click();
  await expect(page.locator('.pack-row a')).toHaveText([levels[0].title, 'Unfinished']);
  // The solver beats the first room's solution, so the pack carries its escape too.
  await expect(page.locator('.room-facts').first()).toContainText('par 19 s');
  await button(page, 'Share').click();
  const file = await downloaded(page, () => button(page, 'JSON file').click());
  expect(JSON.parse(file.text).levels).toEqual([
    { ...levels[0], otherSolutions: [{ moves: expect.any(String) }] },
    { ...levels[1], title: 'Unfinished' },
  ]);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Unfinished' }).click();
  await expect(page.getByLabel('The room as text')).toHaveValue('{ "rows": [ half typed');
  await page.goto('./#/fame');
  await expect(page.locator('.runs .first')).toContainText(/Tester.*67/);
  await page.goto('./break-room/#/minesweeper');
  await page.getByRole('radio', { name: 'Easy' }).check();
  await expect(page.locator('.runs .first')).toContainText(/Tester.*5$/);
}

test('a version 1 backup is restored whole', async ({ page }) => {
  await page.goto('./#/rooms');
  await chooseFile(page, () => button(page, 'Restore').click(), fixture('backup.json'));
  await button(page, 'Dismiss').click();
  await expectWholeLibrary(page);
});

test('version 1 browser storage opens whole', async ({ page }) => {
  await page.goto('./level.schema.json');
  await page.evaluate(
    async ({ database, localStorage: entries }) => {
      Object.assign(localStorage, entries);
      const request = indexedDB.open(database.name, database.version);
      request.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(database.stores)) {
          const store = request.result.createObjectStore(name);
          for (const record of records) store.put(record, record.id);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    JSON.parse(fixture('storage.json')),
  );

  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('link', { name: 'Continue: Half played' }).click();
  await expect(page.getByTestId('clock')).toHaveText('16:00:06');
  await expect(page.getByLabel('Timeline')).toHaveAttribute('max', '6');
  await page.goto('./#/rooms');
  await expect(page.getByRole('heading', { name: 'Saved at the last moment' })).toBeVisible();
  await expectWholeLibrary(page);
});

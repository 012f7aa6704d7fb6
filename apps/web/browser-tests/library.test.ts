import {
  button,
  centreOf,
  chooseFile,
  downloaded,
  expect,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';

const titles = (page) => page.locator('.room-card h3');
const cardButton = (page, title, name) => button(page.getByRole('group', { name: title, exact: true }), name);

async function openLibrary(page, names) {
  await page.goto(
    linkTo({ title: 'Imported', levels: names.map((title) => ({ ...TWO_OF_A_KIND, title })) }, 'edit'),
  );
  await page.getByRole('link', { name: 'My rooms' }).click();
  await expect(titles(page)).toHaveCount(names.length);
}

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
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());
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

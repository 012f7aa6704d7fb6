import { button, expect, paletteButton, test } from './testing/app.ts';
import { draw, EMPTY, expectRoom, openEditor, showPanel, storedLevel } from './testing/editor.ts';

test('problems follow the drawing, and each highlights its cells', async ({ page }) => {
  await openEditor(page);
  await button(page, '1 problem').click();
  const problems = page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
  await expect(problems).toHaveText([/Nothing in the room can break a door/]);
  await paletteButton(page, 'Jupiter').click();
  await draw(page, [
    [2, 2],
    [3, 2],
  ]);
  await expect(problems).toHaveText([/2 pieces have critical mass/]);
  await problems.hover();
  await expect(page.locator('.highlight .area')).toHaveAttribute('d', 'M1 1h1v1h-1zM2 1h1v1h-1z');
});

test('rules and kinds are edited, reset and undone', async ({ page }) => {
  await openEditor(page);
  await showPanel(page, 'Details');
  await page.getByLabel('Author').pressSequentially('Us');
  await page.getByLabel('Time limit').fill('99999');
  await expect(page.getByText('A whole number from 1 to 36,000')).toBeVisible();
  await page.getByLabel('Time limit').fill('90');
  await showPanel(page, 'Kinds');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Beer' }).click();
  await page.getByLabel('Critical mass').fill('2');
  await expect(page.getByRole('alert').first()).toContainText('also needs "Blast strength"');
  await expect
    .poll(() => storedLevel(page))
    .toMatchObject({ author: 'Us', rules: { timeLimit: 90 }, kinds: { beer: { criticalMass: 2 } } });
  await button(page, 'Reset to standard').click();
  await expect.poll(async () => (await storedLevel(page)).kinds).toBeUndefined();
  for (let step = 0; step < 4; step++) await button(page, 'Undo').click();
  await expect.poll(() => storedLevel(page)).toEqual({ version: 1, rows: EMPTY.split('|') });
});

test('a new kind joins the palette, travels in the link, plays, and is explained', async ({ page }) => {
  await openEditor(page);
  await showPanel(page, 'Kinds');
  await button(page, 'New kind').click();
  await page.getByLabel('Name').fill('Klucz');
  await page.getByLabel('Colour').fill('#00ff88');
  await page.getByLabel('Glyph').fill('j');
  await expect(page.getByText('Another kind has this glyph')).toBeVisible();
  await page.getByLabel('Glyph').fill('k');
  await button(page, 'Create').click();
  await page.getByLabel('Annihilates with').selectOption('Door');
  await expect(paletteButton(page, 'Klucz')).toHaveAttribute('aria-pressed', 'true');
  await draw(page, [[4, 4]]);
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.getByText('This room changes the rules.', { exact: true })).toBeVisible();
  await expect(page.getByText('Vanishes together with Door on touching.')).toBeVisible();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('heading', { name: 'Escaped in 12 s' })).toBeVisible();
});

test('the text view edits the draft, marks the line of an error, and keeps unreadable text', async ({
  page,
}) => {
  await openEditor(page);
  await showPanel(page, 'Text');
  await button(page, 'Text rows').click();
  const area = page.getByLabel('The room as text');
  await area.fill('#####\n#j..#\nD.@.#\n#..?#\n#####');
  await expectRoom(page, '#####|#J..#|D.@.#|#..?#|#####');
  await expect(page.locator('.gutter .faulty')).toHaveText('4');
  await button(page, 'JSON').click();
  const broken = (await area.inputValue()).replace('"#J..#",', '"#J..#"');
  await area.fill(broken);
  await expect(page.locator('.gutter .faulty')).toHaveText('6');
  await page.reload();
  await expect(area).toHaveValue(broken);
  await button(page, 'Discard my text').click();
  await expect(area).toHaveValue(/"#J\.\.#",/);
});

test('text that was begun before a drawing does not replace it unasked', async ({ page }) => {
  await openEditor(page);
  await showPanel(page, 'Text');
  const area = page.getByLabel('The room as text');
  const original = await area.inputValue();
  await area.fill(`${original}x`);
  await paletteButton(page, 'Mars').click();
  await draw(page, [[2, 2]]);
  await area.fill(original);
  await expect(page.getByText('The room has changed since')).toBeVisible();
  await expectRoom(page, EMPTY.replace('#.', '#M'));
  await button(page, 'Use my text').click();
  await expectRoom(page, EMPTY);
});

test('a number that ends out of range does not leave its first digits behind', async ({ page }) => {
  await openEditor(page);
  await page.keyboard.press('Shift+R');
  await page.getByLabel('Width').clear();
  await page.getByLabel('Width').pressSequentially('80');
  await button(page, 'Resize to 9 × 7').click();
  await expect(page.getByLabel('Width')).toHaveAttribute('aria-invalid', 'true');
  await expectRoom(page, EMPTY);
});

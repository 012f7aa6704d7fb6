import { button, dragFromPalette, expect, pressMoves, test } from './testing/app.ts';
import { storedLevel } from './testing/editor.ts';

test('a room is designed, shared as a link, and escaped in a fresh profile, through reloads', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Design a room' }).click();
  await dragFromPalette(page, 'Jupiter', 2, 10);
  await page.reload();
  await dragFromPalette(page, 'Jupiter', 4, 10);
  await expect.poll(async () => (await storedLevel(page)).rows[9]).toMatch(/^DJ\.J\./);
  await expect(page.locator('.solver-badge')).toHaveText(/^Escapable in/);
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  // Pasting reads the clipboard in any browser, with no permission.
  await page.getByLabel('Public address').focus();
  await page.keyboard.press('Control+v');
  await expect(page.getByLabel('Public address')).toHaveValue(/#\/play\?z=[\w-]+&v=1$/);
  const link = await page.getByLabel('Public address').inputValue();

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(friend.getByTestId('clock')).toHaveText('16:00:00');
  await pressMoves(friend, '6l');
  await expect(friend.locator('.countdown')).toHaveText(['5', '5']);
  await friend.reload();
  await expect(friend.getByTestId('clock')).toHaveText('16:00:10');
  await pressMoves(friend, '4r7l');
  await expect(friend.getByRole('heading', { name: 'Escaped in 21 s' })).toBeVisible();
});

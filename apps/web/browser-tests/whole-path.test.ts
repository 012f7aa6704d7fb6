import { button, dragFromPalette, expect, pressMoves, test } from './testing/app.ts';

test('a room is designed, shared as a link, and escaped in a fresh profile', async ({ page, browser }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./');
  await page.getByRole('link', { name: 'Design a room' }).click();
  await dragFromPalette(page, 'Jupiter', 2, 10);
  await dragFromPalette(page, 'Jupiter', 4, 10);
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/play\?z=[\w-]+&v=1$/);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(friend.getByTestId('clock')).toHaveText('16:00:00');
  await pressMoves(friend, '6l');
  await expect(friend.locator('.countdown')).toHaveText(['5', '5']);
  await pressMoves(friend, '4r7l');
  await expect(friend.getByRole('heading', { name: 'Escaped in 21 s' })).toBeVisible();
});

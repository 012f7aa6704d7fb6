import { button, expect, linkTo, test, TWO_OF_A_KIND } from './testing/app.ts';

const roomCalled = (title) => ({ ...TWO_OF_A_KIND, title });
const heading = (page) => page.getByRole('heading', { level: 1 });

async function pasteLinks(page, titles) {
  await page.goto('./');
  await button(page, 'Open').click();
  const links = titles.map((title) => new URL(linkTo(roomCalled(title)), page.url()).href);
  await page.getByLabel('Paste a link').fill(links.join('\n'));
  await button(page, 'Open this').click();
}

test('links that are pasted together open in turn', async ({ page }) => {
  await pasteLinks(page, ['One', 'Two', 'Three']);
  await expect(heading(page)).toHaveText('One');
  await expect(page.locator('.toast')).toContainText('2 more links');
  for (const title of ['Two', 'Three']) {
    await button(page, 'Open the next').click();
    await expect(heading(page)).toHaveText(title);
  }
  await expect(page.locator('.toast')).toBeHidden();
});

test('files that are dropped together open in turn', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Open')).toBeVisible();
  await page.evaluate((rooms) => {
    const dataTransfer = new DataTransfer();
    for (const room of rooms) dataTransfer.items.add(new File([JSON.stringify(room)], 'room.json'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, ['One', 'Two'].map(roomCalled));
  await expect(heading(page)).toHaveText('One');
  await button(page, 'Open the next').click();
  await expect(heading(page)).toHaveText('Two');
});

test('a toast covers no instrument or control of a game, at any size', async ({ page }) => {
  await pasteLinks(page, ['One', 'Two']);
  await expect(page.getByTestId('clock')).toBeVisible();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [800, 1100],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const toast = await page.locator('.toast').boundingBox();
    for (const part of ['.top-bar', '.gauges', '.timeline', '.pad']) {
      const box = await page.locator(part).boundingBox();
      const meets = (from, size) =>
        toast[from] < box[from] + box[size] && box[from] < toast[from] + toast[size];
      expect(meets('x', 'width') && meets('y', 'height'), `${part} at ${width} × ${height}`).toBe(false);
    }
  }
});

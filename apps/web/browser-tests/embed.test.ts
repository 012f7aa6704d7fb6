import { button, expect, ITS_SOLUTION, linkTo, pressMoves, test, TWO_OF_A_KIND } from './testing/app.ts';

/** What a browser does to a frame when it blocks other sites' storage. */
function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}

test('two rooms on another site’s page are played apart, with storage blocked', async ({
  page,
  browser,
  serve,
}) => {
  await page.goto(linkTo({ ...TWO_OF_A_KIND, title: 'A "quoted" <room>', solution: ITS_SOLUTION }, 'edit'));
  await button(page, 'Share').click();
  await button(page, 'Embed').click();
  await expect(page.frameLocator('.embed-preview').getByTestId('clock')).toHaveText('16:00:00');
  await expect(button(page, 'Copy the code')).toBeInViewport();
  const snippet = await page.getByLabel('Code for your page').inputValue();

  const html = `<input>${snippet}${snippet}<div style="height:2000px"></div>${snippet}`;
  const url = await serve((_, response) => response.setHeader('content-type', 'text/html').end(html));
  const context = await browser.newContext({ viewport: { width: 1600, height: 700 }, locale: 'en' });
  await context.addInitScript(blockStorage);
  const host = await context.newPage();
  const errors = [];
  host.on('pageerror', ({ message }) => errors.push(message));
  await host.goto(url);
  const frames = [0, 1, 2].map((index) => host.getByTitle('A "quoted" <room>').nth(index).contentFrame());
  const clocks = frames.map((frame) => frame.getByTestId('clock'));
  for (const clock of clocks) await expect(clock).toHaveText('16:00:00');
  expect(await host.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  const board = await frames[0].locator('.board').boundingBox();
  expect(Math.max(board.width / 640, board.height / 480)).toBeGreaterThan(0.75);

  await host.locator('input').pressSequentially('wasd');
  await frames[1].locator('.gauges').click();
  await pressMoves(host, 'dddx');
  await expect(clocks[1]).not.toHaveText('16:00:00');
  await expect(clocks[0]).toHaveText('16:00:00');
  await host.keyboard.press('End');
  await host.keyboard.press('PageDown');
  await frames[0].locator('.gauges').click();
  await pressMoves(host, ITS_SOLUTION);
  await expect(frames[0].getByRole('heading', { name: /^Escaped in/ })).toBeVisible();
  await pressMoves(host, 'ddd');
  expect(await host.evaluate(() => scrollY)).toBe(0);
  expect(errors).toEqual([]);
});

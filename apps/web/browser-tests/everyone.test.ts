import {
  button,
  expect,
  expectAccessible,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { openEditor, showPanel } from './testing/editor.ts';

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 800 }],
  ['dark', { width: 1280, height: 800 }],
  ['dark', { width: 390, height: 844 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport, reducedMotion: 'reduce' });
    test.slow();

    test('axe finds no violation in playing', async ({ page }) => {
      await page.goto(linkTo({ ...TWO_OF_A_KIND, rules: { donuts: 1 }, solution: ITS_SOLUTION }));
      await expect(page.getByTestId('clock')).toBeVisible();
      await pressMoves(page, ITS_SOLUTION.slice(0, 2));
      await expectAccessible(page, 'play');
      await pressMoves(page, ITS_SOLUTION.slice(2));
      await expect(page.locator('.runs')).toBeVisible();
      await expectAccessible(page, 'summary');
      const links = [
        `${linkTo(TWO_OF_A_KIND)}&moves=lr`,
        linkTo({ rows: ['#'] }),
        linkTo(TWO_OF_A_KIND, 'embed'),
        './#/play?url=https://example.org/a.json',
      ];
      for (const address of [
        ...['', 'campaign', 'guide', 'fame', 'settings', 'about'].map((screen) => `./#/${screen}`),
        ...links,
      ]) {
        await page.goto(address);
        await page.reload();
        await expectAccessible(page, address);
      }
    });

    test('axe finds no violation in designing', async ({ page }) => {
      await openEditor(page, TWO_OF_A_KIND.rows.with(1, '#JS...#').join('|'));
      await expectAccessible(page, 'editor');
      for (const panel of ['Details', 'Kinds', 'Problems', 'Solver', 'Text']) {
        await showPanel(page, panel);
        if (panel === 'Kinds')
          await page.getByRole('tabpanel').getByRole('button', { name: 'Saturn' }).click();
        await expectAccessible(page, panel);
      }
      await button(page, 'Room').click();
      await expectAccessible(page, 'menu');
      await page.keyboard.press('Escape');
      for (const key of ['?', 'Shift+R', 'Shift+S', 'Control+o']) {
        await expect(page.getByRole('application')).toBeFocused();
        await page.keyboard.press(key);
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectAccessible(page, key);
        await page.keyboard.press('Escape');
      }
      await page.goto(linkTo({ title: 'Pack', levels: [TWO_OF_A_KIND] }, 'edit'));
      await expect(page.locator('.pack-row')).toBeVisible();
      await expectAccessible(page, 'pack');
      await page.getByRole('link', { name: 'My rooms' }).click();
      await expect(page.locator('.room-card')).toHaveCount(2);
      await expectAccessible(page, 'library');
    });
  });
}

test.describe('in a Polish browser', () => {
  test.use({ locale: 'pl-PL' });
  test('the app, its errors and its rooms are in Polish, until it is switched', async ({ page }) => {
    await page.goto(linkTo({ rows: TWO_OF_A_KIND.rows.with(2, 'DJ.J..#') }));
    await expect(page.getByRole('alert')).toContainText('W pokoju nie ma Homera');
    await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
    await page.goto('./#/play');
    await expect(page.locator('.description')).toContainText(/Jowisz/);
    await page.goto('./#/settings');
    await page.getByLabel('Język').selectOption('en');
    await page.getByLabel('Theme').selectOption('dark');
    await page.getByLabel('Volume').fill('0.3');
    await page.getByLabel('Sound').uncheck();
    await page.reload();
    await expect(page.getByLabel('Sound')).not.toBeChecked();
    await expect(page.getByLabel('Volume')).toHaveValue('0.3');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});

test('nothing sounds before the first gesture, though a replay is running', async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      number = window.contexts++;
    };
  });
  await page.goto(`${linkTo(TWO_OF_A_KIND)}&moves=${ITS_SOLUTION}`);
  await expect(page.getByRole('heading', { name: /^Escaped/ })).toBeVisible();
  expect(await page.evaluate(() => window.contexts)).toBe(0);
  await button(page, 'Step back').click();
  await expect.poll(() => page.evaluate(() => window.contexts)).toBe(1);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  test('the app is installable, and an update waits until it interrupts nothing', async ({
    page,
    context,
    baseURL,
    serve,
  }) => {
    let release = 1;
    const host = await serve(async (request, response) => {
      const file = await fetch(new URL(request.url, baseURL));
      const stamp = request.url === '/sw.js' ? `\n// ${release}` : '';
      response.writeHead(file.status, { 'content-type': file.headers.get('content-type') ?? '' });
      response.end(Buffer.concat([Buffer.from(await file.arrayBuffer()), Buffer.from(stamp)]));
    });
    await page.goto(`${host}/#/play`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display, JSON.parse(data).icons.length]).toEqual([[], 'standalone', 2]);
    await page.evaluate(() => (window.isSamePage = true));

    release = 2;
    const home = await context.newPage();
    await home.goto(host);
    await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(home, 'Update').click();
    await expect(home.getByText('Close the other Critical Mass tabs')).toBeVisible();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
    await page.close();
    await expect(async () => {
      await Promise.all([home.waitForEvent('load', { timeout: 3000 }), button(home, 'Update').click()]);
    }).toPass();
    expect(await home.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  });
});

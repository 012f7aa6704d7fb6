import { PROGRAMS } from '../src/programs/list.ts';
import { button, expect, expectAccessibleNow, openProgram, PHONE, status, test } from './testing/program.ts';

function watchRequests(page) {
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  return paths;
}

test('one link leads from the main game, which loads none of it, and programs load on demand', async ({
  page,
}) => {
  const paths = watchRequests(page);
  await page.goto('../');
  const link = page.getByRole('link', { name: 'Break room' });
  await expect(link).toBeVisible();
  expect(paths.filter((path) => path.includes('break-room'))).toEqual([]);
  await link.click();
  await expect(page.locator('.program-tile img')).toHaveCount(PROGRAMS.length);
  await expectAccessibleNow(page);
  const views = () => paths.filter((path) => /\/View-.*\.js$/.test(path));
  expect(views()).toHaveLength(0);
  await page.getByRole('link', { name: /Minesweeper/ }).click();
  await expect(page).toHaveTitle('Minesweeper · Break room');
  await expect(page.getByRole('grid')).toBeVisible();
  expect(views()).toHaveLength(1);
  await page.goBack();
  await page.getByRole('link', { name: 'Back to Critical Mass' }).click();
  await expect(page.getByRole('link', { name: 'Campaign' })).toBeVisible();
});

test('settings are the main game’s own', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('switch', { name: 'Sound' }).click();
  await button(page, 'Settings').click();
  await expectAccessibleNow(page);
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Language').selectOption('pl');
  await expect(page).toHaveTitle('Pokój socjalny · Critical Mass');
  await page.goto('../#/settings');
  await expect(page.getByLabel('Dźwięk')).not.toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('an unknown address, a program that does not load and a failed worker are explained', async ({
  page,
}) => {
  await page.goto('./#/pinball');
  await expect(page.getByRole('alert')).toContainText('no program called “pinball”');
  await page.route(/View-/, (route) => route.abort());
  await page.getByRole('link', { name: /Minesweeper/ }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unroute(/View-/);
  await button(page, 'Reload').click();
  await page.context().route(/worker/, (route) => route.abort());
  await page.getByRole('gridcell').first().click();
  await expect(status(page)).toContainText('could not be laid');
});

test('it works under another path, with storage blocked', async ({ page, baseURL, serve }) => {
  const host = await serve(async (request, response) => {
    const file = await fetch(new URL(request.url.replace('/some/where', ''), baseURL));
    response.writeHead(request.url.startsWith('/some/where/') ? file.status : 404, {
      'content-type': file.headers.get('content-type') ?? '',
    });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await page.goto(`${host}/some/where/break-room/#/minesweeper`);
  await page.getByRole('gridcell').first().click();
  await expect(status(page)).toContainText('Opened');
});

test.describe('on a Polish phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, locale: 'pl-PL' });
  for (const [id] of PROGRAMS) {
    test(`${id} explains itself, fits the screen and passes axe`, async ({ page }) => {
      await openProgram(page, id);
      await expect(page.getByRole('heading', { name: 'Jak to działa' })).toBeAttached();
      await expect(page.locator('.help li').first()).toBeAttached();
      expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      await expectAccessibleNow(page);
    });
  }
});

test.describe('with the service workers', () => {
  test.use({ serviceWorkers: 'allow' });
  const untilKept = (page) =>
    page.waitForFunction(
      () => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location.href).href,
    );

  test('after one visit every program opens offline, whenever the main game was visited', async ({
    page,
    context,
  }) => {
    await page.goto('./');
    await untilKept(page);
    await page.goto('../');
    await untilKept(page);
    const keptByMainGame = await page.evaluate(async () => {
      const name = (await caches.keys()).find((each) => !each.includes('break-room'));
      return (await (await caches.open(name)).keys()).map(({ url }) => url).join();
    });
    expect(keptByMainGame).toContain('index.html');
    expect(keptByMainGame).not.toContain('break-room');
    // Going offline does not stop a worker's own requests, so what it has kept is checked too.
    await context.setOffline(true);
    expect(
      await page.evaluate(async () =>
        Boolean(await caches.match('break-room/index.html', { ignoreSearch: true })),
      ),
    ).toBe(true);
    await page.getByRole('link', { name: 'Break room' }).click();
    for (const [id] of PROGRAMS.toReversed()) await openProgram(page, id);
    await page.getByRole('gridcell').first().click();
    await expect(status(page)).toContainText('Opened');
  });
});

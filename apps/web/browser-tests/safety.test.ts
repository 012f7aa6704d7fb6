import {
  button,
  downloaded,
  expect,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { openEditor, showPanel, stage } from './testing/editor.ts';

const MARKUP = '<img src=x><b>bold</b>';

test('users’ text stays text on every screen, and in a file name', async ({ page }) => {
  const expectPlain = async () => {
    await expect(page.getByText(MARKUP).locator('visible=true').first()).toBeVisible();
    await expect(page.locator('b, img[src=x]')).toHaveCount(0);
  };
  const kinds = { constructor: { glyph: '<', touch: 'push', name: MARKUP } };
  const rows = TWO_OF_A_KIND.rows.with(3, '#....<#');
  await page.goto(linkTo({ rows, kinds, title: MARKUP, author: MARKUP, description: MARKUP }));
  await expectPlain();
  await pressMoves(page, ITS_SOLUTION);
  await page.getByLabel('Your name').fill(MARKUP);
  await expect(page.locator('.runs bdi')).toHaveText(MARKUP);
  await button(page, 'Edit a copy').click();
  await expect(stage(page)).toBeVisible();
  await showPanel(page, 'Kinds');
  await expectPlain();
  expect((await downloaded(page, () => page.keyboard.press('Control+s'))).name).toBe(
    'img-src-x-b-bold-b.json',
  );
  for (const screen of ['fame', 'rooms']) {
    await page.goto(`./#/${screen}`);
    await page.reload();
    await expectPlain();
  }
});

test('the content policy refuses inline script', async ({ browser, baseURL }) => {
  const page = await browser.newPage();
  await page.goto(baseURL);
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        window.report = resolve;
        document.body.append(Object.assign(document.createElement('script'), { text: 'report("it ran")' }));
      }),
  );
  expect(refused).toBe('script-src-elem');
});

test('after the worker crashes, the draft can be downloaded and the solver started again', async ({
  page,
}) => {
  await page.route('**/solver.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = (' }),
  );
  await openEditor(page, TWO_OF_A_KIND.rows.join('|'));
  await button(page, 'The solver stopped unexpectedly').click();
  const file = await downloaded(page, () => button(page, 'Save as a file').click());
  expect(JSON.parse(file.text).rows).toEqual(TWO_OF_A_KIND.rows);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.locator('.solver-badge')).toHaveText('Escapable in 16 s (best possible)');
});

test('a damaged stored record is reported, and hides no other', async ({ page }) => {
  await openEditor(page, undefined, { title: 'Sound' });
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('critical-mass').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('rooms', 'readwrite');
          transaction.objectStore('rooms').put({ version: 1, level: 7 }, '0');
          transaction.oncomplete = resolve;
        };
      }),
  );
  await page.goto('./#/rooms');
  await expect(page.getByText('1 stored record cannot be read')).toBeVisible();
  await expect(page.locator('.room-card h3')).toHaveText(['Sound']);
});

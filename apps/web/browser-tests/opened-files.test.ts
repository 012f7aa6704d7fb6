import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { button, chooseFile, expect, ITS_SOLUTION, pressMoves, test, TWO_OF_A_KIND } from './testing/app.ts';

const packOf = (count, extra = () => ({})) =>
  JSON.stringify({
    title: 'Many',
    levels: Array.from({ length: count }, (_, index) => ({
      ...TWO_OF_A_KIND,
      title: `Room ${index + 1}`,
      ...extra(index),
    })),
  });
const linkOf = (json) => `#/play?z=${deflateSync(json).toString('base64url')}&v=1`;
const noise = (seed, length) =>
  createHash('shake128', { outputLength: length / 2 })
    .update(String(seed))
    .digest('hex');

const card = (page, number) => page.locator('.room-card a').nth(number - 1);
const expectRoom = (page, number) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(`Room ${number}`);
const chooseThe = (page, contents) => chooseFile(page, () => button(page, 'Choose a file').click(), contents);

async function openFile(page, contents, address = './') {
  await page.goto(address);
  await button(page, 'Open').click();
  await chooseThe(page, contents);
}

async function paste(page, text) {
  await page.goto('./');
  await button(page, 'Open').waitFor();
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a pack too large for any address plays under a short one, through reload, Back and a second tab', async ({
  page,
  context,
}) => {
  const json = packOf(1000, (index) => ({ description: noise(index, 2000), author: noise(-index, 200) }));
  expect(linkOf(json).length).toBeGreaterThan(2 ** 20);
  await openFile(page, json);
  await card(page, 1000).click();
  await expect(page).toHaveURL(/#\/play\?opened=\w{1,13}&room=1000$/);
  await page.reload();
  await expectRoom(page, 1000);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectRoom(other, 1000);
  await page.goBack();
  await expect(page.locator('.room-card')).toHaveCount(1000);

  await paste(page, `https://example.org/${linkOf(json)}&room=7`);
  await expectRoom(page, 7);
  await expect(page).toHaveURL(/#\/play\?opened=\w{1,13}&room=7$/);
});

test('an address from another browser asks for the file, and works once that is opened', async ({
  page,
  browser,
}) => {
  await openFile(page, packOf(3));
  await card(page, 1).click();
  await expectRoom(page, 1);
  await pressMoves(page, ITS_SOLUTION);
  await button(page, 'Next room').click();
  await expectRoom(page, 2);
  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByText('this browser has no copy of it')).toBeVisible();
  await chooseThe(stranger, packOf(3));
  await expectRoom(stranger, 2);
  await stranger.close();
});

const BREAKAGES = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'indexedDB', { get });
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, a file plays in its tab and says what a reload costs`, async ({ page }) => {
    await page.addInitScript(breakage);
    await openFile(page, packOf(3));
    await expect(page.getByText('could not keep a copy of the file')).toBeVisible();
    await card(page, 2).click();
    await expectRoom(page, 2);
    await page.goBack();
    await card(page, 3).click();
    await page.reload();
    await chooseThe(page, packOf(3));
    await expectRoom(page, 3);
  });

  test(`with storage ${name}, an import does not claim to be added`, async ({ page }) => {
    await page.addInitScript(breakage);
    await openFile(page, JSON.stringify(TWO_OF_A_KIND), './#/rooms');
    await expect(page).toHaveURL(/#\/edit\?room=/);
    await expect(page.locator('main .board')).toBeVisible();
    await expect(page.getByText('Added to My rooms')).toHaveCount(0);
  });
}

test('a link keeps its address, though its cards do not repeat it', async ({ page, context }) => {
  const link = linkOf(packOf(100, (index) => ({ author: noise(index, 200) })));
  await paste(page, `Try https://example.org/${link}`);
  await expect(page.locator('.room-card')).toHaveCount(100);
  const hash = () => new URL(page.url()).hash;
  expect(hash()).toBe(link);
  const held = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href).join('').length);
  expect(held).toBeLessThan(3 * link.length);

  const [tab] = await Promise.all([context.waitForEvent('page'), card(page, 2).click({ button: 'middle' })]);
  await expectRoom(tab, 2);
  await card(page, 3).press('Enter');
  await expectRoom(page, 3);
  expect(hash()).toBe(`${link}&room=3`);
  await page.goBack();
  await card(page, 99).evaluate((anchor) => anchor.click());
  await page.reload();
  await expectRoom(page, 99);
});

test('the miniature of a large room shows its walls where they are', async ({ page }) => {
  const inside = (y) => (y < 32 ? '.'.repeat(62) : `${'.'.repeat(31)}${'#'.repeat(31)}`);
  const rows = [
    '#'.repeat(64),
    `D@${'.'.repeat(61)}#`,
    ...Array.from({ length: 61 }, (_, y) => `#${inside(y)}#`),
    '#'.repeat(64),
  ];
  await openFile(
    page,
    packOf(1, () => ({ rows })),
  );
  const canvas = page.locator('.thumbnail');
  await expect(canvas).toHaveAttribute('width', '176');
  const [floor, beside, wall] = await canvas.evaluate((picture) =>
    [
      [132, 44],
      [44, 132],
      [132, 132],
    ].map(([x, y]) => picture.getContext('2d').getImageData(x, y, 1, 1).data[1]),
  );
  expect(Math.min(floor, beside)).toBeGreaterThan(wall + 60);
});

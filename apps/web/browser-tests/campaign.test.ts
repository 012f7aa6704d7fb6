import { readdirSync, readFileSync } from 'node:fs';
import { button, cellPoint, chooseFile, downloaded, expect, pressMoves, test } from './testing/app.ts';
import { PHONE, swipe } from '@critical-mass/harness/touch.ts';

const FOLDER = '../../packages/campaign/rooms';
const read = (id) => JSON.parse(readFileSync(`${FOLDER}/${id}.json`, 'utf8'));
const rooms = ['two-of-a-kind', 'special-delivery'].map(read);
const roomCount = readdirSync(FOLDER).filter((name) => name !== 'standard.json').length;
const escaped = (page) => page.getByRole('heading', { name: /^Escaped in/ });
const title = (page, level) => page.getByRole('heading', { name: level.title, level: 1 });
const letters = (moves) => moves.replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(count));

async function visitOnceThenGoOffline(page) {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
}

for (const isOffline of [false, true]) {
  test.describe(isOffline ? 'offline' : 'online', () => {
    test.use({ serviceWorkers: isOffline ? 'allow' : 'block' });
    test.beforeEach(async ({ page }) => {
      await (isOffline ? visitOnceThenGoOffline(page) : page.goto('./'));
      await page.getByRole('link', { name: 'Campaign' }).click();
      await page.getByRole('link', { name: 'Start', exact: true }).click();
    });

    test('rooms are finished by keyboard, one after another, and earn their stars', async ({ page }) => {
      for (const level of rooms) {
        await expect(title(page, level)).toBeVisible();
        await pressMoves(page, level.solution);
        await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
        await page.keyboard.press('Enter');
      }
      await button(page, 'Hint').click();
      await expect(page.getByText('The author’s hint 1 of')).toBeVisible();
      await page.getByRole('link', { name: 'All rooms' }).click();
      await expect(page.getByText(`2 of ${roomCount} rooms escaped · 6 of`)).toBeVisible();
    });

    test.describe('on a phone', () => {
      test.use(PHONE);
      test('a room is finished by swipes, and the next by the pad', async ({ page }) => {
        const SWIPES = { u: [0, -70], d: [0, 70], l: [-70, 0], r: [70, 0] };
        const PAD = { u: 'Up', d: 'Down', l: 'Left', r: 'Right', x: 'Donut' };
        await expect(page.locator('.intro').getByText(rooms[0].description)).toBeVisible();
        const from = await cellPoint(page, 4, 3);
        for (const letter of letters(rooms[0].solution)) {
          await swipe(page, [from, { x: from.x + SWIPES[letter][0], y: from.y + SWIPES[letter][1] }]);
        }
        await button(page, 'Next room').tap();
        await expect(title(page, rooms[1])).toBeVisible();
        for (const letter of letters(rooms[1].solution)) await button(page, PAD[letter]).tap();
        await expect(escaped(page)).toBeVisible();
      });
    });
  });
}

test('a score is named, ranked, watched, shared, backed up, and follows its room to any link', async ({
  page,
  browser,
}) => {
  const [level] = rooms;
  await page.goto('./#/campaign');
  await page.getByRole('link', { name: 'Start', exact: true }).click();
  await expect(title(page, level)).toBeVisible();
  await pressMoves(page, `rl${level.solution}`);
  await page.getByLabel('Your name').fill('<b>Slow</b>');
  await button(page, 'Play again').click();
  await button(page, 'Hint').click();
  await expect(page.getByText('The author’s hint 1 of')).toBeVisible();
  await pressMoves(page, level.solution);
  await page.getByLabel('Your name').fill('Fast');
  await expect(page.locator('.runs bdi')).toHaveText(['Fast', '<b>Slow</b>']);
  await expect(page.locator('.runs .first').getByRole('img', { name: 'With hints' })).toBeVisible();
  await button(page, 'Share this run').click();
  const replayLink = await page.getByLabel('Link', { exact: true }).inputValue();

  await page.goto('./#/fame');
  await page.getByRole('link', { name: 'Watch' }).last().click();
  await expect(escaped(page)).toBeVisible();
  await expect(page.locator('.runs bdi')).toHaveCount(2);
  await page.goto('./#/rooms');
  const backup = await downloaded(page, () => button(page, 'Download a backup').click());

  const other = await (await browser.newContext()).newPage();
  await other.goto(replayLink);
  await expect(escaped(other)).toBeVisible();
  await other.goto(page.url());
  await chooseFile(other, () => button(other, 'Restore').click(), backup.bytes);
  await expect(other.getByText('Restored 2 scores.')).toBeVisible();
  const pack = {
    levels: [{ rows: level.rows, rules: level.rules, solution: level.solution, title: 'Renamed' }],
  };
  await other.goto(`${page.url().split('#')[0]}#/play?json=${encodeURIComponent(JSON.stringify(pack))}`);
  await expect(other.getByText('1 of 1 room escaped · 3 of 3 stars')).toBeVisible();
});

test('the first room names no donut, and explains Pace when a fuse burns', async ({ page }) => {
  await page.goto('./#/campaign?room=two-of-a-kind');
  const message = page.locator('.message');
  await expect(message).toContainText('Arrows or WASD move');
  await expect(message).not.toContainText(/donut|Pace/);
  await expect(button(page, 'Donut')).toHaveCount(0);
  await pressMoves(page, '3l');
  await expect(message).toContainText('Pace walks him about');
  await page.goto('./#/campaign?room=hot-snack');
  await expect(message).toContainText('Space drops a donut');
  await expect(button(page, 'Donut')).toBeVisible();
});

test('escaping the last room that is left leads to the ending', async ({ page }) => {
  test.slow();
  await page.goto('./#/campaign');
  await expect(page.locator('.room-card')).toHaveCount(roomCount);
  const ids = await page
    .locator('.room-card a')
    .evaluateAll((links) => links.map(({ hash }) => hash.split('=')[1]));
  await page.getByRole('link', { name: 'Start', exact: true }).click();
  for (const id of ids) {
    await expect(title(page, read(id))).toBeVisible();
    await page.getByLabel('Type moves').fill(read(id).solution);
    await button(page, 'Go').click();
    await button(page, id === ids.at(-1) ? 'The end' : 'Next room').dispatchEvent('click');
  }
  await expect(page.getByText('The last door leaves its hinges.')).toBeInViewport();
});

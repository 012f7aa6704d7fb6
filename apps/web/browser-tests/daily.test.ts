import { generate } from '@critical-mass/generator';
import { PHONE } from '@critical-mass/harness/touch.ts';
import { contentKey, parOf, toLevelFile } from '@critical-mass/level';
import { button, expect, expectAccessible, pressMoves, test } from './testing/app.ts';
import { pasteText } from './testing/editor.ts';
import { escapeFrom, expectPlay, generated } from './testing/generated.ts';

const day = (page, name) => page.getByRole('grid').getByRole('button', { name: new RegExp(`\\b${name}`) });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const streaks = (page) => page.locator('.streaks dd');
const playLink = (page, style) => page.getByRole('group', { name: style }).getByRole('link');

test.use({ timezoneId: 'Pacific/Auckland', reducedMotion: 'reduce' });
const setTime = (page, time) => page.clock.setFixedTime(new Date(`${time}+13:00`));

test('an escape starts a streak, gives a line to share, and shows in another tab', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await setTime(page, '2027-01-04T00:10');
  const other = await context.newPage();
  await other.goto('./#/calendar');
  await page.bringToFront();
  await page.goto('./');
  await page.getByRole('link', { name: /^Daily room/ }).click();
  await escapeFrom(page, 'puzzle.easy.20270104');
  await expectAccessible(page, 'ending');
  await button(page, 'Copy my result').click();
  await button(page, 'Send…').click();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line.replace(/\d+ s\b/g, 'N s')).toBe(
    `Critical Mass · Daily room · 4 Jan 2027 · ★★★ N s (par N s) · Streak: 1 day · ${baseURL}#/daily?date=2027-01-04&style=puzzle`,
  );
  expect(await page.evaluate(() => window.shared)).toEqual({ text: line });
  await expect(day(other, '4 January')).toHaveAccessibleName(/3 of 3 stars. Escaped on the day$/);
  await expect(other.getByText(line)).toBeVisible();

  await expect(day(other, '5 January')).toBeDisabled();
  await setTime(page, '2027-01-05T00:00');
  await expect(day(other, '5 January')).toBeEnabled();
  await expect(streaks(other)).toHaveText(['1 day', '1 day']);
  await setTime(page, '2027-01-06T00:00');
  await expect(streaks(other)).toHaveText(['0 days', '1 day']);
});

test('classic rooms count, and a past day fills the calendar but mends no streak', async ({ page }) => {
  await setTime(page, '2027-01-05T09:00');
  await page.goto('./#/random?seed=20270105&difficulty=easy');
  await escapeFrom(page, 'classic.easy.20270105');
  await button(page, 'Calendar').click();
  await day(page, '4 January').click();
  await playLink(page, 'Classic').click();
  await escapeFrom(page, 'classic.easy.20270104');
  await page.goBack();
  await expect(playLink(page, 'Classic')).toHaveText('Play again');
  await expect(day(page, '4 January')).toHaveAccessibleName(/3 of 3 stars$/);
  await expect(streaks(page)).toHaveText(['1 day', '1 day']);
  await link(page, 'Home').click();
  await expect(page.getByRole('link', { name: /^Daily room/ })).toContainText(
    'Streak: 1 day. Today is done.',
  );
});

test('a run from a backup made before the calendar counts', async ({ page }) => {
  await setTime(page, '2027-01-05T09:00');
  const level = generate(20270104, 'easy');
  const playedAt = Date.parse('2027-01-04T00:30+13:00');
  const run = {
    ...{ version: 1, id: 'old', writer: 'old', revision: 1, updatedAt: playedAt, deletedAt: null },
    ...{ room: contentKey(level), level: toLevelFile(level), moves: level.solution, time: parOf(level) },
    ...{ name: '', playedAt, score: 400, isHinted: false },
  };
  await page.goto('./');
  await expect(link(page, 'Calendar')).toBeVisible();
  await pasteText(page, JSON.stringify({ format: 'critical-mass-backup', version: 1, runs: [run] }));
  await expect(page).toHaveURL(/rooms$/);
  await page.goto('./#/calendar');
  await expect(day(page, '4 January')).toHaveAccessibleName(/3 of 3 stars. Escaped on the day$/);
  await expect(streaks(page)).toHaveText(['1 day', '1 day']);
});

test('with storage blocked, a day is played and counted until the tab closes', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await setTime(page, '2027-01-04T09:00');
  await page.goto('./#/calendar');
  await playLink(page, 'Classic').click();
  await expectPlay(page);
  await pressMoves(page, generate(20270104, 'easy').solution);
  await button(page, 'Calendar').click();
  await expect(streaks(page)).toHaveText(['1 day', '1 day']);
});

test('the bare address finds today’s classic game, and a reload keeps the room past midnight', async ({
  page,
}) => {
  await setTime(page, '2027-01-04T23:50');
  await page.goto('./#/random?seed=20270104&difficulty=easy');
  expect((await generated(page, 'classic.easy.20270104')).rows).toHaveLength(20);
  await pressMoves(page, 'udlr');
  const time = await page.getByTestId('clock').textContent();
  await link(page, 'Home').click();
  await page.goto('./#/daily');
  await expect(page.getByTestId('clock')).toHaveText(time);
  await setTime(page, '2027-01-05T00:10');
  await page.reload();
  await expect(page.getByTestId('clock')).toHaveText(time);
  await page.goto('./#/daily');
  await expect(page).toHaveURL(/daily\?date=2027-01-05&style=puzzle$/);
  await expectPlay(page);
  await page.goto('./#/daily?date=2027-01-07&style=puzzle');
  await expect(page.getByText('This room’s day has not come yet.')).toBeVisible();
});

test('the keyboard moves through the months, and stops at today', async ({ page }) => {
  await setTime(page, '2027-01-05T09:00');
  await page.goto('./#/calendar');
  await expect(page.getByRole('columnheader').first()).toHaveText('Mon');
  await day(page, '5 January').focus();
  for (const [key, name] of [
    ['ArrowDown', '5 January'],
    ['ArrowUp', '29 December'],
    ['PageUp', '29 November'],
    ['Home', '23 November'],
    ['ArrowRight', '24 November'],
  ]) {
    await page.keyboard.press(key);
    await expect(day(page, name)).toBeFocused();
  }
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/date=2026-11-24&style=puzzle$/);
});

for (const [locale, colorScheme, month, firstDay] of [
  ['en-US', 'light', 'January 2027', 'Sun'],
  ['pl-PL', 'dark', 'styczeń 2027', 'pon.'],
]) {
  test.describe(`on a phone in ${locale}`, () => {
    test.use({ ...PHONE, locale, colorScheme });
    test('the calendar follows the language, fits, and has large targets', async ({ page }) => {
      await setTime(page, '2027-01-20T09:00');
      await page.goto('./#/calendar');
      await expect(page.getByRole('grid', { name: month })).toBeVisible();
      await expect(page.getByRole('columnheader').first()).toHaveText(firstDay);
      const boxes = await page
        .locator('main :is(a, button)')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      expect(boxes.filter(({ width, height, right }) => width < 44 || height < 44 || right > 390)).toEqual(
        [],
      );
      await page.getByRole('grid').getByRole('button').first().tap();
      await expect(page.locator('.day-card a').first()).toHaveAttribute('href', /date=2027-01-01/);
      await expectAccessible(page, 'calendar');
    });
  });
}

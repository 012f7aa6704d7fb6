import { readFileSync, statSync } from 'node:fs';
import {
  button,
  chooseFile,
  expect,
  expectAccessible,
  ITS_SOLUTION,
  linkTo,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';
import { BY_CRATE, ROUND_THE_CRATE } from './testing/guarded-room.ts';
import { downloadBy, GUARD, NIGHT_SHIFT } from './testing/publishing.ts';

const heading = (page, name) => page.getByRole('heading', { name });

/** Another person's browser, with no network. */
async function stranger(browser, url) {
  const page = await (await browser.newContext({ offline: true, locale: 'en' })).newPage();
  await page.goto(url);
  return page;
}

test('a room goes to a tester as a file, and her results come back as a link', async ({ page, browser }, {
  outputDir,
}) => {
  await page.goto(linkTo(GUARD, 'edit'));
  await button(page, 'Share').click();
  await expect(button(page, 'Download a playable file')).toBeFocused();
  const file = await downloadBy(page, 'Download a playable file', outputDir);
  expect(statSync(file.path).size).toBeLessThan(1_000_000);

  const tester = await stranger(browser, file.url);
  await expect(tester).toHaveTitle(/The guard/);
  await button(tester, 'Hint').click();
  await expect(tester.getByText('Mind the crate.').first()).toBeVisible();
  await button(tester, 'Hint').click();
  await expect(tester.getByText(/should move next/).first()).toBeVisible();
  await pressMoves(tester, 'uu');
  await tester.keyboard.press('z');
  await tester.keyboard.press('r');
  await pressMoves(tester, 'lull');
  await tester.reload();
  await expect(tester.getByTestId('clock')).not.toHaveText('16:00:00');
  await pressMoves(tester, ROUND_THE_CRATE.slice(4));
  await expect(heading(tester, 'Escaped in 34 s')).toBeVisible();
  await button(tester.locator('.ending'), 'Send my results').click();
  await expect(tester.locator('.attempts li')).toHaveText([
    /Restarted at 1 s.*1 undo.*2 hints/,
    /Escaped in 34 s/,
  ]);
  await tester.getByLabel('Your name (optional)').fill('<i>Night owl</i>');
  await tester.getByLabel('Your rating').selectOption('4');
  await tester.getByLabel('Your comment').fill('I never touched the crate.');
  await button(tester, 'Copy link').click();
  await expectAccessible(tester, 'sending');
  const link = await tester.getByRole('textbox', { name: 'Link' }).inputValue();

  await page.goto(link);
  await expect(heading(page, '1 of 1 player finished')).toBeVisible();
  await expect(page.getByText('Version played: The room as it is now.')).toBeVisible();
  const card = page.locator('.player-card');
  await expect(card).toContainText(
    /<i>Night owl<\/i>.*4 of 5.*I never touched the crate\..*Skipped your idea/,
  );
  await expectAccessible(page, 'results');
  await card.getByRole('link', { name: 'Watch' }).last().click();
  await expect(page.locator('.replay-banner')).toBeVisible();
  await page.goto(link);
  await expect(page.getByText('You have these results already.')).toBeVisible();
  await expect(card.locator('.attempts li')).toHaveCount(2);
});

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a pack becomes a file that plays as a game, and opens in the app again', async ({ page, browser }, {
    outputDir,
  }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await page.goto(
      linkTo({ ...NIGHT_SHIFT, levels: [{ ...TWO_OF_A_KIND, solution: ITS_SOLUTION }, GUARD] }, 'edit'),
    );
    await button(page, 'Share').first().click();
    const file = await downloadBy(page, 'Download a playable file', outputDir);

    const player = await stranger(browser, file.url);
    await expect(heading(player, NIGHT_SHIFT.title).first()).toBeVisible();
    await expect(player.getByText(NIGHT_SHIFT.introduction)).toBeVisible();
    await expect(player.getByText(NIGHT_SHIFT.ending)).toBeHidden();
    await player.getByRole('link', { name: /Two of a kind/ }).click();
    await expect(player.getByTestId('clock')).toBeVisible();
    await pressMoves(player, ITS_SOLUTION);
    await button(player, 'Next room').click();
    await expect(heading(player, 'The guard').first()).toBeVisible();
    await pressMoves(player, BY_CRATE);
    await button(player, 'The end').click();
    await expect(player.getByText(NIGHT_SHIFT.ending)).toBeVisible();
    await player.getByRole('link', { name: 'Settings' }).click();
    await player.getByLabel('Language').selectOption('pl');
    await expect(heading(player, 'Ustawienia')).toBeVisible();

    await page.goto('./');
    await button(page, 'Open').click();
    await chooseFile(page, () => button(page, /file/).click(), readFileSync(file.path), 'night.html');
    await expect(page.getByRole('link', { name: /The guard/ })).toBeVisible();
  });
});

test('an opened pack stays on the home screen, and keeps its stars when it is revised', async ({ page }) => {
  await page.goto(`${linkTo(NIGHT_SHIFT)}&room=2`);
  await expect(page.getByTestId('clock')).toBeVisible();
  await pressMoves(page, BY_CRATE);
  await expect(heading(page, 'Escaped in 24 s')).toBeVisible();
  await page.goto('./');
  const visit = page.getByRole('listitem').filter({ hasText: /Night .*1 of 2/ });
  await expect(visit).toBeVisible();

  const rows = GUARD.rows.with(1, '#$......#');
  await page.goto(linkTo({ ...NIGHT_SHIFT, levels: [TWO_OF_A_KIND, { ...GUARD, rows }] }));
  await expect(page.getByRole('link', { name: /The guard/ })).toContainText(/24 s.*Revised/);
  await expect(page.getByRole('link', { name: /Two of a kind/ })).not.toContainText('Revised');
  await page.goto('./');
  await expect(visit).toHaveCount(1);
});

test('a shared replay says whose it is, and can be played unmarked', async ({ page }) => {
  await page.goto(`${linkTo(TWO_OF_A_KIND)}&moves=${ITS_SOLUTION}&name=Night+owl&hinted=1`);
  await expect(page.locator('.replay-banner')).toContainText(/Replay · Night owl · /);
  await expect(button(page, 'Hint')).toBeHidden();
  await button(page.locator('.replay-banner'), 'Play it yourself').click();
  await expect(page.locator('.replay-banner')).toBeHidden();
  await pressMoves(page, ITS_SOLUTION);
  await expect(heading(page, /^Escaped in/)).toBeVisible();
  await expect(button(page, 'Send my results').first()).toBeVisible();
  await expect(page.locator('.ending')).not.toContainText(/hint/i);
});

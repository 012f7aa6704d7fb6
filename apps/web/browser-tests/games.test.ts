import { PHONE } from '@critical-mass/harness/touch.ts';
import { button, expect, ITS_SOLUTION, linkTo, pressMoves, test, TWO_OF_A_KIND } from './testing/app.ts';

const clock = (page) => page.getByTestId('clock');
const cards = (page) => page.getByRole('region', { name: 'Games in progress' }).getByRole('listitem');
const goHome = (page) => page.getByRole('link', { name: 'Home' }).click();
const marks = (page) => page.getByRole('img', { name: 'With hints' });
const names = (page) => page.locator('.runs bdi');

async function open(page, address) {
  await page.goto(address);
  await expect(clock(page)).toHaveText('16:00:00', { timeout: 30_000 });
}

async function hint(page) {
  await button(page, 'Hint').click();
  await expect(page.locator('.nudge')).toBeVisible();
}

test('games of every kind of room are listed, and continued after midnight', async ({ page }) => {
  const pack = { title: 'Pair', levels: [5, 6].map((donuts) => ({ ...TWO_OF_A_KIND, rules: { donuts } })) };
  const places = {
    'Daily room · 21 Dec 2026': './#/daily',
    'Random room · Easy · Classic': './#/random?seed=5&difficulty=easy',
    Campaign: './#/campaign?room=special-delivery',
    '2/2 · Pair': `${linkTo(pack)}&room=2`,
    Linked: linkTo({ ...TWO_OF_A_KIND, title: 'Linked' }),
  };
  await page.clock.setFixedTime(new Date(2026, 11, 21, 23, 50));
  const times = {};
  for (const [source, address] of Object.entries(places)) {
    await open(page, address);
    await pressMoves(page, 'udlr');
    await expect(clock(page)).not.toHaveText('16:00:00');
    times[source] = await clock(page).textContent();
    await goHome(page);
  }
  await page.clock.setFixedTime(new Date(2026, 11, 22, 0, 10));
  await page.reload();
  for (const [source, time] of Object.entries(times)) {
    await cards(page).filter({ hasText: source }).click();
    await expect(clock(page)).toHaveText(time, { timeout: 30_000 });
    await page.goBack();
  }
});

test('a game is removed and brought back by keyboard, and another tab follows', async ({ page, context }) => {
  const home = await context.newPage();
  await home.goto('./');
  await open(page, linkTo(TWO_OF_A_KIND));
  await pressMoves(page, 'lr');
  await goHome(page);
  await expect(cards(home)).toHaveCount(1);
  await button(page, 'Remove the game: Two of a kind').press('Enter');
  await expect(cards(home)).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await cards(home).click();
  await expect(clock(home)).toHaveText('16:00:06');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a removal can be undone after a visit to another screen', async ({ page }) => {
    await open(page, linkTo({ ...TWO_OF_A_KIND, title: 'W'.repeat(200) }));
    await button(page, 'Up').tap();
    await goHome(page);
    await page.getByRole('button', { name: /^Remove the game/ }).tap();
    await page.getByRole('link', { name: 'Settings' }).tap();
    await page.goBack();
    await button(page, 'Undo').tap();
    await cards(page).tap();
    await expect(clock(page)).toHaveText('16:00:01');
  });
});

test('a second name on the same moves is a second entry', async ({ page }) => {
  await open(page, linkTo(TWO_OF_A_KIND));
  for (const name of ['Ann', 'Bob']) {
    await pressMoves(page, ITS_SOLUTION);
    await page.getByLabel('Your name').clear();
    await page.getByLabel('Your name').pressSequentially(name);
    await expect(page.locator('.runs [aria-current=true] bdi')).toHaveText(name);
    await button(page, 'Play again').click();
  }
  await page.goto('./#/fame');
  await expect(names(page)).toHaveText(['Ann', 'Bob']);
});

test('a hinted line keeps its mark through Play again, a reload and undo', async ({ page }) => {
  await open(page, linkTo(TWO_OF_A_KIND));
  await hint(page);
  await pressMoves(page, ITS_SOLUTION);
  await button(page, 'Play again').click();
  await page.reload();
  for (let count = 0; count < 2; count++) await button(page, 'Undo').click();
  await pressMoves(page, 'rll');
  await expect(names(page)).toHaveCount(2);
  await expect(marks(page)).toHaveCount(2);
});

test('a hint in a second tab marks the run in the first', async ({ page, context }) => {
  await open(page, linkTo(TWO_OF_A_KIND));
  const second = await context.newPage();
  await open(second, linkTo(TWO_OF_A_KIND));
  await hint(second);
  await second.close();
  await pressMoves(page, ITS_SOLUTION);
  await expect(marks(page)).toHaveCount(1);
});

test('taking over from a replay marks the escape, though only watching it does not', async ({ page }) => {
  await page.goto(`${linkTo(TWO_OF_A_KIND)}&moves=${ITS_SOLUTION}`);
  await expect(page.getByTestId('clock')).not.toHaveText('16:00:00');
  await open(page, linkTo(TWO_OF_A_KIND));
  await pressMoves(page, ITS_SOLUTION);
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(marks(page)).toHaveCount(0);

  await page.goto(`${linkTo(TWO_OF_A_KIND)}&moves=${ITS_SOLUTION.slice(0, 1)}`);
  await expect(page.getByTestId('clock')).not.toHaveText('16:00:00');
  await button(page, 'Take over from here').click();
  await pressMoves(page, ITS_SOLUTION.slice(1));
  await expect(marks(page)).not.toHaveCount(0);
});

test('a replay with spoilt moves names the place, and can be taken over', async ({ page }) => {
  await page.goto('./#/campaign?moves=rl%3Fu&room=two-of-a-kind');
  await expect(page.getByRole('alert')).toContainText(/"\?" is not a move.*position 3/);
  await button(page, 'Take over from here').click();
  await expect(page).toHaveURL(/#\/campaign\?room=two-of-a-kind$/);
  await expect(page.getByText('is not a move')).toHaveCount(0);
});

test('with storage full, neither a game nor a score is shown as kept until it is', async ({ page }) => {
  await page.addInitScript(() => {
    window.isFull = true;
    for (const [owner, name] of [
      [IDBObjectStore.prototype, 'put'],
      [Storage.prototype, 'setItem'],
    ]) {
      const write = owner[name];
      owner[name] = function (...values) {
        if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, values);
      };
    }
  });
  await open(page, linkTo(TWO_OF_A_KIND));
  await pressMoves(page, ITS_SOLUTION.slice(0, 2));
  await goHome(page);
  await expect(cards(page)).toContainText('Not saved');
  await cards(page).click();
  await expect(clock(page)).toHaveText('16:00:06');
  await pressMoves(page, ITS_SOLUTION.slice(2));
  await expect(page.locator('.runs .first')).toContainText('Not saved');
  // The app also retries by itself. With room any sooner, it could take the button away first.
  await page.evaluate(() => addEventListener('click', () => (window.isFull = false), { capture: true }));
  await button(page, 'Try again').click();
  await expect(page.locator('.runs .first')).not.toContainText('Not saved');
});

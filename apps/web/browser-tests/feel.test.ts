import {
  button,
  downloaded,
  expect,
  linkTo,
  paletteButton,
  pressMoves,
  test,
  TWO_OF_A_KIND,
} from './testing/app.ts';

/** What the two Jupiters reach, and what the right one does alone. */
const BOTH = ['.##....', '####...', '#####..', '####...', '.##....'];
const RIGHT = ['..#....', '.###...', '#####..', '.###...', '..#....'];

/** Opens the room one step before its blast, with the page's timers stopped. */
async function beforeBlast(page, moves) {
  await page.clock.install();
  await page.goto(linkTo(TWO_OF_A_KIND));
  await expect(page.getByTestId('announcer')).toContainText('Homer at');
  await pressMoves(page, moves);
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** The room as text, with # on each cell whose middle the path fills. */
const coverOf = (path) =>
  path.evaluate((element) =>
    [1, 2, 3, 4, 5].map((y) =>
      [1, 2, 3, 4, 5, 6, 7]
        .map((x) => (element.isPointInFill({ x: x - 0.5, y: y - 0.5 }) ? '#' : '.'))
        .join(''),
    ),
  );

/** The colour painted near the middle of a cell in the room's first 8 × 8. */
const colourAt = (page, x, y) =>
  page
    .locator('.board canvas')
    .first()
    .evaluate(
      (canvas, cell) => {
        const side = Number(canvas.parentElement.dataset.cell);
        return canvas
          .getContext('2d')
          .getImageData((cell.x - 0.5) * side, (cell.y - 0.5) * side, 1, 1)
          .data.join();
      },
      { x, y },
    );

const shakes = (page) => page.locator('.board').evaluate((board) => board.dataset.shakes);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      this.dataset.shakes = 'yes';
      return animate.apply(this, args);
    };
  }),
);

test('a blast burns exactly its cells, with a flash, debris, smoke and a shake', async ({ page }) => {
  await beforeBlast(page, 'lrurl');
  await pressMoves(page, 'r');
  await expect.poll(() => shakes(page)).toBe('yes');
  await page.clock.runFor(200);
  expect(await coverOf(page.locator('.fire .body'))).toEqual(BOTH);
  expect(await coverOf(page.locator('.flash path'))).toEqual(BOTH);
  await expect(page.locator('.shard')).toHaveCount(4);
  await page.clock.runFor(300);
  await expect(page.locator('.smoke')).toHaveCount(2);
  await page.clock.runFor(2000);
  await expect(page.locator('.explosion, .shard')).toHaveCount(0);
});

test('with reduced motion, a blast shows its cells and its scorch, and nothing moves', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await beforeBlast(page, 'lrurl');
  const clean = await colourAt(page, 3, 4);
  await pressMoves(page, 'r');
  await page.clock.runFor(200);
  expect(await coverOf(page.locator('.fire .body'))).toEqual(BOTH);
  await expect(page.locator('.fire')).toHaveCSS('opacity', '1');
  expect(await colourAt(page, 3, 4)).not.toBe(clean);
  await expect(page.locator('.flash, .glare, .shard, .cloud')).toHaveCount(0);
  expect(await shakes(page)).toBeUndefined();
});

test('scorch marks outlast a reload, and go with undo and restart', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  const floor = () => colourAt(page, 3, 4);
  const clean = await floor();
  await pressMoves(page, 'lrurlr');
  await expect.poll(floor).not.toBe(clean);
  const scorched = await floor();
  await page.reload();
  await expect.poll(floor).toBe(scorched);
  for (const [key, colour] of [
    ['z', clean],
    ['y', scorched],
    ['r', clean],
    ['z', scorched],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(floor).toBe(colour);
  }
});

test('the killing blast stays marked until it is taken back', async ({ page }) => {
  await beforeBlast(page, 'ludud');
  await pressMoves(page, 'u');
  await expect(page.getByRole('heading', { name: /killed/ })).toHaveText(
    'Homer was killed at 10 s by the marked blast of Jupiter.',
  );
  await page.clock.runFor(60_000);
  expect(await coverOf(page.locator('.killing-blast .edge'))).toEqual(RIGHT);
  await expect(page.locator('.killer .sprite')).toBeVisible();
  await button(page, 'Take it back').click();
  await expect(page.locator('.killing-blast, .killer')).toHaveCount(0);
});

test('chapters differ in their walls, in the list, in play and in a replay', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  const walls = [await colourAt(page, 1, 1)];
  for (const chapter of [0, 1]) {
    await page.goto('./#/campaign');
    const card = page.locator('.series').nth(chapter).getByRole('link').first();
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('canvas')).not.toHaveAttribute('width', '1');
    const pixels = await card
      .locator('canvas')
      .evaluate((canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.join(),
      );
    await card.click();
    const wall = await colourAt(page, 1, 1);
    expect(walls).not.toContain(wall);
    expect(pixels.includes(wall)).toBe(true);
    walls.push(wall);
    await page.goto(`${page.url()}&moves=ud`);
    await expect(button(page, 'Take over from here')).toBeVisible();
    expect(await colourAt(page, 1, 1)).toBe(wall);
  }
});

test('a new kind’s shape is chosen by picture, with the pointer or the keys, and is saved', async ({
  page,
}) => {
  await page.goto(linkTo(TWO_OF_A_KIND, 'edit'));
  await button(page, 'Details and rules').click();
  await page.getByRole('tab', { name: 'Kinds' }).click();
  await button(page, 'New kind').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Pluto');
  await page.getByRole('radio', { name: 'Moon' }).check();
  await button(page, 'Create').click();
  await expect(page.getByRole('radio', { name: 'Moon' })).toBeChecked();
  await page.getByRole('radio', { name: 'Moon' }).press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Comet' })).toBeChecked();
  expect(await paletteButton(page, 'Pluto').locator('.sprite').innerHTML()).toBe(
    await page.getByTitle('Comet').locator('.sprite').innerHTML(),
  );
  await button(page, 'Share').click();
  const file = await downloaded(page, () => button(page, 'JSON file').click());
  expect(JSON.parse(file.text).kinds.pluto.shape).toBe('comet');
});

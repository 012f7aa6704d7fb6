import { box, csv, openFile, saved } from './testing/desk.ts';
import { button, expect, expectAccessibleNow, openProgram, PHONE, readout, test } from './testing/program.ts';

const tick = (place, name) => place.getByRole('checkbox', { name, exact: true });

/** Notes the words and marks of the last picture that was drawn. */
function watchCanvas() {
  const pen = CanvasRenderingContext2D.prototype;
  const notes = {
    clearRect: () => (window.drawn = { words: [], marks: [] }),
    fillText: (text) => window.drawn.words.push(text),
    arc: (x, y, radius) => radius <= 4 && window.drawn.marks.push({ x, y }),
  };
  for (const [name, note] of Object.entries(notes)) {
    const draw = pen[name];
    pen[name] = function (...values) {
      note(...values);
      draw.apply(this, values);
    };
  }
}

async function plot(page, table) {
  await page.addInitScript(watchCanvas);
  await openProgram(page, 'plotter');
  await page.getByRole('radio', { name: 'A table' }).check();
  await box(page, 'Table').fill(table);
  const x = table.split(',')[0];
  await expect(page.getByRole('img', { name: `against ${x}.` })).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.drawn.words)).toContain(x);
  return page.evaluate(() => window.drawn);
}

for (const [table, order] of [
  ['Height,Weight\n172,70\n158,52\n191,95\n176,74', [1, 0, 3, 2]],
  ['Volts,Amps\n0,0\n10,3\n-10,1\n1,2', [2, 0, 3, 1]],
  ['Date,Open\n2026-03-01,5\n2026-01-05,7\n2026-02-01,6', [1, 2, 0]],
]) {
  test(`every point of ${table.split('\n')[0]} is drawn inside the picture, in its place`, async ({
    page,
  }) => {
    const { marks } = await plot(page, table);
    const { width } = await page.locator('canvas').boundingBox();
    const across = order.map((row) => marks[row]?.x);
    expect(marks).toHaveLength(order.length);
    expect(across).toEqual(across.toSorted((a, b) => a - b));
    expect([across[0] > 0, across.at(-1) < width, across.at(-1) - across[0] > width / 2]).toEqual([
      true,
      true,
      true,
    ]);
  });
}

test('two curves that are drawn as one line get a warning', async ({ page }) => {
  await plot(page, 'Time,Heat\n0,1\n1,2\n2,3\n\n\n0,5\n1,6\n2,7');
  await expect(page.getByText('In row 7, x starts over')).toBeVisible();
});

for (const [table, ticks] of [
  ['Year,Sales\n2020,1\n2021,2\n2022,4', ['2020', '2021', '2022']],
  ['Time,Sales\n20:03,1\n20:31,2\n21:14,4', ['20:15', '20:30', '20:45', '21:00']],
  ['Month,Sales\nNov,1\nDec,2\nJan,4', ['Nov', 'Dec', 'Jan']],
  ['Date,Sales\n2026-01-05,1\n2026-01-06,2\n2026-01-07,4', ['5 Jan 2026', '6 Jan 2026', '7 Jan 2026']],
]) {
  test(`the x axis reads ${ticks.join(', ')}`, async ({ page }) => {
    const { words } = await plot(page, table);
    expect(words.filter((word) => /^(20|21:|2,0|Nov|Dec|Jan|\d Jan)/.test(word))).toEqual(ticks);
  });
}

test('a point between gaps in a long line is drawn', async ({ page }) => {
  const rows = Array.from({ length: 60 }, (_, row) => `${row},${row},${row === 30 ? 7 : 'NA'}`);
  await plot(page, `t,a,b\n${rows.join('\n')}`);
  await page.getByLabel('Column for y').selectOption('b');
  await page.getByLabel('Leave out bad cells').check();
  await expect.poll(() => page.evaluate(() => window.drawn.marks.length)).toBe(1);
});

test('choices outlast a reload, and do not carry over to another table', async ({ page }) => {
  await plot(page, 't,a,b\n1,2,3\n2,4,9');
  await page.getByLabel('Column for y').selectOption('b');
  await page.reload();
  await expect(page.getByRole('img', { name: 'A plot of b against t.' })).toBeVisible();
  await openFile(page, 'Table', 'u,c,d\n1,2,3\n2,4,9');
  await expect(page.getByRole('img', { name: 'A plot of c; d against u.' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('“data.csv” is no longer open.')).toBeVisible();
  await box(page, 'Table').fill('v,e,f\n1,2,3\n2,4,9');
  await expect(page.getByRole('img', { name: 'A plot of e; f against v.' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a doubt opens the preview, where the decimal mark is set and a row is left out', async ({ page }) => {
    await openProgram(page, 'histogram');
    await expect(page.getByText('Header: row 1. Rows of data: 200.')).toBeVisible();
    await expect(page.getByLabel('Decimal mark')).toBeHidden();
    await box(page, 'Data').fill('Kwota\n1.200\n950\n2.300');
    await expect(page.getByText('“1.200” was read with decimals')).toBeVisible();
    await page.getByLabel('Decimal mark').selectOption('comma');
    await expect(page.locator('.read-cells .number')).toHaveText(['1200', '950', '2300']);
    await expect(readout(page, 'Median')).toHaveText('1200');
    await tick(page, 'Row 3').tap();
    await expect(readout(page, 'Median')).toHaveText('1750');
    await expect(page.getByText('Rows left out: 3 (950).')).toBeVisible();
    await expectAccessibleNow(page);
    await box(page, 'Data').fill('Kwota\n4.000\n1.200\n950\n2.300');
    await expect(page.getByText('Rows left out: 4 (950).')).toBeVisible();
    await expect(readout(page, 'Median')).toHaveText('2300');
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });
});

test('each matrix has its own header and columns, which follow it in a swap', async ({ page }) => {
  await openProgram(page, 'matrices');
  await box(page, 'Matrix A').fill(',0,1\n0,1.5,2\n1,4,5');
  await box(page, 'Matrix B').fill('0;1;2\n1;0;9\n0;2;9');
  const b = page.locator('.operands > *').last();
  await b.getByLabel('Header row').selectOption('1');
  await tick(b, 'Column 3').uncheck();
  await expect(page.getByText('Result: 2 × 2.')).toBeVisible();
  expect((await saved(page, 'Save CSV')).text).toBe(csv('1.5,4', '4,10'));
  await button(page, 'Swap A and B').click();
  expect((await saved(page, 'Save CSV')).text).toBe(csv('1.5,2', '8,10'));
});

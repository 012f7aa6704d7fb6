import { expect, test } from 'vitest';
import { USUAL } from '../../tables/table.ts';
import { plotFormulas, plotTable } from './answer.ts';
import { thinned } from './thin.ts';

const formulas = (source, from = '-5', to = '5') =>
  plotFormulas({ source, ends: { from, to }, language: 'en' });
const table = (source, more) =>
  plotTable(
    {
      source,
      options: USUAL,
      x: null,
      y: null,
      isSorted: false,
      names: { column: 'Column', rowCount: 'Row' },
      language: 'en',
      ...more,
    },
    () => {},
  );
const pairs = ({ points }) => points.map(({ x, y }) => [x, y]);

test.each([
  ['1/x', 1],
  ['tan x', 4],
])(
  '%s is drawn to the edge of the picture on both sides of each pole, and never across',
  async (formula, poles) => {
    const { series, y } = (await formulas(formula)).picture.plot;
    const branches = [[]];
    for (const point of series[0].points) {
      if (!Number.isNaN(point.y)) branches.at(-1).push(point.y);
      else if (branches.at(-1).length > 0) branches.push([]);
    }
    expect(branches).toHaveLength(poles + 1);
    for (const branch of branches)
      expect(branch).toEqual(branch.toSorted((a, b) => (formula === '1/x' ? b - a : a - b)));
    for (const branch of branches.slice(1)) expect(Math.abs(branch[0])).toBeGreaterThan(y.max);
    expect(y.max).toBeLessThan(20);
  },
);

test('a curve without poles is shown whole, and a flat one has room', async () => {
  expect((await formulas('e^x')).picture.plot.y.max).toBeGreaterThan(Math.exp(5));
  expect((await formulas('sin^2 x + cos^2 x')).picture.plot.y).toMatchObject({
    min: expect.closeTo(0.5),
    max: expect.closeTo(1.5),
  });
});

test('a bad line is named, the others are drawn, and a formula stays text in the file', async () => {
  const { faults, picture } = await formulas('-x\nx +\nsqrt(-1 - x^2)', '0', '12');
  expect(faults).toMatchObject([
    { line: 2, code: 'missingValue' },
    { line: 3, code: 'nowhere' },
  ]);
  expect((await picture.csv.text()).split('\r\n').slice(0, 3)).toEqual(["x,'-x", '0,0', '0.01,-0.01']);
});

test('the first column is x and the others are lines, named by the header', async () => {
  const { series, x } = (await table('t;in;out\n2;1,5;7\n1;2,5;')).picture.plot;
  expect([x.label, ...series.map(({ label }) => label)]).toEqual(['t', 'in', 'out']);
  expect(series.map(pairs)).toEqual([
    [
      [2, 1.5],
      [1, 2.5],
    ],
    [
      [2, 7],
      [1, NaN],
    ],
  ]);
});

test('the columns can be chosen and sorted, and a lone one is plotted against its rows', async () => {
  expect(
    (await table('1 9 5\n2 8 6', { x: 1, y: 2, isSorted: true })).picture.plot.series.map(pairs),
  ).toEqual([
    [
      [8, 6],
      [9, 5],
    ],
  ]);
  const { picture, notes } = await table('day;dose\n2026-01-05;3\n2026-01-06;4');
  expect([pairs(picture.plot.series[0]), notes.at(-1)]).toEqual([
    [
      [1, 3],
      [2, 4],
    ],
    { code: 'textColumn', text: 'day' },
  ]);
  expect((await table('1 '.repeat(15))).choice.unshown).toBe(2);
});

test('a bad cell is refused, or is a gap and not a zero', async () => {
  const source = 'x,y\n1,2\n2,n/a\n3,4';
  expect((await table(source)).problem).toEqual({ code: 'badCell', row: 3, column: 2, text: 'n/a' });
  const { picture } = await table(source, { options: { ...USUAL, skipsBad: true } });
  expect(pairs(picture.plot.series[0])).toEqual([
    [1, 2],
    [2, NaN],
    [3, 4],
  ]);
});

test('thinning keeps the ends, a spike and a gap, in order', () => {
  const points = Array.from({ length: 100_000 }, (_, x) => ({
    x,
    y: { 777: 50, 55_555: NaN }[x] ?? Math.sin(x),
  }));
  const kept = thinned(points.length, (index) => points[index]).map(({ x }) => x);
  expect(kept.length).toBeLessThan(7000);
  expect(kept).toEqual(expect.arrayContaining([0, 777, 55_555, 99_999]));
  expect(kept).toEqual(kept.toSorted((a, b) => a - b));
});

import { expect, test } from 'vitest';
import { datasetsOf } from '../../chart/settings.ts';
import { plotFormulas, plotTable } from './answer.ts';
import { OPTIONS } from './options.ts';
import { thinned } from './thin.ts';

const formulas = (source, from = '-5', to = '5') =>
  plotFormulas({ source, ends: { from, to }, language: 'en' });
const table = (source, options, language = 'en') =>
  plotTable(
    { source, options: { ...OPTIONS, ...options }, names: { column: 'Column', rowCount: 'Row' }, language },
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
  expect(pairs((await table('dose\n3\n4')).picture.plot.series[0]).flat()).toEqual([1, 3, 2, 4]);
  expect((await table('1 '.repeat(15))).choice.unshown).toBe(2);
});

test('a bad cell is refused, or is a gap and not a zero', async () => {
  const source = 'x,y\n1,2\n2,n/a\n3,4';
  expect((await table(source)).problem).toEqual({ code: 'badCell', row: 3, column: 2, text: 'n/a' });
  const { picture } = await table(source, { skipsBad: true });
  expect(pairs(picture.plot.series[0])).toEqual([
    [1, 2],
    [2, NaN],
    [3, 4],
  ]);
});

const moments = async (cells, ...more) => {
  const { plot } = (await table(`When;Open;High\n${cells.map((cell) => `${cell};1;2`).join('\n')}`, ...more))
    .picture;
  expect([plot.x.label, plot.series.length]).toEqual(['When', 2]);
  return plot.series[0].points.map(({ x }) => new Date(x).toISOString().slice(0, 19));
};

test.each([
  ['2026-01-05', '2026-02-13'],
  ['20260105', '20260213'],
  ['2026/1/5', '2026/2/13'],
  ['05.01.2026', '13.02.2026'],
  ['5/1/26', '13/2/26'],
  ['1/5/2026', '2/13/2026'],
  ['5-Jan-26', '13-Feb-26'],
  ['Jan 5, 2026', 'Feb 13, 2026'],
  ['5 January 2026', '13 February 2026'],
  ['5 stycznia 2026', '13 lutego 2026'],
])('%s and %s are dates along x', async (...cells) => {
  expect(await moments(cells)).toEqual(['2026-01-05T00:00:00', '2026-02-13T00:00:00']);
});

test.each([
  [
    ['2026-01', '2026-03'],
    ['2026-01-01T00:00:00', '2026-03-01T00:00:00'],
  ],
  [
    ['12.2019', '01.2020'],
    ['2019-12-01T00:00:00', '2020-01-01T00:00:00'],
  ],
  [
    ['Jan 2026', 'Mar 2026'],
    ['2026-01-01T00:00:00', '2026-03-01T00:00:00'],
  ],
  [
    ['23:30', '0:15:20'],
    ['1970-01-01T23:30:00', '1970-01-02T00:15:20'],
  ],
  [
    ['1/13/2026 12:05 AM', '1/13/2026 1:05 PM'],
    ['2026-01-13T00:05:00', '2026-01-13T13:05:00'],
  ],
  [
    ['2026-03-29T01:30+01:00', '2026-03-29T03:30+02:00'],
    ['2026-03-29T01:30:00', '2026-03-29T02:30:00'],
  ],
])('%j keep their distance in time', async (cells, expected) => {
  expect(await moments(cells)).toEqual(expected);
});

test('months with a dot are saved as written, and numbers that only look like them stay numbers', async () => {
  const pictureOf = async (...cells) => (await table(`x,y\n${cells.join(',1\n')},2`)).picture;
  expect(await (await pictureOf('12.2019', '01.2020')).csv.text()).toBe('x,y\r\n12.2019,1\r\n01.2020,2\r\n');
  for (const cells of [
    [1.2, 2.2],
    [1.2011, 1.2012],
    [12.2026, 13.2026],
    [1.20261, 2.2026],
  ])
    expect(pairs((await pictureOf(...cells)).plot.series[0]).map(([x]) => x)).toEqual(cells);
});

test.each([
  [['30.12', '31.12', '01.01'], true],
  [['2026.10', '2026.12', '2027.01'], true],
  [['202611', '202612', '202701'], true],
  [['101', '102', '201'], false],
  [['1.01', '1.02', '1.03'], false],
  [['2026.1', '2026.5', '2027.1'], false],
  [['30.12.2026', '01.01.2027'], false],
])('whether %j is said to look like dates is %s', async (cells, expected) => {
  expect(Boolean((await table(`x,y\n${cells.join(',1\n')},2`)).mayBeDates)).toBe(expected);
});

test.each([
  ['gnuplot’s blocks', '# x y\n0 1\n1 2\n2 3\n\n\n0 5\n1 6\n2 7', 7],
  ['a column of names', 'run,t,v\na,1,1\na,2,2\na,3,3\nb,1,4\nb,2,5\nb,3,6\nc,1,7\nc,2,8\nc,3,9', 5],
  ['falling x', 'x,y\n9,1\n8,2\n7,3\n10,4\n9,5\n8,6', 5],
  ['months', `day,y\n${'2026-01,1\n2026-02,2\n2026-03,3\n'.repeat(2)}`, 5],
  ['one curve', 'x,y\n1,1\n2,2\n2,3\n3,4\n4,5\n5,6', undefined],
  ['a sweep', 'x,y\n0,0\n1,1\n2,2\n1,3\n0,4\n1,5\n2,6', undefined],
  ['a closed shape', 'x,y\n0,0\n1,2\n2,0\n0,0', undefined],
  ['a scatter', 'Height,Weight\n172,70\n158,52\n191,95\n176,74', undefined],
])('the row in which x starts over, if any, is found in %s', async (_, source, row) => {
  for (const isSorted of [false, true]) {
    const { picture, restartRow } = await table(source, { isSorted });
    expect([picture.plot.series.length, restartRow]).toEqual([1, row]);
  }
});

test('dates that read both ways say so, and follow the choice', async () => {
  const cells = ['01/02/2026', '01/03/2026'];
  expect((await table(`d,y\n${cells.join(',1\n')},2`)).dates).toBe('monthFirst');
  expect((await moments(cells))[1]).toBe('2026-01-03T00:00:00');
  expect((await moments(cells, { dates: 'dayFirst' }))[1]).toBe('2026-03-01T00:00:00');
  expect((await moments(cells, {}, 'pl'))[1]).toBe('2026-03-01T00:00:00');
});

test('a date that is none is named, and the file keeps dates as they were written', async () => {
  const source = 'day,y\n2026-01-30,1\n2026-02-30,2\n2026-03-30,3';
  expect((await table(source)).problem).toEqual({ code: 'badDate', row: 3, column: 1, text: '2026-02-30' });
  expect(await (await table(source, { skipsBad: true })).picture.csv.text()).toBe(
    'day,y\r\n2026-01-30,1\r\n2026-03-30,3\r\n',
  );
});

test.each([
  ['Month,In,Out\nNov,1,2\nDec,3,4\nJan,5,6', {}, ['Nov', 'Dec', 'Jan']],
  ['Miesiąc;a;b\nstyczeń;1;2\nluty;3;4', {}, ['styczeń', 'luty']],
  ['Quarter,a,b\nQ1 2026,1,2\nQ2 2026,3,4', {}, ['Q1 2026', 'Q2 2026']],
  ['Room,dose\nHall,1\nLab,3', {}, ['Hall', 'Lab']],
  ['Room,t,dose\nHall,1,2\nLab,3,4', {}, undefined],
  ['Room,t,dose\nHall,1,2\nLab,3,4', { x: 0 }, ['Hall', 'Lab']],
])('%j with %j has the names %j along x', async (source, options, names) => {
  expect((await table(source, options)).picture.plot.x.names).toEqual(names);
});

test('a column that is mostly NA can be chosen', async () => {
  const source = `t,dose\n${'1,NA\n'.repeat(20)}2,5`;
  const { series } = (await table(source, { y: 1, skipsBad: true })).picture.plot;
  expect([series[0].label, pairs(series[0]).at(-1)]).toEqual(['dose', [2, 5]]);
});

test('long names are whole in the file, and told apart in the picture', async () => {
  const names = ['inlet', 'outlet'].map(
    (end) => `Temperature of the coolant in the primary loop at the ${end}`,
  );
  const { csv, plot } = (await table(`t,${names.join()}\n1,2,3`)).picture;
  expect((await csv.text()).split('\r\n')[0]).toBe(`t,${names.join()}`);
  expect(datasetsOf(plot.series, 'light').map(({ label }) => label)).toEqual([
    'Temperature of…inlet',
    'Temperature of…outlet',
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

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL } from '../../tables/table.ts';
import { binsOf } from './bins.ts';
import { answerTo } from './sample.ts';

const sorted = (values) => new Float64Array(values).sort();
const read = (source, column = null, options = {}) =>
  answerTo({ source, options: { ...USUAL, column, ...options } }, () => {});

test('the counts add up, each bin holds what its edges say, and the largest value is in the last', () => {
  const value = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10),
    fc.nat(5).map((steps) => 1 + steps * Number.EPSILON),
  );
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), fc.integer({ min: 1, max: 60 }), (values, count) => {
      const bins = binsOf(sorted(values), count);
      expect(bins.reduce((sum, bin) => sum + bin.count, 0)).toBe(values.length);
      expect(bins.at(-1).to).toBe(sorted(values).at(-1));
      expect(bins.at(-1).count).toBeGreaterThan(0);
      expect(bins).toHaveLength(new Set(values).size > 1 ? count : 1);
      for (const bin of bins)
        expect(bin.count).toBe(
          values.filter((x) => x >= bin.from && (x < bin.to || bin === bins.at(-1))).length,
        );
    }),
    { numRuns: 500 },
  );
});

test('a value on an edge is in the bin above it, as a person would count', () => {
  const tenths = Array.from({ length: 11 }, (_, index) => (index - 3) / 10);
  expect(binsOf(sorted(tenths), 10).map(({ from, count }) => [from, count])).toEqual(
    tenths.slice(0, 10).map((from, index) => [from, index === 9 ? 2 : 1]),
  );
});

test('a table gives its first real column, with its figures', async () => {
  const table = 'no;room;dose;heat\n1;A;2;20\n2;B;9;21\n3;C;4;22';
  expect(await read(table)).toMatchObject({
    column: 2,
    isGuess: true,
    value: {
      sorted: sorted([2, 4, 9]),
      mean: 5,
      median: 4,
      deviation: Math.sqrt(13),
      notes: [{ code: 'textColumn', text: 'room' }],
    },
  });
  expect((await read(table, 3)).value.mean).toBe(21);
  expect((await read('1e308\n1e308\n-1e308\n-1e308')).value).toMatchObject({ mean: 0, median: 0 });
});

test('loose numbers are one sample', async () => {
  for (const text of [
    '4 1 3 2 5',
    '4, 1, 3\n2, 5',
    '[4, 1, 3, 2, 5]',
    '4, 1,\n3, 2,\n5',
    'array([4., 1., 3., 2., 5.])',
  ])
    expect((await read(text)).value.sorted).toEqual(sorted([1, 2, 3, 4, 5]));
});

test('a bad cell is refused, or counted when the person asks to leave it out', async () => {
  expect((await read('dose\n1\nx\n3\n?')).problem).toEqual({ code: 'badCell', row: 3, column: 1, text: 'x' });
  expect((await read('1 2 x 4')).problem).toEqual({ code: 'badCell', row: 1, column: 3, text: 'x' });
  const { value } = await read('dose\n1\nx\n3\n?', null, { skipsBad: true });
  expect([value.sorted, value.notes.at(-1)]).toEqual([
    sorted([1, 3]),
    { code: 'skipped', count: 2, row: 3, column: 1 },
  ]);
});

test.each([
  ['normal', 0, 1],
  ['uniform', 0.5, Math.sqrt(1 / 12)],
  ['exponential', 1, 1],
  ['dice', 7, Math.sqrt(35 / 6)],
])(
  'generated %s data has its mean and deviation, and follows its seed',
  async (distribution, mean, deviation) => {
    const made = async (seed) => (await answerTo({ distribution, count: 40_000, seed }, () => {})).value;
    expect(await made(1)).toMatchObject({
      mean: expect.closeTo(mean, 1),
      deviation: expect.closeTo(deviation, 1),
    });
    expect((await made(1)).mean).toBe((await made(1)).mean);
    expect((await made(2)).mean).not.toBe((await made(1)).mean);
  },
);

test('empty cells at the end of a column are pointed out', async () => {
  expect((await read('Name,Score\nA,6\nB,7\nC,\nD,')).value.notes).toContainEqual({
    code: 'shortColumn',
    row: 4,
    column: 2,
  });
});

test('rows that sum up are not counted', async () => {
  const scores = 'Name,Score\nA,60\nB,70\nC,80\nD,90\nAverage,75\nMedian,75\nMin,60\nMax,90';
  expect((await read(scores)).value.sorted).toEqual(sorted([60, 70, 80, 90]));
});

test.each(['Name,Score\nTotal,12\nA,5\nB,7', '0    5.0\n1    7.0\nName: w, dtype: float64'])(
  '%j has two values',
  async (text) => {
    expect((await read(text)).value.sorted).toEqual(sorted([5, 7]));
  },
);

test('a column that is mostly NA can be counted', async () => {
  const table = `mass,dose\n${'7,NA\n'.repeat(20)}8,2\n9,3`;
  expect((await read(table)).columns.map(({ name }) => name)).toEqual(['mass', 'dose']);
  expect((await read(table, 1)).problem).toMatchObject({ code: 'badCell', row: 2, text: 'NA' });
  expect((await read(table, 1, { skipsBad: true })).value.sorted).toEqual(sorted([2, 3]));
});

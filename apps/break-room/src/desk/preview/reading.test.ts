import { expect, test } from 'vitest';
import { readTable } from '../../tables/read.ts';
import { USUAL } from '../../tables/table.ts';

const read = (text, options) => readTable(text, 'pairs', { ...USUAL, ...options });
const names = (...request) => read(...request).value.columns.map(({ name }) => name);
const rowsOut = ({ preview }) => preview.rows.filter(({ isOut }) => isOut).map(({ cells }) => cells[0]);
const doubts = ({ preview }) => preview.doubts.map(({ code, row }) => [code, row]);

test('the preview has the header, what was left out, and each cell as it was read', () => {
  expect(read('Title\n\nt;dose\ns;mSv\n1;1.200\n;\n3;4,5\nRazem;6').preview).toEqual({
    header: 3,
    counts: { used: 2, out: 3 },
    doubts: [],
    rows: [
      { number: 1, isOut: true, cells: ['Title'] },
      { number: 3, isOut: false, cells: ['t', 'dose'] },
      { number: 4, isOut: true, cells: ['s', 'mSv'] },
      { number: 5, isOut: false, cells: [1, 1200] },
      { number: 7, isOut: false, cells: [3, 4.5] },
      { number: 8, isOut: true, cells: ['Razem', '6'] },
    ],
  });
});

test.each([
  ['Time (h),10mg,20mg\n0,1,2\n1,3,4', ['Time (h)', '10mg', '20mg']],
  ['Sample,0h,24h\nA,1,2\nB,3,4', ['Sample', '0h', '24h']],
  ['# gnuplot\n# x y\n1 2\n3 4', ['x', 'y']],
  ['# my data\n#x y\n1 2\n3 4', ['x', 'y']],
  ['# run 7\n# x y z\n1\t2\t3\n4\t5\t6', ['x', 'y', 'z']],
  ['# x,y\n1,2\n3,4', ['x', 'y']],
  ['#,Score\n1,2\n2,4', ['#', 'Score']],
  ['# of cats,Price\n1,2\n3,4', ['# of cats', 'Price']],
  [',a\n0,10\n1,20\n2,60', ['', 'a']],
  [',Title\n1,10\n2,20', ['', '']],
  [',0,1\n0,1.5,2\n1,4,5', ['', '0', '1']],
])('%j names its columns', (text, expected) => {
  expect(names(text)).toEqual(expected);
  expect(doubts(read(text))).toEqual([]);
});

test.each([
  ['Average,6\nMedian,6\nMin,5\nMax,7', ['Average', 'Median', 'Min', 'Max'], []],
  ['Min,5\nMax,7', ['Min', 'Max'], []],
  ['Std. dev.,1\nCount,2', ['Std. dev.', 'Count'], []],
  ['Average score,6\nMax score,7', ['Average score', 'Max score'], []],
  ['Średnia,6\nMaks.,7', ['Średnia', 'Maks.'], []],
  ['Suma końcowa,12\nOdch. std.,1', ['Suma końcowa', 'Odch. std.'], []],
  ['All,12', ['All'], []],
  ['All Saints,12', [], []],
  ['ALL,12', [], []],
  ['ALL,12\nAMD,8', [], []],
  ['All,12\nEve,8', [], []],
  ['Class total,12\nEve,8', [], [['mayBeSummary', 4]]],
  [',12', [], [['mayBeSummary', 4]]],
  ['Max,7\nEve,8', [], []],
  ['Max,7', [], [['mayBeSummary', 4]]],
  ['Max,7\nTotal,19', ['Total'], [['mayBeSummary', 4]]],
  ['Average,6\nPass rate,1', ['Average'], [['mayBeSummary', 5]]],
  ['# second class\nEve,8', ['# second class'], []],
])('after two scores, %j leaves out %j', (tail, out, doubted) => {
  const reading = read(`Name,Score\nAnn,5\nBob,7\n${tail}`);
  expect([rowsOut(reading), doubts(reading)]).toEqual([out, doubted]);
});

test.each([
  ['Kwota\n1.200\n950\n2.300', ['mayBeThousands', 2], { format: 'comma' }, [1200, 950, 2300]],
  ['a;b\n1;2;3\n4;5;6', ['shortHeader', 1], { header: 1 }, [1, 2, 3, 4, 5, 6]],
  ['Name,2024\nA,5\nB,7', ['mayBeHeader', 1], { header: 1 }, [NaN, 5, NaN, 7]],
  ['0;1\n5;6\n7;8', ['mayBeHeader', 1], { header: 1 }, [5, 6, 7, 8]],
  ['2000;2001\n1;2', ['mayBeData', 1], { header: 0 }, [2000, 2001, 1, 2]],
  ['Amount\n1,20,000\n90,000', ['commasSplit', 2], { format: 'split' }, [1, 20, 0, 90, 0]],
  ['<0.5\n1\n2', ['mayBeData', 1], { header: 1 }, [1, 2]],
  ['1,5\n2,25', ['commasSplit', 1], { format: 'comma' }, [1.5, 2.25]],
  ['A;1\nB;2\nMax;2', ['mayBeSummary', 3], { rowsOut: { 3: true } }, [NaN, 1, NaN, 2]],
])('%j is in doubt until it is answered', (text, doubt, answer, cells) => {
  expect(doubts(read(text))).toEqual([doubt]);
  expect([doubts(read(text, answer)), read(text, answer).value.cells]).toEqual([[], cells]);
});

test('each subtotal is in doubt in its turn', () => {
  const text = 'Item,v\nA,10\nB,20\nQ1 total,30\nC,5\nD,7\nQ2 total,12\nGrand Total,42';
  const doubted = (rowsOut) => doubts(read(text, { rowsOut })).map(([, row]) => row);
  expect([{}, { 7: true }, { 4: true }, { 4: true, 7: true }].map(doubted)).toEqual([[4], [4], [7], []]);
});

test('a short header, once chosen, leaves the row labels unnamed', () => {
  expect(names('"a" "b"\n"1" 5 6\n"2" 7 8', { header: 1 })).toEqual(['', 'a', 'b']);
  expect(names('a b\n9 5 6\n2 7 8', { header: 1 })).toEqual(['a', 'b', '']);
});

test('every guess can be overruled', () => {
  expect(read('Site;2024;2025\nA;1;2\nB;3;4', { header: 0 }).value.rows).toEqual([1, 2, 3]);
  expect(read('x;y\n1;2\nTotal;2', { rowsOut: { 3: false } }).value.rows).toEqual([2, 3]);
  expect(names('x;y\ns;m\n1;2', { header: 2 })).toEqual(['s', 'm']);
  expect(read('a\tb\n1\t1,234').problem.code).toBe('decimalOrThousands');
  expect(names('a\tb\n1\t1,234', { columnsOut: { 1: true } })).toEqual(['a']);
});

test('a row at fault is in the preview however far down it is, and can be left out', () => {
  const text = `x;y\n${'1;2\n'.repeat(500)}1;2;3\n${'1;2\n'.repeat(500)}`;
  const { problem, preview } = read(text);
  expect(problem).toMatchObject({ code: 'longRow', row: 502 });
  expect(preview.rows.map(({ number }) => number).slice(99, 102)).toEqual([100, 502, 993]);
  expect(read(text, { rowsOut: { 502: true } }).value.rows).toHaveLength(1000);
  expect(read(text, { columnsOut: { 2: true } }).value.rows).toHaveLength(1001);
});

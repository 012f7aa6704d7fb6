import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../desk/csv.ts';
import { readCell } from './cell.ts';
import { BadCells, numericColumns } from './columns.ts';
import { readTable } from './read.ts';
import { USUAL } from './table.ts';

/** The numeric columns, or the problem. */
function columnsOf(text, shape = 'pairs', options = {}) {
  const read = readTable(text, shape, { ...USUAL, ...options });
  if (read.problem) return read.problem;
  const bad = new BadCells(read.value);
  const columns = numericColumns(read.value).map((column) =>
    Array.from({ length: bad.heightOf(column) }, (_, row) => bad.read(row, column)),
  );
  return bad.verdict(false).problem ?? columns;
}

const CLEAN = [
  [1, 2, 3],
  [1.5, -2.25, 1234.5],
];

test.each([
  ['clean', '1,1.5\n2,-2.25\n3,1234.5'],
  [
    'Polish Excel',
    '\ufeffPomiary, marzec 2026;\r\n;\r\nczas;dawka\r\n1;1,5\r\n2;-2,25\r\n;\r\n3;1\u00a0234,5\r\n;\r\n',
  ],
  [
    'English Excel',
    '"Doses, March",\r\ntime,dose\r\n1,1.50\r\n2,(2.25)\r\n3,"1,234.50"\r\nTotal,"1,233.75"\r\n',
  ],
  ['German Excel', 'sep=;\nZeit;Preis\n1;1,50 €\n2;-2,25 €\n3;1.234,50 €'],
  ['pasted cells', 't\tdose\n1\t1,5\n2\t−2,25\n3\t1234,5\n'],
  ['quoted decimal commas', '"t","dose"\r"1","1,5"\r"2","-2,25"\r"3","1234,5"'],
  ['aligned by spaces', '# run 7 of 9\n  t    dose\n  1     1,5\n  2   -2,25\n  3  1234,5  \n'],
  ['typed', 'x, y\n1, 1.5\n2, -2.25\n3, 1.2345e3'],
  ['away from the corner', ';;\n;Title;\n;t;dose\n;1;1,5\n;2;-2,25\n;3;1234,5'],
  [
    'with labels, units and a remark',
    'Operator,B\nroom,t,dose\n,s,mSv\n"Hall, east",1,1.5\nRoom 2,2,-2.25\n"two\nlines",3,1234.5',
  ],
  ['with figures above the header', 'Samples;3\n\nt;dose\n1;1,5\n2;-2,25\n3;1234,5'],
  ['under years', 'Site;2024;2025\nA;1;1,5\nB;2;-2,25\nC;3;1234,5'],
  ['fenced, with bars', '```text\nt|dose\n1|1.5\n2|-2.25\n3|1234.5\n```'],
  ['accounts, with wide digits', '1;１,５\n2;2,25-\n3;1.234,5'],
  ['JSON', '[\n  [1, 1.5],\n  [2, -2.25],\n  [3, 1234.5]\n]'],
  ['points', '(1,1.5)\n(2,-2.25)\n(3,1234.5)'],
  ['Python', '[(1, 1.5), (2, -2.25), (3, 1234.5)]'],
  ['Polish points', '(1; 1,5) (2; -2,25) (3; 1234,5)'],
  ['brackets with decimal commas', '[1 1,5; 2 -2,25; 3 1234,5]'],
  ['with a total in the second column', 'Lp;Kto;Ile\n1;A;1,5\n2;B;-2,25\n3;C;1234,5\n;Razem;1233,75'],
  ['with a longer name for its total', 'A,1,1.5\nTotal Recall,2,-2.25\nC,3,1234.5\nTotal sales,6,1233.75'],
  ['MATLAB', '[1 1.5; 2 -2.25; 3 1234.5]'],
  ['NumPy', '[[ 1.  1.5]\n [ 2. -2.25]\n [ 3.  1234.5]]'],
])('a table saved as %s gives the clean result', (_, text) => {
  for (const shape of ['list', 'pairs', 'matrix'])
    for (const saved of [text, text.replace(/\r?\n/g, '\r\n')])
      expect(columnsOf(saved, shape)).toEqual(CLEAN);
});

test('any numbers survive any way of saving them', () => {
  const value = fc.integer({ min: -999_999, max: 999_999 }).map((hundredths) => hundredths / 100);
  const rows = fc
    .integer({ min: 2, max: 4 })
    .chain((width) => fc.array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 1 }));
  const style = fc.constantFrom([',', '.'], [';', ','], [';', '.'], ['\t', ','], ['\t', '.'], [',', ',']);
  fc.assert(
    fc.property(
      rows,
      style,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
      (numbers, [separator, mark], end, [hasBom, hasTitle, hasHeader, hasGaps]) => {
        const written = (number) => (separator === mark ? `"${number}"` : `${number}`).replace('.', mark);
        const blank = separator.repeat(numbers[0].length - 1);
        const lines = [
          ...(hasTitle ? [`Results of 2026${blank}`] : []),
          ...(hasHeader ? [numbers[0].map((_, column) => `dose ${column}`).join(separator)] : []),
          ...numbers.flatMap((row) => [row.map(written).join(separator), ...(hasGaps ? [blank, ''] : [])]),
        ];
        const expected = numbers[0].map((_, column) => numbers.map((row) => row[column]));
        expect(columnsOf((hasBom ? '\ufeff' : '') + lines.join(end))).toEqual(expected);
      },
    ),
    { numRuns: 400 },
  );
});

test.each([
  ['dose\n1,5\n2,25', [[1.5, 2.25]]],
  ['Dose, mSv\n1,5\n2\n2,25', [[1.5, 2, 2.25]]],
  ['1,05\n2,25', [[1.05, 2.25]]],
  ['Results\nPM2.5\n1\n2', [[1, 2]]],
  ['Operator;B\n\nroom;dose\nA;1\nB;2', [[1, 2]]],
  ['"dose"\r\n"1,5"\r\n\r\n"2"\r\n', [[1.5, 2]]],
  ['pay\n1 200\n13 400', [[1200, 13400]]],
  ['12 %\n7,5 %', [[0.12, 0.075]]],
  [
    'a,b\n1,5\n2,25',
    [
      [1, 2],
      [5, 25],
    ],
  ],
  ['100 200 300', [[100], [200], [300]]],
  ['1,2,3', [[1], [2], [3]]],
  ['a\tb\n1,234\t0.5', [[1234], [0.5]]],
  [
    'a;b\n1.234;1,234\n2,5;7',
    [
      [1234, 2.5],
      [1.234, 7],
    ],
  ],
  ['a;b\n1;2\n3;', [[1, 3], [2]]],
])('the rest of the table settles %j', (text, expected) => {
  expect(columnsOf(text, 'list')).toEqual(expected);
});

test('what nothing settles is refused with its cause, and a chosen format settles it', () => {
  expect(columnsOf('1,5\n2,25', 'list')).toEqual({ code: 'oneOrTwo', row: 1, text: '1,5' });
  expect(columnsOf('1,5\n2,25', 'list', { format: 'comma' })).toEqual([[1.5, 2.25]]);
  expect(columnsOf('1,5\n2,25', 'list', { format: 'split' })).toEqual([
    [1, 2],
    [5, 25],
  ]);
  expect(columnsOf('1\t7\n2\t1,234')).toEqual({
    code: 'decimalOrThousands',
    row: 2,
    column: 2,
    text: '1,234',
  });
  expect(columnsOf('1\t7\n2\t1,234', 'pairs', { format: 'point' })[1]).toEqual([7, 1234]);
  expect(columnsOf('10;20\n1;2', 'pairs', { header: 1 })).toEqual([[1], [2]]);
});

test.each([
  ['x;y\n\n1;2\n3;four\n5;6', { code: 'badCell', row: 4, column: 2, text: 'four' }],
  ['1;2\nabc;def\n3;4', { code: 'badCell', row: 2, column: 1, text: 'abc' }],
  ['one;2\n3;4\n5;6', { code: 'badCell', row: 1, column: 1, text: 'one' }],
  ['1O\n2\n3', { code: 'badCell', row: 1, column: 1, text: '1O' }],
  ['dose\n#DIV/0!\n2\n3', { code: 'badCell', row: 2, column: 1, text: '#DIV/0!' }],
  ['dose\n1,5\n2,5\n3,x\n4,5', { code: 'badCell', row: 4, column: 1, text: '3,x' }],
  ['dose\nabout 1.5\n2\n3', { code: 'badCell', row: 2, column: 1, text: 'about 1.5' }],
  ['room,dose\nA,none yet\nB,2\nC,3', { code: 'badCell', row: 2, column: 2, text: 'none yet' }],
  ['room,dose\nA,\nB,\nC,3', { code: 'emptyCell', row: 2, column: 2 }],
  ['1\n1e999\n3', { code: 'badCell', row: 2, column: 1, text: '1e999' }],
  ['x,y\n1,\n3,4', { code: 'emptyCell', row: 2, column: 2 }],
  ['x,y\n1,2\n3,4,5\n6,7', { code: 'longRow', row: 3, cells: 3, width: 2 }],
  ['x,y\n1,5,2,5\n3,5,4,5', { code: 'longRow', row: 2, cells: 4, width: 2 }],
  ['a,1\nb,2,5\nc,3\nd,4', { code: 'longRow', row: 2, cells: 3, width: 2 }],
  ['x,y\n1,2\n3,"4\n5,6', { code: 'openQuote', row: 3 }],
  ['Heights\n170,165,180,175', { code: 'oneOrTwo', row: 2, text: '170,165,180,175' }],
  ['110\n120 135\n150 170', { code: 'oneOrTwo', row: 2, text: '120 135' }],
  ['Score\nabsent\n7\n8', { code: 'badCell', row: 2, column: 1, text: 'absent' }],
  ['only\nwords', { code: 'noNumbers' }],
  [' \n', { code: 'noNumbers' }],
])('%j is refused at its place', (text, problem) => {
  expect(columnsOf(text, 'list')).toEqual(problem);
});

test.each([
  '',
  '-',
  '0x10',
  '1e',
  '1.2.3',
  '1,23,4',
  '2026-12-25',
  '25.12.2026',
  '12:30',
  '1/2',
  'Infinity',
  '--1',
  '(-1)',
  '1 2',
  '$',
])('%j is no number', (cell) => {
  expect(readCell(cell, null)).toBeNull();
});

test('a saved table opens again with the same numbers, in both languages', async () => {
  const value = fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(value, value), { minLength: 1 }),
      fc.constantFrom('en', 'pl'),
      async (rows, language) => {
        expect(columnsOf(await csvOf([['x', 'y'], ...rows], language).text())).toEqual(
          [0, 1].map((column) => rows.map((row) => row[column])),
        );
      },
    ),
  );
});

test('a cell reads the same bare as with a plus sign, which takes the slower way', () => {
  const cell = fc.stringMatching(/^\d{1,5}([.,]\d{1,18})?$/);
  fc.assert(
    fc.property(cell, fc.constantFrom(null, '.', ','), (bare, mark) => {
      expect(readCell(bare, mark)?.value).toBe(readCell(`+${bare}`, mark)?.value);
      expect(readCell(bare, null)).toEqual(readCell(`+${bare}`, null));
    }),
    { numRuns: 3000 },
  );
});

test('a long table keeps its quoted cells whole and its rows numbered', () => {
  const rows = Array.from({ length: 30_000 }, (_, row) => `"a ""b""\nc" ,${row}`).join('\n');
  expect(columnsOf(`name,n\n${rows}`, 'list')[0]).toEqual(Array.from({ length: 30_000 }, (_, row) => row));
  expect(columnsOf(`name,n\n${rows}\nz,x`, 'list')).toMatchObject({ code: 'badCell', row: 30_002 });
  expect(columnsOf(`name,n\n${rows}\n"z,1\ny,2`, 'list')).toEqual({ code: 'openQuote', row: 30_002 });
});

test('a row longer than the part that is looked at first is read whole, up to the limit', () => {
  expect(readTable('1.0000001,'.repeat(110_000), 'matrix', USUAL).value.columns).toHaveLength(110_000);
  expect(readTable(`1\n2\n${'1;'.repeat(1_000_001)}`.replace(/\n/g, ';\n'), 'list', USUAL).problem).toEqual({
    code: 'tooWide',
    row: 3,
  });
  expect(columnsOf(`1,2\n3,4\n"${'5,6\n'.repeat(400_000)}`)).toEqual({ code: 'openQuote', row: 3 });
}, 60_000);

test.each(['Date:,2024-01-05\n\n', 'Date:,2024-01-05\n', 'Sales report,2024\n', 'Site,North\n\n'])(
  'the remark %j is not the header',
  (remark) => {
    const { columns } = readTable(`${remark}Time,Temp\n1,5\n2,7\n3,9`, 'pairs', USUAL).value;
    expect(columns.map(({ name }) => name)).toEqual(['Time', 'Temp']);
  },
);

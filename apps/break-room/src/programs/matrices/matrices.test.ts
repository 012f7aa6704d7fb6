import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL } from '../../tables/table.ts';
import { answerTo } from './answer.ts';

const answer = (a, operation, b, ofA) =>
  answerTo(
    {
      operands: [
        { source: a, options: { ...USUAL, ...ofA } },
        { source: b, options: USUAL },
      ],
      operation,
      language: 'en',
    },
    () => {},
  );
const result = async (...request) => {
  const found = (await answer(...request)).result;
  return found.problem ?? found.value.corner;
};
const text = (rows) => rows.map((cells) => `${cells.join(';')};`).join('\n');
const transposed = (rows) => rows[0].map((_, column) => rows.map((cells) => cells[column]));

test.each([
  [
    '1 2\n3 4',
    'multiply',
    '5 6\n7 8',
    [
      [19, 22],
      [43, 50],
    ],
  ],
  [
    '1 2 3\n4 5 6',
    'multiply',
    '7 8\n9 10\n11 12',
    [
      [58, 64],
      [139, 154],
    ],
  ],
  ['1 2 3', 'multiply', '4\n5\n6', [[32]]],
  [
    '2\n3',
    'multiply',
    '4,5',
    [
      [8, 10],
      [12, 15],
    ],
  ],
  ['94906265', 'multiply', '94906265', [[9007199136250225]]],
  ['0.1 0.2 0.3', 'multiply', '1\n1\n-1', [[0]]],
  [
    ';a;b\nr;1;2,5\ns;3;4',
    'add',
    '[[1, 1], [1, 1]]',
    [
      [2, 3.5],
      [4, 5],
    ],
  ],
  ['0.1 1e-20', 'add', '0.2 2e-20', [[0.3, 3e-20]]],
  ['1000.1 5', 'subtract', '1000 5', [[0.1, 0]]],
])('%j %s %j', async (a, operation, b, expected) => {
  expect(await result(a, operation, b)).toEqual(expected);
});

test.each([
  [',0,1\n0,1.5,2\n1,4,5', {}],
  [',a,b\n10,1.5,2\n20,4,5', {}],
  [',10,20\n1,1.5,2\n2,4,5', { header: 1 }],
  ['0,1\n1.5,2\n4,5', { header: 1 }],
  ['"a" "b"\n"1" 1.5 2\n"2" 4 5', { header: 1 }],
  ['id,a,b,note\n7,1.5,2,x\n8,4,5,y', { columnsOut: { 0: true, 3: true } }],
])('%j is read without its labels, and its options leave the other matrix alone', async (a, options) => {
  expect((await result(a, 'multiply', '1 0\n0 1', options)).flat()).toEqual([1.5, 2, 4, 5]);
});

test('an index that is wanted after all is kept', async () => {
  expect(await result(',0\n7,1\n8,4', 'multiply', '1\n1', { columnsOut: { 0: false } })).toEqual([[8], [12]]);
});

test('(AB)ᵀ = BᵀAᵀ', async () => {
  const side = fc.integer({ min: 1, max: 6 });
  const cell = fc.integer({ min: -9999, max: 9999 }).map((hundredths) => hundredths / 100);
  const matrix = (rows, columns) =>
    fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    });
  const pair = fc
    .tuple(side, side, side)
    .chain(([rows, inner, columns]) => fc.tuple(matrix(rows, inner), matrix(inner, columns)));
  await fc.assert(
    fc.asyncProperty(pair, async ([a, b]) => {
      const product = await result(text(a), 'multiply', text(b));
      expect(transposed(product)).toEqual(await result(text(transposed(b)), 'multiply', text(transposed(a))));
      expect(product[0][0]).toBeCloseTo(
        a[0].reduce((sum, value, inner) => sum + value * b[inner][0], 0),
        8,
      );
    }),
  );
});

test('sizes that do not fit are refused, naming both', async () => {
  const sizes = { a: { rows: 2, columns: 3 }, b: { rows: 2, columns: 2 } };
  expect(await result('1 2 3\n4 5 6', 'multiply', '1 2\n3 4')).toEqual({ code: 'unchained', ...sizes });
  expect(await result('1 2 3\n4 5 6', 'subtract', '1 2\n3 4')).toEqual({ code: 'unequal', ...sizes });
  expect((await result('1\n'.repeat(3000), 'multiply', '1 '.repeat(3000))).code).toBe('hugeResult');
  expect(await result('1\n1e200', 'multiply', '1e200')).toEqual({ code: 'overflow', row: 2, column: 1 });
});

test.each([
  ['1 2\n3', { code: 'emptyCell', row: 2, column: 2 }],
  ['1/2 1/2\n0 1', { code: 'badCell', row: 1, column: 1, text: '1/2' }],
  ['1/2 0\n1/3 1', { code: 'badCell', row: 1, column: 1, text: '1/2' }],
  ['1;;3\n4;;6', { code: 'emptyCell', row: 1, column: 2 }],
  ['1 x\n3 y', { code: 'badCell', row: 1, column: 2, text: 'x' }],
  ['1 2\n3 4 5\n6 7', { code: 'longRow', row: 2, cells: 3, width: 2 }],
])('%j is no matrix, and no cell is taken for zero', async (a, problem) => {
  expect(await answer(a, 'add', '1')).toMatchObject({
    operands: [{ problem }, { value: { rows: 1 } }],
    result: null,
  });
});

test('the file has the cells that the page leaves out', async () => {
  const { corner, csv } = (await answer('2\n'.repeat(40), 'multiply', '3')).result.value;
  expect([corner.length, await csv.text()]).toEqual([30, '6\r\n'.repeat(40)]);
});

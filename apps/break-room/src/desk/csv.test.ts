import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

test('numbers are written as each language’s spreadsheet reads them', () => {
  const rows = [
    ['dose, mSv', 'n'],
    [-1.5, NaN],
  ];
  expect(csvOf(rows, 'en')).toBe('\ufeff"dose, mSv",n\r\n-1.5,\r\n');
  expect(csvOf(rows, 'pl')).toBe('\ufeff"dose, mSv";n\r\n-1,5;\r\n');
});

test.each(['=1+1', '+x', '-x^2', '@sum(A1)', ' =1', '\t=1', '＝1', '=1\n2'])('%j stays text', (text) => {
  expect(Papa.parse(csvOf([[text, 1]], 'en'), { delimiter: ',', newline: '\r\n' }).data[0]).toEqual([
    `'${text}`,
    '1',
  ]);
});

test('a separator inside a text starts no new cell, whichever a spreadsheet splits on', () => {
  expect(csvOf([['a;=1', 'b\t=1']], 'en')).toBe('\ufeff"a;=1","b\t=1"\r\n');
});

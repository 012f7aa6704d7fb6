import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

const saved = async (rows, language) => Buffer.from(await csvOf(rows, language).arrayBuffer()).toString();

test('numbers are written as each language’s spreadsheet reads them', async () => {
  const rows = [
    ['dose, mSv', 'n'],
    [-1.5, NaN],
  ];
  expect(await saved(rows, 'en')).toBe('\ufeff"dose, mSv",n\r\n-1.5,\r\n');
  expect(await saved(rows, 'pl')).toBe('\ufeff"dose, mSv";n\r\n-1,5;\r\n');
});

test.each(['=1+1', '+x', '-x^2', '@sum(A1)', ' =1', '\t=1', '＝1', '=1\n2'])(
  '%j stays text',
  async (text) => {
    expect(Papa.parse(await saved([[text, 1]], 'en'), { delimiter: ',', newline: '\r\n' }).data[0]).toEqual([
      `'${text}`,
      '1',
    ]);
  },
);

test('a separator inside a text starts no new cell, whichever a spreadsheet splits on', async () => {
  expect(await saved([['a;=1', 'b\t=1']], 'en')).toBe('\ufeff"a;=1","b\t=1"\r\n');
});

test('a long table is written whole', async () => {
  const numbers = Array.from({ length: 4000 }, (_, index) => index);
  expect(
    await saved(
      numbers.map((number) => [number]),
      'en',
    ),
  ).toBe(`\ufeff${numbers.join('\r\n')}\r\n`);
});

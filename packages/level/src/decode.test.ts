import { expect, test } from 'vitest';
import { decode, load } from './index.ts';
import { ROWS } from './testing/samples.ts';

const titled = (title) => JSON.stringify({ title, rows: ROWS });

test.each([
  ['windows-1250', Buffer.from(titled('P\xb9czek'), 'latin1'), 12],
  ['utf-16le', Buffer.from(titled('Pączek'), 'utf16le'), 2],
  ['utf-16be', Buffer.from(titled('Pączek'), 'utf16le').swap16(), 1],
])('a level in %s with no mark is one error, and opens once that is named', (encoding, bytes, column) => {
  expect(load(bytes)).toMatchObject({
    content: null,
    errors: [{ code: 'encoding', place: { line: 1, column } }],
  });
  expect(decode(bytes, encoding)).toEqual({ text: titled('Pączek'), error: null });
});

test('a level that was saved with a replacement character in it still opens', () => {
  expect(load(Buffer.from(titled('P\ufffdczek'))).content.levels[0].title).toBe('P\ufffdczek');
});

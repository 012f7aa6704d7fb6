import { expect, test } from 'vitest';
import { Shortlist } from './shortlist.ts';

const screened = (glyph, x, discoveries) => ({ change: { cell: { x, y: 2 }, glyph }, discoveries });

function listOf(...all) {
  const shortlist = new Shortlist(0);
  for (const each of all) shortlist.add(each);
  return shortlist;
}

test('the richest story that is still wanted comes first', () => {
  const shortlist = listOf(screened('$', 2, 5), screened('O', 3, 7), screened('J', 4, 9));
  expect(shortlist.takeBest(({ glyph }) => glyph !== 'J').change.glyph).toBe('O');
  expect(shortlist.size).toBe(1);
});

test('a kind whose rating fell short gives way to another', () => {
  const shortlist = listOf(screened('$', 2, 6), screened('O', 3, 7), screened('O', 4, 7));
  const first = shortlist.takeBest(() => true);
  shortlist.learn(first, 2);
  expect([first, shortlist.takeBest(() => true)].map(({ change }) => change.glyph)).toEqual(['O', '$']);
});

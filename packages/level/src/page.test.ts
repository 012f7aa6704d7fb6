import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeJson } from './export.ts';
import { makePage } from './page.ts';
import { contentOf, errorsOf, json, ROWS } from './testing/samples.ts';

const BLANK =
  '<!doctype html><title>Critical Mass</title><meta name="critical-mass" content="" /><body></body>';
const BASE = 'https://example.org/';

test('a page opens as its pack, and no text of the pack becomes markup', () => {
  const parts = fc.constantFrom('</title>', '<script>', '"', '$&', "$'", '&amp;', 'ż', '💥', 'a');
  const text = fc.array(parts, { minLength: 1, maxLength: 6 }).map((all) => all.join(''));
  fc.assert(
    fc.property(text, text, (title, other) => {
      const levels = [{ rows: ROWS, hints: [other] }];
      const content = contentOf(
        JSON.stringify({ title, id: 'p1', introduction: other, ending: other, levels }),
      );
      const page = makePage(BLANK, content, `${BASE}?${other}`);
      expect(page.match(/[<>"]/g)).toEqual(BLANK.match(/[<>"]/g));
      expect(contentOf(page)).toEqual(content);
    }),
  );
});

test('a page that is cut short says so', () => {
  const page = makePage(BLANK, contentOf(json()), BASE);
  expect(errorsOf(page.slice(0, -50))).toMatchObject([{ code: 'link-cut-short' }]);
});

test('a pack’s texts and its rooms’ hints are exported as they were written', () => {
  const pack = {
    id: 'p1',
    introduction: 'In.\nNow.',
    ending: 'Out.',
    levels: [{ rows: ROWS, hints: ['a', 'b'] }],
  };
  expect(JSON.parse(makeJson(contentOf(JSON.stringify(pack))))).toMatchObject(pack);
});

test.each([
  [['a', 'b', 'c', 'd'], ['hints']],
  [
    ['a', 'b'.repeat(301)],
    ['hints', 1],
  ],
  [[{}], ['hints', 0]],
])('bad hints are refused at their place, %#', (hints, path) => {
  expect(errorsOf(json({ hints }))).toMatchObject([{ place: { path, line: expect.any(Number) } }]);
});

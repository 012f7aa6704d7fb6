import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planeOf } from './patterns.ts';
import { boundsOf, EMPTY, withCells } from './plane.ts';
import { readRle, writeRle } from './rle.ts';
import { namesOf } from './testing/cells.ts';

test.each([
  ['with comments', '#N Glider\n#C x = 9, rule = other\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n'],
  [
    'with Windows line ends and a remark after it',
    'x=3,y=3,rule=b3/s23\r\nbo$2bo$\r\n3o! found in 1969\r\nmore',
  ],
  ['with old Mac line ends', '#r 23/3\rx = 3, y = 3\rbo$2bo$3o!'],
  ['with no header, indented, and wrapped inside a run', '  bo$2\n  bo$3o !'],
  ['with a size that is wrong', 'x = 0, y = 0, rule = S23/B3\nbo$2bo$3o!'],
  ['in the letters for many states', 'x = 3, y = 3, rule = Life\n.A$2.A$3A!'],
])('a glider opens %s', (_, text) => {
  expect(namesOf(readRle(text).value)).toEqual(['0,2', '1,0', '1,2', '2,1', '2,2']);
});

test.each([
  ['', { code: 'noPattern' }],
  ['#C only words', { code: 'noPattern' }],
  ['x = 3, y = 1\n3b!', { code: 'noPattern' }],
  ['x = 3, y = 3, rule = B36/S23\n3o!', { code: 'rule', rule: 'B36/S23' }],
  ['x = 3, y = 3, rule = B3/S23:T10,10\n3o!', { code: 'rule', rule: 'B3/S23:T10,10' }],
  ['x = 3, y = 3\r\nbo$\r\n2bq$3o!', { code: 'character', character: 'q', line: 3, column: 3 }],
  ['x = 3, y = 3\nbo$2bo$3\n\n', { code: 'cutShort', line: 2 }],
  ['99999999999o!', { code: 'tooMany' }],
  [`${'o40b'.repeat(30_000)}!`, { code: 'tooMany' }],
  [`o${'9'.repeat(400)}$o!`, { code: 'tooWide' }],
])('pattern %# is refused with its cause', (text, problem) => {
  expect(readRle(text)).toEqual({ problem });
});

test('a glider is saved as other programs save it', () => {
  expect(writeRle(planeOf('glider', 0))).toBe('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n');
});

test('any pattern opens as it was saved, in lines of at most 70 characters', () => {
  const place = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -200, max: 200 }));
  fc.assert(
    fc.property(
      fc.array(fc.record({ x: place, y: place }), { minLength: 1, maxLength: 120, size: 'max' }),
      (cells) => {
        const plane = withCells(EMPTY, cells);
        const { left, top } = boundsOf(plane);
        const text = writeRle(plane);
        expect(namesOf(readRle(text).value, left, top)).toEqual(namesOf(plane));
        expect(text).not.toMatch(/.{71}/);
      },
    ),
  );
});

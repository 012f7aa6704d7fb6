import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planeOf } from './patterns.ts';
import { boundsOf, EMPTY, withCells } from './plane.ts';
import { readPattern } from './read.ts';
import { writeRle } from './rle.ts';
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
  ['with other letters for live cells', '#O A name\n#R -1 -1\n#P 2 2\nx = 3, y = 3\nbx$2by$zzo!'],
  ['under a line of words', 'Here it is:\nx = 3, y = 3\nbo$2bo$3o!'],
  ['with its past drawn in', 'x = 3, y = 3, rule = LifeHistory\nBAD$2BC$EAA!'],
  ['as plaintext', '!Name: Glider\r\n!\r\n.O\r\n..O\r\nOOO\r\n'],
  ['as plaintext with no comment', '.O.\n..O\nOOO'],
  ['as plaintext with spaces for dead cells', ' *\n  *\n***'],
  ['as Life 1.05, in blocks', '#Life 1.05\n#D Glider\n#N\n#P 0 2\n***\n#P 1 0\n*\n.*\n'],
  ['as Life 1.05 with its rule', '#Life 1.05\n#R 23/3\n.*\n..*\n***'],
  ['as Life 1.06', '#Life 1.06\r\n1 0\r\n2 1\r\n0 2\r\n1 2\r\n2 2\r\n'],
  ['as a bare list', '1 0\n2 1\n0 2\n1 2\n2 2'],
])('a glider opens %s', (_, text) => {
  expect(namesOf(readPattern(text).value)).toEqual(['0,2', '1,0', '1,2', '2,1', '2,2']);
});

test.each([
  ['', { code: 'noPattern' }],
  ['#C only words', { code: 'noPattern' }],
  ['x = 3, y = 1\n3b!', { code: 'noPattern' }],
  ['x = 3, y = 3, rule = B36/S23\n3o!', { code: 'rule', rule: 'B36/S23' }],
  ['x = 3, y = 3, rule = B3/S23:T10,10\n3o!', { code: 'rule', rule: 'B3/S23:T10,10' }],
  ['x = 3, y = 3\r\nbo$\r\n2b?$3o!', { code: 'character', character: '?', line: 3, column: 3 }],
  ['Hello!', { code: 'character', character: 'H', line: 1, column: 1 }],
  ['!Name: Nothing\n...', { code: 'noPattern' }],
  ['!Name: Bar\nO0O', { code: 'notCell', character: '0', line: 2, column: 2 }],
  ['. O .\nO O O', { code: 'notCell', character: ' ', line: 1, column: 2 }],
  ['#Life 1.05\n#R 23/36\n***', { code: 'rule', rule: '23/36' }],
  ['#Life 1.06\n0 0\n1', { code: 'notPlace', line: 3 }],
  ['#Life 1.06\n0 -999999999999', { code: 'tooWide' }],
  ['x = 3, y = 3\nbo$2bo$3\n\n', { code: 'cutShort', line: 2 }],
  ['99999999999o!', { code: 'tooMany' }],
  [`${'o40b'.repeat(30_000)}!`, { code: 'tooMany' }],
  [`o${'9'.repeat(400)}$o!`, { code: 'tooWide' }],
])('pattern %# is refused with its cause', (text, problem) => {
  expect(readPattern(text)).toEqual({ problem });
});

test('an empty line of plaintext is a dead row, and places may be negative', () => {
  expect(namesOf(readPattern('!Name: Bars\nOO\n\nO').value)).toEqual(['0,0', '0,2', '1,0']);
  expect(namesOf(readPattern('#Life 1.06\n-1 -40\n0 0').value)).toEqual(['-1,-40', '0,0']);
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
        expect(namesOf(readPattern(text).value, left, top)).toEqual(namesOf(plane));
        expect(text).not.toMatch(/.{71}/);
      },
    ),
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMoves, parseMoves, parseTypedMoves } from './moves.ts';

test.each([
  ['', ''],
  ['udlrx', 'udlrx'],
  ['G, P\n d\tL', 'urdl'],
  ['2u 12 r', 'uu12r'],
  ['100000r', '100000r'],
])('%j is %j', (text, expected) => {
  expect(makeMoves(parseMoves(text).commands)).toBe(expected);
});

test.each([
  ['rr0u', 'move-zero-count', 3],
  ['rr12', 'move-trailing-count', 3],
  ['r🍩q', 'move-character', 2],
  ['u100000r', 'too-many-moves', 2],
  [`${'9'.repeat(400)}r`, 'too-many-moves', 1],
])('%j is %s at %i', (text, code, position) => {
  expect(parseMoves(text).problem).toMatchObject({ code, place: { position } });
});

test.each([
  ['up', 'u'],
  ['u p', 'ur'],
  ['Góra, 3 right, drop dół', 'u3rxd'],
  ['upp', 'urr'],
])('typed, %j is %j', (text, expected) => {
  expect(makeMoves(parseTypedMoves(text).commands)).toBe(expected);
});

test('a fault after a word is placed where it was typed', () => {
  expect(parseTypedMoves('right q').problem.place.position).toBe(7);
});

test('commands survive being written and read', () => {
  const anyCommands = fc.array(fc.constantFrom('up', 'down', 'left', 'right', 'drop'), { size: 'medium' });
  fc.assert(
    fc.property(anyCommands, (commands) => {
      expect(parseMoves(makeMoves(commands)).commands).toEqual(commands);
    }),
  );
});

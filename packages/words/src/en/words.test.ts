import { openSession, play, STANDARD_KINDS, standardKind } from '@critical-mass/core';
import { allErrors, load, parseMoves } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { english } from './index.ts';

const rows = ['#######', '#.....#', 'DJ.J@$#', '#.....#', '#######'];
const playMoves = (moves, rules) =>
  play(openSession(load(JSON.stringify({ rows, rules })).content.levels[0]), parseMoves(moves).commands);

test.each([
  [
    rows.with(1, '#.\u0007...#').join('\n'),
    'row 2, column 3 (line 2)',
    'No kind of item has the glyph U+0007.',
  ],
  ['{\n"rows" []}', 'line 2, column 8', 'The JSON is not valid: a colon is missing.'],
  [
    JSON.stringify({ levels: [{ rows }, { title: 'Two', rows, rules: { timeLimit: 0 } }] }),
    'level 2 "Two", rules.timeLimit (line 1)',
    'This must be from 1 to 36,000, not 0.',
  ],
])('a problem is worded with its place: %j', (input, place, message) => {
  const [problem] = allErrors(load(input));
  expect([english.place(problem.place), english.problem(problem)]).toEqual([place, message]);
});

test.each([
  ['r', 'The crate will not move: the outer wall is behind it.'],
  ['uu', 'The outer wall is in the way.'],
])('the refusal after %s', (moves, expected) => {
  expect(english.refusal(playMoves(moves).refusal)).toBe(expected);
});

test.each([
  ['lrurlrd5l', {}, 'Escaped in 20 s.'],
  ['ludud u', {}, 'Homer was killed at 10 s by the blast of Jupiter at (3,3).'],
  ['l', { timeLimit: 3 }, 'Time ran out after 3 s.'],
])('the ending after %s', (moves, rules, expected) => {
  const { game, events } = playMoves(moves, rules).session.now;
  expect(english.ending(game, events)).toBe(expected);
});

test('a kind is explained from its traits', () => {
  expect(english.explainKind(standardKind('saturn'), STANDARD_KINDS)).toEqual([
    'Pushed in 5 s.',
    'A touching group of 3 lights up, and explodes 5 s later.',
    'Its blast has strength 2 and reaches 2 cells.',
    'A blast of 1 or more turns it into Jupiter.',
    'Vanishes together with Jupiter on touching.',
  ]);
});

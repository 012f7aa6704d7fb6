import { replay, start } from '@critical-mass/core';
import { makeMoves, parseMoves, readLevel } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { hintOf, traceOf } from './insight.ts';

const gameOf = (drawing) => start(readLevel({ rows: drawing.split('|') }).level).game;
const moves = (text) => parseMoves(text).commands;
const PAIR = gameOf('#########|#......M#|DJ..J.@.#|#......=#|#########');

test('a trace has the walk and each pushed piece', () => {
  const trace = traceOf(PAIR, moves('3l3rlr7l'));
  expect(trace.walk.at(-1)).toEqual({ x: 1, y: 3 });
  expect(trace.pushes).toEqual([[5, 4, 3].map((x) => ({ x, y: 3 }))]);
});

test.each([
  ['', '3l3rlr7l', { type: 'push', cell: { x: 5, y: 3 }, kind: { id: 'jupiter' } }, '3l'],
  ['3l', '3rlr7l', { type: 'wait' }, '3rlr'],
  ['3l3rlr', '7l', { type: 'leave', cell: { x: 1, y: 3 } }, '6l'],
])('after %j, the hint for %s', (played, rest, nudge, next) => {
  const hint = hintOf(replay(PAIR, moves(played)), moves(rest));
  expect([hint.nudge, makeMoves(hint.commands)]).toMatchObject([nudge, next]);
});

test('a drop is hinted by the piece that it will turn', () => {
  const game = gameOf('#########|#.......#|DS..@.B.#|#.......#|#########');
  expect(hintOf(game, moves('llx4r')).nudge).toMatchObject({
    type: 'bomb',
    cell: { x: 2, y: 3 },
    kind: { id: 'saturn' },
  });
});

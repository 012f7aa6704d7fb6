import { start } from '@critical-mass/core';
import { expect, test } from 'vitest';
import { room } from '../../../core/src/testing/rooms.ts';
import { Board } from '../engine/board.ts';
import { Floor } from '../engine/floor.ts';
import { hasTooFewPieces } from './material.ts';
import { physicsOf } from './physics.ts';

function isLost(setup, without = []) {
  const { game } = start(setup);
  const board = Board.of(new Floor(game.world, without), game);
  return hasTooFewPieces(board, physicsOf(board));
}

const behindWall = (middle) =>
  `#################|#......=........#|${middle}|#......=........#|#################`;
const FOUR = behindWall('D.J.J..=..J.S.@.#');

test.each([
  ['three pieces face a wall and a door', behindWall('D...J..=..J.J.@.#'), {}],
  ['the Saturn has no donut to turn it', FOUR, { donuts: 0 }],
  ['a needed piece is stranded in a corner', behindWall('D.J.J..=..J...@.#').replace('.#|D', 'J#|D'), {}],
])('a room is lost when %s', (_name, rows, rules) => {
  expect(isLost(room(rows, rules))).toBe(true);
});

test('it is not lost with two pieces for each', () => {
  expect(isLost(room(FOUR))).toBe(false);
});

test('the count declines rules under which one piece can make a blast', () => {
  expect(isLost(room(FOUR, { donuts: 0 }, { jupiter: { chains: true } }))).toBe(false);
});

test.each([
  { verb: 'pushed' },
  { verb: 'dropped' },
  { verb: 'lit', kind: 'jupiter' },
  { verb: 'exploded' },
  { verb: 'turned', kind: 'saturn' },
  { verb: 'destroyed', kind: 'inner-wall' },
  { verb: 'destroyed', cell: { x: 1, y: 3 } },
  { verb: 'lit', cell: { x: 3, y: 3 } },
])('it is lost without %j', (pattern) => {
  expect(isLost(room(FOUR), [pattern])).toBe(true);
});

test.each([
  { verb: 'pushed', kind: 'saturn' },
  { verb: 'lit', kind: 'saturn' },
  { verb: 'destroyed', cell: { x: 8, y: 2 } },
])('it is not called lost without %j', (pattern) => {
  expect(isLost(room(FOUR), [pattern])).toBe(false);
});

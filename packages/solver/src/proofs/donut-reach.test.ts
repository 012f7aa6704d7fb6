import { replay, start } from '@critical-mass/core';
import { commandsIn, ideaOf, readLevel } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { Board } from '../engine/board.ts';
import { Floor } from '../engine/floor.ts';
import { Bound } from './bound.ts';

/** Whether the search would leave out Homer's dropping his only donut where he starts. */
function isWasted(rows, { fuse = 20, without = [] } = {}) {
  const { level } = readLevel({ rows, rules: { donuts: 1 }, kinds: { donut: { fuse } }, idea: without });
  const { game } = start(level);
  const floor = new Floor(game.world, ideaOf(level));
  const board = Board.of(floor, game);
  const bound = new Bound(board);
  board.copy(Board.of(floor, replay(game, commandsIn('x'))));
  return bound.wastesDonut(bound.survey());
}

test('a donut is kept if an item can be pushed into its blast in the very last second', () => {
  // Seven steps, or nine round the longer wall, to get behind the Saturn; then one push.
  const rows = ['#######', '#@.S..#', '#.###.#', 'D.....#', '#######'];
  const open = rows.with(2, '#.#...#');
  const needs = (room) => [9, 10, 11, 12, 13, 14, 15].find((fuse) => !isWasted(room, { fuse }));
  expect(needs(open)).toBe(12);
  expect(needs(rows)).toBe(14);
});

test('a wall that a mass could break is no reason to leave a donut out', () => {
  const rows = ['#######', '#@.S.##', '#.##=##', 'D....##', '#######'];
  expect(isWasted(rows)).toBe(false);
  expect(isWasted(rows.with(2, '#.#####'))).toBe(true);
});

test('a donut is wasted on an item whose hit is ruled out, but not on its twin', () => {
  const rows = ['#######', '#S@####', '##.####', 'D....S#', '#######'];
  expect(isWasted(rows)).toBe(false);
  expect(isWasted(rows, { without: ['turned:saturn'] })).toBe(true);
  expect(isWasted(rows, { without: ['turned@2,2'] })).toBe(true);
  expect(isWasted(rows, { without: ['turned@6,4'] })).toBe(false);
});

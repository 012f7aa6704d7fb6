import { itemAt, replay, start } from '@critical-mass/core';
import { expect, test } from 'vitest';
import { room } from '../../../core/src/testing/rooms.ts';
import { Board, makeRandom } from './board.ts';
import { methodsAgainst } from './schemes.ts';
import { sweep } from './sweep.ts';

const DOOR = { x: 1, y: 4 };

/** The time taken to bring the piece in column `x` of the door's row up to the Jupiter, and leave. */
function sweptTime(rows, x, limit = 200) {
  const { game } = start(room(rows.join('|')));
  const board = new Board(game.world);
  const [method] = methodsAgainst(game.world, itemAt(game, DOOR).kind);
  const delivery = (from, to) => ({
    id: itemAt(game, { x: from, y: DOOR.y }).id,
    slot: board.spotOf({ x: to, y: DOOR.y }),
  });
  const scheme = { target: board.spotOf(DOOR), method, deliveries: [delivery(3, 3), delivery(x, 4)] };
  const running = sweep(board, game, scheme, 64, limit, makeRandom());
  let result = running.next();
  while (!result.done) result = running.next();
  if (!result.value) return null;
  const end = replay(game, result.value);
  expect(end.status).toBe('escaped');
  return end.time;
}

const WALL = '#'.repeat(14);
const FLOOR = '#............#';
const hall = (middle) => [WALL, FLOOR, FLOOR, middle, FLOOR, '#@...........#', WALL];

test('a Saturn is turned by a donut dropped in passing, with almost no wait', () => {
  expect(sweptTime(hall('D.J.......S..#'), 11)).toBeLessThanOrEqual(
    sweptTime(hall('D.J.......J..#'), 11) + 2,
  );
});

test('a beer is blasted while the piece is on its way', () => {
  const tunnel = (middle) => [WALL, '#...###......#', '#...###......#', middle, '#######@.....#', WALL];
  expect(sweptTime(tunnel('D.J...B....J.#'), 12)).toBeLessThanOrEqual(
    sweptTime(tunnel('D.J........J.#'), 12) + 4,
  );
});

test('the way out may lead through a wall that falls with the door', () => {
  expect(sweptTime(hall('D=J.......J..#'), 11)).not.toBeNull();
});

test('an escape must beat the limit', () => {
  const rows = hall('D.J.......J..#');
  expect(sweptTime(rows, 11, sweptTime(rows, 11))).toBeNull();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, isSame, OPPOSITE, towards } from './directions.ts';
import { Snake } from './snake.ts';
import { tour } from './testing/tour.ts';

function walk(snake, ways) {
  for (const way of ways.split(' ')) {
    snake.turn(way);
    snake.step();
  }
  return snake;
}

function ofLength(length) {
  const body = Array.from({ length }, (_, index) => ({ x: 6 - index, y: 6 }));
  return Object.assign(new Snake(12, 1), { body, food: { x: 11, y: 6 } });
}

test('two quick turns are both taken, one a step', () => {
  const snake = ofLength(3);
  snake.turn('up');
  snake.turn('left');
  snake.step();
  expect(snake.head).toEqual({ x: 6, y: 5 });
  snake.step();
  expect([snake.head, snake.fate]).toEqual([{ x: 5, y: 5 }, null]);
});

test('no burst of turns reverses it', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 6 })), (bursts) => {
      const snake = ofLength(3);
      for (const burst of bursts) {
        const { heading } = snake;
        for (const way of burst) snake.turn(way);
        snake.step();
        expect(snake.heading).not.toBe(OPPOSITE[heading]);
        expect(snake.fate).not.toBe('self');
      }
    }),
  );
});

test('food never lands on it, it grows by one for each, and a full board is a win', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(4, 6), (seed, size) => {
      const snake = new Snake(size, seed);
      let length = 3;
      while (!snake.fate) {
        expect(snake.body.some((cell) => isSame(cell, snake.food))).toBe(false);
        snake.turn(tour(snake));
        if (snake.step()) length++;
        expect(snake.body.length).toBe(length);
      }
      expect([snake.fate, snake.food, length]).toEqual(['full', null, size * size]);
      expect(snake.score).toBeGreaterThanOrEqual(200 + 10 * (length - 3));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['up', 6],
  ['down', 5],
])('it dies on the wall, going %s, and not before', (way, room) => {
  const snake = walk(ofLength(3), Array(room).fill(way).join(' '));
  expect(snake.fate).toBe(null);
  expect(walk(snake, way).fate).toBe('wall');
});

test('it dies on itself, but may follow its tail', () => {
  expect(walk(ofLength(5), 'up left down').fate).toBe('self');
  expect(walk(ofLength(4), 'up left down right up').fate).toBe(null);
});

test('an apple loses a point for each step of detour, down to half', () => {
  expect(walk(ofLength(3), 'right right right right right').score).toBe(20);
  expect(walk(ofLength(3), 'up right right right right right down').score).toBe(18);
  expect(walk(ofLength(3), 'up up up up up up left left').worth).toBe(10);
});

test.each([
  [{ x: 9, y: 4 }, 'right'],
  [{ x: 6, y: 1 }, 'up'],
  [{ x: 0, y: 6 }, 'down'],
  [{ x: 5.2, y: 4.9 }, undefined],
])('a tap at %o sends a snake at 5, 5 that heads right: %s', (tap, way) => {
  expect(towards({ x: 5, y: 5 }, 'right', tap)).toBe(way);
});

import { expect, test } from 'vitest';
import { Game, TICKS_PER_SECOND } from './game.ts';

function wait(game, seconds) {
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) game.tick();
  return game.snake.steps;
}

test.each([
  ['steps', 0],
  ['slow', 3],
  ['normal', 6],
  ['fast', 10],
])('at the pace "%s" it waits for a direction, then takes %i steps in a second', (pace, steps) => {
  const game = new Game(pace, 'large', 1);
  expect(wait(game, 1)).toBe(0);
  game.steer('right');
  expect(wait(game, 1)).toBe(1 + steps);
});

test('a pause holds until a fresh command', () => {
  const game = new Game('fast', 'large', 1);
  game.steer('right');
  game.pause();
  game.steer('right', true);
  expect(wait(game, 1)).toBe(1);
  game.togglePause();
  expect(wait(game, 1)).toBe(11);
});

test('step by step, going back is refused, and a held key stops short of the wall', () => {
  const game = new Game('steps', 'small', 1);
  expect(game.steer('left')).toBe('refused');
  for (let count = 0; count < 9; count++) game.steer('right', true);
  expect([game.snake.head.x, game.phase]).toEqual([5, 'playing']);
  expect(game.steer('right')).toBe('ended');
  expect(game.steer('up')).toBe(null);
});

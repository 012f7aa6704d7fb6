import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../discs/shapes.ts';
import { energy, momentum } from '../../discs/testing/scenes.ts';
import { angleOf, bearing, DEGREE, firstContact, nextBearing, shotAt } from './aim.ts';
import { FULL_SPEED, Game } from './game.ts';
import { BALL_RADIUS, CUSHION_DEPTH, HALF_LENGTH, HALF_WIDTH, pocketAt, POCKETS } from './table.ts';
import { clearingShots, play } from './testing/player.ts';

const anyAngle = fc.integer({ min: 0, max: 3599 }).map((tenths) => (tenths * DEGREE) / 10);
const closest = (balls) => Math.min(...balls.flatMap((a, i) => balls.slice(0, i).map((b) => distance(a, b))));

/** The cue ball first. */
function laidOut(...places) {
  const game = new Game(1, places.length - 1);
  places.forEach(([x, y], index) => Object.assign(game.balls[index], { x, y }));
  return game;
}

test('the seed places the balls, apart and on the cloth', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { balls } = new Game(seed, 15);
      expect(balls.map(({ number }) => number)).toEqual([...Array(16).keys()]);
      expect(closest(balls)).toBeGreaterThan(2 * BALL_RADIUS);
      expect(balls.some((ball) => Math.abs(ball.x) > 96 || Math.abs(ball.y) > 46 || pocketAt(ball))).toBe(
        false,
      );
      expect(new Game(seed, 15).balls).toEqual(balls);
      expect(new Game(seed + 1, 15).balls).not.toEqual(balls);
    }),
  );
});

test('a hit keeps momentum and energy, but for what the cloth takes in one step', () => {
  const game = laidOut([-20, 0], [0, 3]);
  game.shoot({ x: FULL_SPEED, y: 0 });
  let before;
  do before = structuredClone(game.balls);
  while (game.step().length === 0);
  expect(game.balls[1].vy).toBeGreaterThan(100);
  expect(energy(game.balls) / energy(before)).toBeCloseTo(0.988, 2);
  expect(distance(momentum(game.balls), momentum(before))).toBeLessThan(4);
});

test('at full power no ball enters another or leaves the table, and all stop within five seconds', () => {
  fc.assert(
    fc.property(fc.nat(), anyAngle, (seed, angle) => {
      const game = new Game(seed, 15);
      game.shoot(shotAt(angle, FULL_SPEED));
      const isOff = ({ x, y }) =>
        Math.abs(x) > HALF_LENGTH + CUSHION_DEPTH || Math.abs(y) > HALF_WIDTH + CUSHION_DEPTH;
      for (let step = 0; step < 600 && game.isRolling; step++) {
        game.step();
        if (closest(game.balls) < 1.75 * BALL_RADIUS || game.balls.some(isOff)) return false;
      }
      return !game.isRolling;
    }),
    { numRuns: 25 },
  );
});

test('at full power the ball that the ghost touches is hit, and leaves the way the guide shows', () => {
  fc.assert(
    fc.property(fc.integer({ min: -65, max: 65 }), fc.integer({ min: 12, max: 60 }), (offset, range) => {
      const game = laidOut([-range, 0], [0, offset / 10]);
      const { at, ball } = firstContact(game.balls, game.cueBall, 0);
      const expected = bearing(at, ball);
      game.shoot({ x: FULL_SPEED, y: 0 });
      while (game.step().length === 0);
      expect(ball.vx).toBeGreaterThan(0);
      expect(angleOf({ x: ball.vx, y: ball.vy })).toBeCloseTo(expected, 5);
    }),
  );
});

test('the aiming line ends at a cushion or in a pocket', () => {
  const { balls, cueBall } = laidOut([0, 0], [-30, 0]);
  expect(firstContact(balls, cueBall, 0)).toEqual({
    at: { x: expect.closeTo(HALF_LENGTH - BALL_RADIUS, 0), y: 0 },
  });
  expect(firstContact(balls, cueBall, bearing(cueBall, POCKETS[3])).pocket).toBe(POCKETS[3]);
});

test('the next ball is found all the way round', () => {
  const { cueBall, targets } = laidOut([0, 0], [0, -20], [20, 0], [0, 20]);
  const after = (degrees) => nextBearing(cueBall, targets, degrees * DEGREE) / DEGREE;
  expect([0, 90, -90].map(after)).toEqual([90, -90, 0]);
});

test.each(POCKETS)('a ball vanishes in the corner at $x, $y', ({ x, y }) => {
  const game = play(laidOut([x / 2, y / 2], [x * 0.8, y * 0.8]), shotAt(angleOf({ x, y }), 200));
  expect(game).toMatchObject({ potted: [1], isCleared: true, score: 1000 });
  expect(game.shoot({ x: 100, y: 0 })).toBe(false);
});

test('a potted cue ball costs two shots and comes back', () => {
  const game = play(laidOut([70, 20], [0, 0]), { x: 150, y: 150 });
  expect(game).toMatchObject({ potted: [0], shots: 3, isReady: true });
  expect(game.balls).toContain(game.cueBall);
  expect(pocketAt(game.cueBall)).toBeUndefined();
});

test('a shot is refused if it is too soft, too hard, or taken while the balls roll', () => {
  const game = new Game(1, 3);
  const speeds = [0, 400, NaN, 100, 100];
  expect(speeds.map((each) => game.shoot({ x: each, y: each }))).toEqual([false, false, false, true, false]);
  expect(game.shots).toBe(1);
});

test.each([1, 2, 3])('table %d can be cleared', (seed) => {
  const game = clearingShots(seed, 3).reduce(play, new Game(seed, 3));
  expect(game.targets).toEqual([]);
  expect(game.score).toBeGreaterThanOrEqual(500);
});
